package census

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/make24/make24"
)

func span(from, to int) (targets []int) {
	for target := from; target <= to; target++ {
		targets = append(targets, target)
	}
	return targets
}

var countdown = Job{CountdownTiles(), 6, span(100, 999), make24.Rules{Whole: true, Subset: true}}

func run(t testing.TB, job Job) Totals {
	totals, err := Run(context.Background(), job, new(make24.Solver), func(Row) {})
	if err != nil || job.Problems().Int64() != totals.Problems {
		t.Fatalf("%v problems are expected, but got %d, %v", job.Problems(), totals.Problems, err)
	}
	return totals
}

func TestPublishedTotals(t *testing.T) {
	deck := Cards(1, 13, 0)
	for _, c := range []struct {
		job             Job
		hands, solvable int64
	}{
		{Job{deck, 4, []int{24}, make24.Rules{}}, 1820, 1362},
		{Job{deck, 4, []int{24}, make24.Rules{Whole: true}}, 1820, 1346},
		{Job{Cards(1, 10, 0), 4, []int{24}, make24.Rules{}}, 715, 566},
		{Job{deck, 4, span(20, 29), make24.Rules{}}, 1820, 11826},
		{Job{deck, 5, []int{24}, make24.Rules{}}, 6175, 6095},
		{Job{deck, 6, []int{24}, make24.Rules{}}, 18395, 18392},
		{countdown, 13243, 10871986},
	} {
		if got := run(t, c.job); got.Hands != c.hands || got.Solvable != c.solvable {
			t.Errorf("got %d solvable in %d hands, want %d in %d", got.Solvable, got.Hands, c.solvable, c.hands)
		}
	}
}

func TestChanceCountsEveryDeal(t *testing.T) {
	var solver make24.Solver
	value := func(card int) int { return min(10, card/4+1) }
	deals, solvable := 0, 0
	for a := range 52 {
		for b := range a {
			for c := range b {
				for d := range c {
					deals++
					if _, err := solver.Solve(t.Context(), make24.NewPuzzle(value(a), value(b), value(c), value(d))); err == nil {
						solvable++
					}
				}
			}
		}
	}
	got := run(t, Job{Cards(1, 13, 10), 4, []int{24}, make24.Rules{}})
	if want := float64(solvable) / float64(deals); math.Abs(got.Chance-want) > 1e-12 || got.Hands != 715 {
		t.Errorf("got %v over %d hands, want %v", got.Chance, got.Hands, want)
	}
}

func TestWholeCounterAgreesWithTheSolver(t *testing.T) {
	var solver make24.Solver
	for size := 2; size <= largestHand; size++ {
		for _, subset := range []bool{false, true} {
			for _, targets := range [][]int{span(1, 40), span(390, 410), span(largestTarget-8, largestTarget)} {
				job := Job{Deck{{1, 2}, {2, 1}, {7, 3}, {399, 1}, {largestCard, 2}}, size, targets, make24.Rules{Whole: true, Subset: subset}}
				if !job.suitsWholeCounter() {
					t.Fatalf("%+v does not reach the counter", job)
				}
				_, err := Run(t.Context(), job, &solver, func(got Row) {
					want := Row{Cards: got.Cards, Solvable: make([]bool, len(targets))}
					if job.solveRow(t.Context(), &solver, &want); !slices.Equal(got.Solvable, want.Solvable) {
						t.Fatalf("%v, subset %v, from %d: got %v, want %v", got.Cards, subset, targets[0], got.Solvable, want.Solvable)
					}
				})
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestStoppedCensusHasNoTotals(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if totals, err := Run(ctx, countdown, nil, func(Row) { cancel() }); !errors.Is(err, make24.ErrUndecided) || totals.Hands != 0 {
		t.Errorf("got %+v, %v", totals.Hands, err)
	}
}

func BenchmarkCountdown(b *testing.B) {
	for b.Loop() {
		run(b, countdown)
	}
}
