package web

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/race"
)

const (
	countdown = 3 * time.Second
	lockOut   = 4 * time.Second
	twoHands  = `{"deck":{"level":"easy"},"hands":2,"seconds":60}`
)

// message is anything that a socket is sent.
type message struct {
	Room        *race.Shared
	You         race.You
	Error, Gone string
}

// racer is a socket as a page would use it.
type racer struct {
	t testing.TB
	*websocket.Conn
}

func (v *visitor) openRoom(settings string) race.Ticket {
	v.t.Helper()
	return decode[race.Ticket](v.t, v.send("app/race/open", settings))
}

func (v *visitor) join(code, name string) race.Ticket {
	v.t.Helper()
	return decode[race.Ticket](v.t, v.send("app/race/join", fmt.Sprintf(`{"code":%q,"name":%q}`, code, name)))
}

func (v *visitor) connect(ticket race.Ticket) racer {
	v.t.Helper()
	conn, _, err := websocket.Dial(v.t.Context(), v.url+"app/race/socket", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		v.t.Fatal(err)
	}
	v.t.Cleanup(func() { _ = conn.CloseNow() })
	r := racer{v.t, conn}
	r.say(`{"token":%q}`, ticket.Token)
	return r
}

func (r racer) say(format string, args ...any) {
	if err := r.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, format, args...)); err != nil {
		r.t.Error(err)
	}
}

// until reads up to the first message that is wanted. Only a failing test uses up its patience.
func (r racer) until(wanted func(message) bool) message {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 30*time.Second)
	defer cancel()
	for {
		var m message
		_, text, err := r.Read(ctx)
		if err != nil || json.Unmarshal(text, &m) != nil {
			r.t.Fatalf("got %q: %v", text, err)
		}
		if wanted(m) {
			return m
		}
	}
}

func (r racer) reach(phase race.Phase) *race.Shared {
	r.t.Helper()
	return r.until(func(m message) bool { return m.Room != nil && m.Room.Phase == phase }).Room
}

func (r racer) refused(want string) {
	r.t.Helper()
	if m := r.until(func(m message) bool { return m.Error+m.Gone != "" }); m.Error+m.Gone != want {
		r.t.Errorf("got %+v, want %q", m, want)
	}
}

func valuesOf(cards []deck.Card) (values []int) {
	for _, card := range cards {
		values = append(values, card.Value)
	}
	return values
}

func solutionTo(t testing.TB, cards []int) make24.Solution {
	solution, err := new(make24.Solver).Solve(t.Context(), make24.NewPuzzle(cards...)) // the shared one would keep its tables
	if err != nil {
		t.Error(cards, err)
	}
	return solution
}
