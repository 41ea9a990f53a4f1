package technique

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
)

var solver make24.Solver

func TestTheDeckHasTheKnownTotals(t *testing.T) {
	hands, err := solver.Deal(t.Context(), make24.NewDealOptions(0))
	if err != nil {
		t.Fatal(err)
	}
	counts, withProduct := map[Technique]int{}, 0
	for _, hand := range hands {
		techniques := OfHand(hand.Puzzle)
		for _, technique := range techniques {
			counts[technique]++
		}
		if slices.ContainsFunc(techniques, Technique.isProduct) {
			withProduct++
		}
		for solution, err := range solver.Solutions(t.Context(), hand.Puzzle) {
			if named := Of(solution); err != nil || named != Fraction && !slices.Contains(techniques, named) {
				t.Errorf("%v is %s, but its hand has only %v", solution, named, techniques)
			}
		}
	}
	if got := [...]int{counts[ThreeEights], counts[FourSixes], counts[TwoTwelves], withProduct, counts[Fraction]}; got != [...]int{442, 453, 468, 902, 16} {
		t.Errorf("got %v", got)
	}
	for _, technique := range All {
		if (counts[technique] > 0) != slices.Contains(Taught, technique) || technique.Name() == (locale.Text{}) {
			t.Errorf("%s has %d hands, or no name", technique, counts[technique])
		}
	}
}

func solutionOf(t *testing.T, answer string) make24.Solution {
	p, _ := make24.ParsePuzzle(strings.Join(strings.FieldsFunc(answer, func(r rune) bool { return r < '0' }), " "), 24, make24.Rules{})
	verdict, _ := solver.Check(t.Context(), p, answer)
	return verdict.Answer
}

func TestTheTechniqueBehindAnAnswerIsTheSameInAnyOrder(t *testing.T) {
	for want, answers := range map[Technique][]string{
		One:            {"(5-4)*3*8", "3*8*(5-4)", "(2-1)*11+13", "3*5/5*8", "3*8*5/5"},
		Zero:           {"4*6+(7-7)", "4*(6+7-7)", "4*6+1-1", "(7-7+4)*6"},
		FourSixes:      {"1*4*(11-5)", "4*(11-5)*1", "4*6*1*1", "(1+2+3)*4"},
		ThreeEights:    {"(9-(8-7))*3"},
		TwentyFiveLess: {"5*5-9/9"},
	} {
		for _, answer := range answers {
			if got := Behind(StepsOf(solutionOf(t, answer))); got != want {
				t.Errorf("%s is %s, want %s", answer, got, want)
			}
		}
	}
}

func TestSolutionsAreNamedAsWritten(t *testing.T) {
	for answer, want := range map[string]Technique{
		"8*(1+2)": ThreeEights, "6*4*(5-4)": One, "6*(4*(5-4))": FourSixes, "4*6+(7-7)": Zero, "3*8+5-5": Zero, "3*8*5/5": One, "3*8/2+12": Sum, "4*6/3*3": ThreeEights, "3*6+6": EighteenAndSix, "3+3*7": TwentyOneAnd3,
		"5*5-1": TwentyFiveLess, "5*6-6": ThirtyLessSix, "4*7-4": Difference, "11+13": Sum, "6*8/2": Divide, "8/(3-8/3)": Fraction, "2*5": Product,
	} {
		if got := Of(solutionOf(t, answer)); got != want {
			t.Errorf("%s is %s, want %s", answer, got, want)
		}
	}
}

func TestThereIsAWayExactlyWhenThereIsASolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		p := make24.Puzzle{Target: random.IntN(40) - 6, Rules: make24.Rules{
			Whole: random.IntN(4) == 0, Subset: random.IntN(4) == 0, Ops: []string{"", "", "+-", "-*", "-/", "+*/"}[random.IntN(6)],
		}}
		for range 2 + random.IntN(4) {
			p.Cards = append(p.Cards, random.IntN(15)-1)
		}
		_, err := solver.Solve(t.Context(), p)
		ways := Ways(p, nil)
		if (err == nil) != (len(ways) > 0) {
			t.Fatalf("%v %+v has %d ways, and the solver says %v", p, p.Rules, len(ways), err)
		}
		for _, way := range ways {
			answer := expr.ASCII.Format(way.Tree)
			if verdict, _ := solver.Check(t.Context(), p, answer); verdict.Reason != make24.Correct {
				t.Fatalf("%v %+v: %s is %s", p, p.Rules, answer, verdict.Reason)
			}
		}
	}
}

func BenchmarkOfHand(b *testing.B) {
	for _, cards := range [][]int{{2, 5, 7, 12}, {2, 5, 7, 9, 12, 13}} {
		b.Run(make24.NewPuzzle(cards...).String(), func(b *testing.B) {
			for b.Loop() {
				OfHand(make24.NewPuzzle(cards...))
			}
		})
	}
}
