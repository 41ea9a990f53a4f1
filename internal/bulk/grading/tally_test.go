package grading

import (
	"math"
	"slices"
	"testing"

	"github.com/make24/make24"
)

func TestAPuzzleIsItsCardsInAnyOrderAndItsTarget(t *testing.T) {
	var counts tally
	counts.add(newOutcome([]int{4, 6}, 24, make24.WrongValue))
	counts.add(newOutcome([]int{6, 4}, 24, make24.Correct))
	counts.add(newOutcome([]int{4, 6}, 10, make24.WrongValue))
	counts.add(newOutcome([]int{4, 6, 0}, 24, make24.WrongValue))
	if solved, all, oneIn := counts.puzzles(); solved != 1 || all != 3 || oneIn != 1 {
		t.Errorf("%d of %d are solved, sampling 1 in %d", solved, all, oneIn)
	}
	if counts.responses != 4 || counts.reasons[make24.WrongValue] != 3 || !slices.Equal(counts.commonestReasons(), []make24.Reason{make24.WrongValue, make24.Correct}) {
		t.Errorf("got %+v", counts.reasons)
	}
}

func TestPuzzlesAreExactUpToAMillionAndThenEstimated(t *testing.T) {
	for puzzles, wantOneIn := range map[int]int{exactPuzzles: 1, 5 * exactPuzzles / 2: 4} {
		var counts tally
		// A quarter are solved, long after their first wrong response.
		for i := range puzzles {
			counts.add(newOutcome([]int{i % 1000, 1000 + i/1000}, 24, make24.WrongValue))
		}
		for i := 0; i < puzzles; i += 4 {
			counts.add(newOutcome([]int{i % 1000, 1000 + i/1000}, 24, make24.Correct))
		}
		solved, all, oneIn := counts.puzzles()
		tolerance := 0.01 * float64(min(1, wantOneIn-1))
		if oneIn != wantOneIn || math.Abs(float64(all)/float64(puzzles)-1) > tolerance || math.Abs(4*float64(solved)/float64(puzzles)-1) > tolerance {
			t.Errorf("of %d puzzles, %d of %d are solved, sampling 1 in %d", puzzles, solved, all, oneIn)
		}
		if cap(counts.fingerprints) > maxFingerprints {
			t.Errorf("%d puzzles take room for %d", puzzles, cap(counts.fingerprints))
		}
	}
}
