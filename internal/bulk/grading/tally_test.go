package grading

import (
	"math"
	"slices"
	"testing"

	"github.com/make24/make24"
)

func TestAPuzzleIsItsCardsInAnyOrderAndItsTarget(t *testing.T) {
	var tally Tally
	tally.Add(NewOutcome([]int{4, 6}, 24, make24.WrongValue))
	tally.Add(NewOutcome([]int{6, 4}, 24, make24.Correct))
	tally.Add(NewOutcome([]int{4, 6}, 10, make24.WrongValue))
	tally.Add(NewOutcome([]int{4, 6, 0}, 24, make24.WrongValue))
	if solved, all, oneIn := tally.Puzzles(); solved != 1 || all != 3 || oneIn != 1 {
		t.Errorf("%d of %d are solved, sampling 1 in %d", solved, all, oneIn)
	}
	if tally.Responses() != 4 || tally.Count(make24.WrongValue) != 3 || !slices.Equal(tally.Reasons(), []make24.Reason{make24.WrongValue, make24.Correct}) {
		t.Errorf("got %+v", tally.reasons)
	}
}

func TestPuzzlesAreExactUpToAMillionAndThenEstimated(t *testing.T) {
	for puzzles, wantOneIn := range map[int]int{ExactPuzzles: 1, 5 * ExactPuzzles / 2: 4} {
		var tally Tally
		// A quarter are solved, long after their first wrong response.
		for i := range puzzles {
			tally.Add(NewOutcome([]int{i % 1000, 1000 + i/1000}, 24, make24.WrongValue))
		}
		for i := 0; i < puzzles; i += 4 {
			tally.Add(NewOutcome([]int{i % 1000, 1000 + i/1000}, 24, make24.Correct))
		}
		solved, all, oneIn := tally.Puzzles()
		tolerance := 0.01 * float64(min(1, wantOneIn-1))
		if oneIn != wantOneIn || math.Abs(float64(all)/float64(puzzles)-1) > tolerance || math.Abs(4*float64(solved)/float64(puzzles)-1) > tolerance {
			t.Errorf("of %d puzzles, %d of %d are solved, sampling 1 in %d", puzzles, solved, all, oneIn)
		}
		if cap(tally.marks) > room {
			t.Errorf("%d puzzles take room for %d", puzzles, cap(tally.marks))
		}
	}
}
