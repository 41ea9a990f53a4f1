package make24_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/make24/make24"
)

func TestDealGivesEverySolvableHandOnce(t *testing.T) {
	var solver make24.Solver
	for _, c := range []struct {
		options make24.DealOptions
		want    int
	}{
		{make24.DealOptions{}, 1362},
		{make24.DealOptions{Level: make24.Easy}, 454},
		{make24.DealOptions{Level: make24.Medium}, 454},
		{make24.DealOptions{Level: make24.Hard}, 454},
		{make24.DealOptions{MaxCard: 10}, 566},
		{make24.DealOptions{Rules: make24.Rules{Faces: 10}}, 566},
		{make24.DealOptions{Rules: make24.Rules{Whole: true}}, 1346},
	} {
		c.options.Target = 24
		dealt, err := solver.Deal(background, c.options)
		different := map[string]bool{}
		for _, hand := range dealt {
			different[fmt.Sprint(hand.Puzzle.Cards)] = true
			if rating, err := solver.Rate(background, hand.Puzzle); rating != hand.Rating {
				t.Fatalf("%+v is rated %+v, %v", hand, rating, err)
			}
		}
		if err != nil || len(dealt) != c.want || len(different) != c.want {
			t.Errorf("%+v deals %d hands, %d different, %v; want %d", c.options, len(dealt), len(different), err, c.want)
		}
		c.options.Count = c.want + 1
		_, err = solver.Deal(background, c.options)
		if input, ok := errors.AsType[*make24.InputError](err); !ok || input.Code != "not_enough_hands" || input.Limit != c.want {
			t.Errorf("%+v: got %v", c.options, err)
		}
	}
}

func TestRateAgreesWithSolveOnWhatIsSolvable(t *testing.T) {
	var solver make24.Solver
	for _, rules := range []make24.Rules{{Subset: true}, {Subset: true, Whole: true, Ops: "-"}, {Ops: "+-"}} {
		for _, target := range []int{5, 24, 1_000_000} {
			for _, cards := range append(everyHand(4, 6), []int{1000, 1000, 0, 0}, []int{-1, 5, 24, 0}) {
				p := make24.Puzzle{Cards: cards, Target: target, Rules: rules}
				rating, rateErr := solver.Rate(background, p)
				if _, err := solver.Solve(background, p); !errors.Is(rateErr, err) || rating.Difficulty < 0 || rating.Difficulty > 1 {
					t.Fatalf("%+v: Rate gives %+v, %v and Solve gives %v", p, rating, rateErr, err)
				}
			}
		}
	}
}
