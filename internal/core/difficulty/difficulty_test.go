package difficulty

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"github.com/make24/make24/internal/core/expr"
)

func standard(cards [4]int) Problem { return Problem{Cards: cards, Target: 24, Ops: expr.AllOps} }

// allHands returns the 1,820 hands of a full deck.
func allHands() (hands [][4]int) {
	for a := 1; a <= 13; a++ {
		for b := a; b <= 13; b++ {
			for c := b; c <= 13; c++ {
				for d := c; d <= 13; d++ {
					hands = append(hands, [4]int{a, b, c, d})
				}
			}
		}
	}
	return hands
}

func mustScore(t *testing.T, p Problem) float64 {
	t.Helper()
	score, solvable := Score(p)
	if !solvable {
		t.Fatalf("%+v is called unsolvable", p)
	}
	return score
}

func TestSolvableTotals(t *testing.T) {
	for _, test := range []struct {
		firstTarget, lastTarget int
		whole                   bool
		want                    int
	}{{24, 24, false, 1362}, {24, 24, true, 1346}, {20, 29, false, 11826}} {
		got := 0
		for target := test.firstTarget; target <= test.lastTarget; target++ {
			for _, cards := range allHands() {
				if _, solvable := Score(Problem{cards, target, expr.AllOps, test.whole}); solvable {
					got++
				}
			}
		}
		if got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}

// A new checksum means that seeds deal other hands. Accept one only after changing the model on purpose.
func TestScoresAreTheSameOnEveryPlatform(t *testing.T) {
	for _, test := range []struct {
		target int
		whole  bool
		want   string
	}{
		{24, false, "13d344dd5cd3e3d1"},
		{24, true, "b6040fa9e9f5aeed"},
		{-7, false, "58bc0005bdceceea"},
	} {
		var bits []byte
		for _, cards := range allHands() {
			score, _ := Score(Problem{cards, test.target, expr.AllOps, test.whole})
			bits = binary.BigEndian.AppendUint64(bits, math.Float64bits(score))
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(bits)); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestOrderingsAnyPlayerWouldAgreeWith(t *testing.T) {
	for _, test := range []struct {
		why            string
		target         int
		easier, harder [4]int
	}{
		{"a plain sum beats fractions", 24, [4]int{6, 6, 6, 6}, [4]int{3, 3, 8, 8}},
		{"a factor pair beats fractions", 24, [4]int{1, 1, 4, 6}, [4]int{1, 5, 5, 5}},
		{"1×2×3×4 beats (10×10−4)÷4", 24, [4]int{1, 2, 3, 4}, [4]int{4, 4, 10, 10}},
		{"5×5−5÷5 beats (13×13−1)÷7", 24, [4]int{5, 5, 5, 5}, [4]int{1, 7, 13, 13}},
		{"(7+1)×(2+1) beats (3+3÷7)×7", 24, [4]int{1, 1, 2, 7}, [4]int{3, 3, 7, 7}},
		{"a sum beats fractions", 10, [4]int{1, 2, 3, 4}, [4]int{1, 1, 5, 8}},
		{"a square beats long products", 100, [4]int{1, 1, 10, 10}, [4]int{7, 9, 11, 12}},
		{"twins cancel", 0, [4]int{5, 5, 9, 9}, [4]int{2, 7, 9, 13}},
		{"signs do not hide a factor pair", -24, [4]int{1, 1, -4, 6}, [4]int{3, 3, 8, 8}},
		{"small numbers beat huge ones", 24, [4]int{4, 6, 7, 8}, [4]int{1e9, 999_999_990, 999_999_984, 999_999_982}},
	} {
		easier := mustScore(t, Problem{Cards: test.easier, Target: test.target, Ops: expr.AllOps})
		harder := mustScore(t, Problem{Cards: test.harder, Target: test.target, Ops: expr.AllOps})
		if easier >= harder {
			t.Errorf("%s, but %v scores %.2f and %v %.2f", test.why, test.easier, easier, test.harder, harder)
		}
	}
}

func TestForbiddingFractionsNeverMakesAHandEasier(t *testing.T) {
	for _, cards := range allHands() {
		free, _ := Score(standard(cards))
		if whole, solvable := Score(Problem{cards, 24, expr.AllOps, true}); solvable && whole < free-1e-9 {
			t.Errorf("%v scores %v, but %v in whole numbers", cards, free, whole)
		}
	}
}

func TestFittingSeesTheSameModel(t *testing.T) {
	for _, cards := range allHands() {
		if want, solvable := Score(standard(cards)); solvable {
			if got := weights.Score(Paths(standard(cards))); got != want {
				t.Errorf("%v scores %v from its paths, want %v", cards, got, want)
			}
		}
	}
}

func TestEqualCardsGiveOnePath(t *testing.T) {
	// (6+6)+(6+6) and ((6+6)+6)+6.
	if paths := Paths(Problem{Cards: [4]int{6, 6, 6, 6}, Target: 24, Ops: 1 << expr.Add}); len(paths) != 2 {
		t.Errorf("got %d paths, want 2", len(paths))
	}
}

func TestLnAndExpMatchTheLibrary(t *testing.T) {
	for x := 1.0; x < 1e80; x *= 1.037 {
		if got, want := ln(x), math.Log(x); math.Abs(got-want) > 1e-10 {
			t.Errorf("ln(%v) = %v, want %v", x, got, want)
		}
	}
	for x := 0.0; x > -700; x -= 0.137 {
		if got, want := exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-10 {
			t.Errorf("exp(%v) = %v, want %v", x, got, want)
		}
	}
}

func BenchmarkAllHands(b *testing.B) {
	hands := allHands()
	for _, target := range []int{24, 1, 0} {
		b.Run(fmt.Sprint("target=", target), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, cards := range hands {
					Score(Problem{Cards: cards, Target: target, Ops: expr.AllOps})
				}
			}
		})
	}
}
