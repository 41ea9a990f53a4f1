package make24_test

import (
	"errors"
	"flag"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/make24/make24"
)

// TestMain seeds the property tests, so that every run is the same unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "24"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var cardKinds = []*rapid.Generator[int]{
	rapid.IntRange(1, 13),
	rapid.IntRange(0, 3),
	rapid.IntRange(-4, 4),
	rapid.IntRange(-13, 13),
	rapid.SampledFrom([]int{make24.MaxValue, make24.MaxValue - 1, -make24.MaxValue, 999_999_937, 1 << 29, 8, 2, 1, 0}),
}

// drawPuzzle aims most targets at or beside a value that the cards make, so both verdicts come up.
func drawPuzzle(t *rapid.T, fewest, most int) make24.Puzzle {
	p := make24.Puzzle{Cards: rapid.SliceOfN(rapid.SampledFrom(cardKinds).Draw(t, "kind"), fewest, most).Draw(t, "cards")}
	p.Rules.Whole = rapid.IntRange(0, 3).Draw(t, "whole") == 3
	p.Rules.Subset = rapid.IntRange(0, 5).Draw(t, "subset") == 5
	p.Rules.Ops = rapid.SampledFrom([]string{"", "", "", "", "", "+-", "*/", "+*", "-/", "-*", "+-*", "-*/", "+/", "/", "-", "*"}).Draw(t, "ops")
	p.Target = rapid.OneOf(rapid.Just(24), rapid.IntRange(-3, 3), rapid.IntRange(-60, 200)).Draw(t, "target")
	if value := randomValue(t, p.Cards); value.IsInt() && value.Num().CmpAbs(big.NewInt(make24.MaxValue)) < 0 {
		p.Target = int(value.Num().Int64()) + rapid.SampledFrom([]int{0, 0, 0, 1}).Draw(t, "miss")
	}
	return p
}

func randomValue(t *rapid.T, cards []int) *big.Rat {
	if len(cards) == 1 {
		return big.NewRat(int64(cards[0]), 1)
	}
	cut := rapid.IntRange(1, len(cards)-1).Draw(t, "cut")
	x, y := randomValue(t, cards[:cut]), randomValue(t, cards[cut:])
	switch op := rapid.IntRange(0, 3).Draw(t, "op"); {
	case op == 0:
		return x.Mul(x, y)
	case op == 1:
		return x.Sub(x, y)
	case op == 2 && y.Sign() != 0:
		return x.Quo(x, y)
	}
	return x.Add(x, y)
}

type fataler interface {
	Fatalf(format string, args ...any)
}

// requireChecks holds a solution to the promise that every printed form of it reads back as correct.
func requireChecks(t fataler, p make24.Puzzle, s make24.Solution) {
	printed := []string{s.String(), s.ASCII(), s.String() + " = " + s.Value()}
	if len(s.Steps()) > 0 {
		steps := strings.Join(s.Steps(), "\n")
		printed = append(printed, steps, strings.Join(s.ASCIISteps(), "; "), printed[2]+"\n"+steps)
	}
	for i, answer := range printed {
		verdict, err := make24.Check(background, p, answer)
		if err != nil || verdict.Reason != make24.Correct || verdict.Stated != "" {
			t.Fatalf("%#v: %q is judged %+v, %v", p, answer, verdict, err)
		}
		if i < 2 && verdict.Answer.ASCII() != s.ASCII() {
			t.Fatalf("%q reads back as %q", answer, verdict.Answer.ASCII())
		}
	}
}

func TestSolutionsAgreeWithBruteForce(t *testing.T) {
	var solver make24.Solver
	rapid.Check(t, func(t *rapid.T) {
		for range 4 {
			p := drawPuzzle(t, 2, 4)
			all := collect(t, &solver, p)
			requireDistinct(t, p, all)
			for _, solution := range all {
				requireChecks(t, p, solution)
			}
			first, err := make24.Solve(background, p)
			if len(all) == 0 && !errors.Is(err, make24.ErrNoSolution) || len(all) > 0 && first.String() != all[0].String() {
				t.Fatalf("%#v: Solve gives %v, %v but the list is %v", p, first, err, all)
			}
		}
	})
}

func TestFiveCardsAgreeWithBruteForce(t *testing.T) {
	var solver make24.Solver
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 5, 5)
		solution, err := solver.Solve(background, p)
		if err == nil {
			requireChecks(t, p, solution)
		} else if !errors.Is(err, make24.ErrNoSolution) || bruteSolvable(p) {
			t.Fatalf("%#v is solvable, got %v", p, err)
		}
	})
}

// Past the reach of brute force, a target that is known to be makeable must be found.
func TestLargeHandsFindAPlantedSolution(t *testing.T) {
	var solver make24.Solver
	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.SliceOfN(rapid.SampledFrom(cardKinds).Draw(t, "kind"), 6, 8).Draw(t, "cards")
		value := randomValue(t, cards)
		if !value.IsInt() || value.Num().CmpAbs(big.NewInt(make24.MaxValue)) > 0 {
			t.Skip("not a target")
		}
		p := make24.Puzzle{Cards: cards, Target: int(value.Num().Int64())}
		solution, err := solver.Solve(background, p)
		if err != nil {
			t.Fatalf("%#v: %v", p, err)
		}
		requireChecks(t, p, solution)
		slices.Reverse(cards)
		if again, _ := make24.Solve(background, p); again.String() != solution.String() {
			t.Fatalf("%#v gives %v, but %v on a new solver with the cards reversed", p, solution, again)
		}
	})
}
