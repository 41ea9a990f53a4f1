package make24_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/make24/make24"
)

// Each benchmark starts with a new Solver, as a new process would.

func BenchmarkFourAll(b *testing.B) {
	hands := everyHand(4, 13)
	for b.Loop() {
		var solver make24.Solver
		for target := 20; target <= 29; target++ {
			for _, cards := range hands {
				collect(b, &solver, make24.Puzzle{Cards: cards, Target: target})
			}
		}
	}
}

func benchmarkBatch(b *testing.B, hands [][]int) {
	for b.Loop() {
		var solver make24.Solver
		for _, cards := range hands {
			if _, err := solver.Solve(background, make24.NewPuzzle(cards...)); err != nil && !errors.Is(err, make24.ErrNoSolution) {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkOneHand(b *testing.B) { benchmarkBatch(b, [][]int{{3, 3, 8, 8}}) }

func BenchmarkFive(b *testing.B) { benchmarkBatch(b, everyHand(5, 13)) }

func BenchmarkSix(b *testing.B) { benchmarkBatch(b, everyHand(6, 13)) }

func benchmarkProof(b *testing.B, text string) {
	p := parse(b, text, make24.Rules{})
	b.ReportAllocs()
	for b.Loop() {
		if _, err := make24.Solve(background, p); !errors.Is(err, make24.ErrNoSolution) {
			b.Fatal(err)
		}
	}
}

func BenchmarkEight(b *testing.B) { benchmarkProof(b, "2 3 5 7 8 11 12 13 = 999983") }

func BenchmarkNine(b *testing.B) { benchmarkProof(b, "2 3 5 7 8 9 11 12 13 = 999983") }

func BenchmarkTwelveFromADeck(b *testing.B) {
	random := rand.New(rand.NewPCG(24, 12))
	for b.Loop() {
		cards := random.Perm(52)[:12]
		for i := range cards {
			cards[i] = cards[i]%13 + 1
		}
		if _, err := make24.Solve(background, make24.NewPuzzle(cards...)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	p := make24.NewPuzzle(3, 3, 8, 8)
	b.ReportAllocs()
	for b.Loop() {
		if verdict, _ := make24.Check(background, p, "8 / (3 - 8 / 3) = 24"); verdict.Reason != make24.Correct {
			b.Fatal(verdict)
		}
	}
}

// BenchmarkCountdownRound is the slowest kind of round: six different tiles that miss the target.
func BenchmarkCountdownRound(b *testing.B) {
	round := make24.Puzzle{Cards: []int{75, 25, 50, 9, 6, 5}, Target: 587, Rules: make24.Rules{Whole: true, Subset: true}}
	for b.Loop() {
		if _, err := make24.Closest(background, round); err != nil {
			b.Fatal(err)
		}
	}
}
