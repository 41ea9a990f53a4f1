package trace

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/textbook"
)

func requireAgreement(t *testing.T, solver *make24.Solver, p make24.Puzzle) (solvable bool) {
	_, want := solver.Solve(t.Context(), p)
	for _, method := range Methods() {
		result := Run(t.Context(), method, p, 0, nil)
		if !errors.Is(result.Err, want) {
			t.Fatalf("%+v: %s gives %v, but the fast solver gives %v", p, method, result.Err, want)
		}
		for _, answer := range []string{result.Answer.String(), strings.Join(result.Answer.Steps(), "\n")} {
			if verdict, _ := solver.Check(t.Context(), p, answer); want == nil && verdict.Reason != make24.Correct {
				t.Fatalf("%+v: %s gives %q, which is %s", p, method, answer, verdict.Reason)
			}
		}
	}
	return want == nil
}

func TestAllFourMethodsAgreeOnEveryHand(t *testing.T) {
	var solver make24.Solver
	hands, solvable := 0, 0
	for n := range 13 * 13 * 13 * 13 {
		if cards := []int{n/2197 + 1, n/169%13 + 1, n/13%13 + 1, n%13 + 1}; slices.IsSorted(cards) {
			hands++
			if requireAgreement(t, &solver, make24.NewPuzzle(cards...)) {
				solvable++
			}
		}
	}
	if hands != 1820 || solvable != 1362 {
		t.Errorf("%d of %d hands are solvable", solvable, hands)
	}
}

func TestMethodsFollowTheRules(t *testing.T) {
	var solver make24.Solver
	for _, rules := range []make24.Rules{{}, {Whole: true}, {Ops: "+-"}, {Ops: "-/"}} {
		for _, cards := range [][]int{{3, 3, 8, 8}, {0, 0, 4, 6}, {-6, 3, 4, 10}, {9, 9, 7, 1}} {
			for _, target := range []int{24, 0, -5} {
				requireAgreement(t, &solver, make24.Puzzle{Cards: cards, Target: target, Rules: rules})
			}
		}
	}
}

func TestEventsTellAConsistentStory(t *testing.T) {
	for _, method := range Methods() {
		for _, p := range []make24.Puzzle{make24.NewPuzzle(3, 3, 8, 8), make24.NewPuzzle(1, 1, 1, 1)} {
			hands := []string{strings.Join(StartObject(method, p).Hand, " ")}
			tried, found := 0, false
			result := Run(t.Context(), method, p, 0, func(e Event) {
				hand := strings.Join(e.Object().Hand, " ")
				if e.Kind == textbook.Move || e.Kind == textbook.Candidate {
					tried++
				}
				switch {
				case found:
					t.Fatalf("%s goes on after finding the answer", method)
				case e.Opens():
					if hands = append(hands, hand); e.Depth != len(hands)-1 {
						t.Fatalf("%s opens depth %d inside %v", method, e.Depth, hands)
					}
				case e.Closes():
					if hands = hands[:len(hands)-1]; hand != hands[len(hands)-1] {
						t.Fatalf("%s comes back to %s, not to %v", method, hand, hands)
					}
				}
				found = e.Kind == textbook.Found
			})
			if result.Positions != tried || found != (result.Err == nil) || !found && len(hands) != 1 {
				t.Errorf("%s on %v: %+v after %d tries, with %v open", method, p.Cards, result, tried, hands)
			}
		}
	}
}

func TestStoppedSearchIsUndecided(t *testing.T) {
	for _, method := range Methods() {
		ctx, cancel := context.WithCancel(t.Context())
		result := Run(ctx, method, make24.NewPuzzle(1, 1, 1, 1), 0, func(Event) { cancel() })
		if !errors.Is(result.Err, make24.ErrUndecided) || result.Positions > 432 {
			t.Errorf("%s: %+v", method, result)
		}
		cancel()
	}
}
