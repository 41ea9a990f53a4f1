package app

import (
	"strings"
	"testing"
	"time"

	"github.com/make24/make24/internal/locale"
)

func expect(t *testing.T, a *App, name, request string, code Code, part string) {
	t.Helper()
	reply, got := a.Handle(t.Context(), Caller{Lang: locale.English}, name, []byte(request))
	if got != code || !strings.Contains(string(reply), part) {
		t.Errorf("%s %s gives %q %.300s\nwant %q with %s", name, request, got, reply, code, part)
	}
}

func TestAFailureKeepsItsCodeAndSpeaksTheRequestsLanguage(t *testing.T) {
	a := New(Config{})
	expect(t, a, "nonsense", `{}`, Unknown, `"code":"unknown"`)
	expect(t, a, "solve", `{"hand":"3","lang":"zh"}`, Invalid, "至少")
	expect(t, a, "solve", `{"hand":"1 2"} {}`, Invalid, "one JSON object")
	expect(t, a, "round/move", `{"do":"hint"}`, Gone, "Deal again")
	expect(t, New(Config{NoSolver: true}), "solve", `{"hand":"3 3 8 8"}`, Declined, `"code":"declined"`)
}

func TestAHugeHandIsUndecidedAndKeepsNoSmallOneWaiting(t *testing.T) {
	const hugeHand = `{"hand":"103 211 311 419 521 607 719 823 929 1031 = 999983111"}`
	a := New(Config{})
	a.lanes.large.solver.Timeout = time.Nanosecond // so that no machine is fast enough
	expect(t, a, "api/v1/solve", hugeHand, OK, `"status":"undecided","solutions":[],"message":"Undecided`)

	for _, busy := range []*lane{a.lanes.large, a.lanes.medium} {
		for range cap(busy.turns) {
			busy.turns <- struct{}{}
		}
	}
	expect(t, a, "api/v1/solve", `{"hand":"3 3 8 8"}`, OK, `"solved"`)
	expect(t, a, "api/v1/check", `{"hand":"1 2 3 4 5 6 7 8","answer":"1+2"}`, OK, `"wrong_cards"`)
	expect(t, a, "api/v1/solve", hugeHand, Busy, "busy")
}
