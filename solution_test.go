package make24_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/make24/make24"
)

func TestPrintedPuzzleReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.OneOf(rapid.IntRange(-13, 13), rapid.IntRange(100, 999), rapid.IntRange(-make24.MaxValue, make24.MaxValue))
		p := make24.Puzzle{Cards: rapid.SliceOfN(number, make24.MinCards, make24.MaxCards).Draw(t, "cards"), Target: number.Draw(t, "target")}
		if got := parse(t, p.String(), make24.Rules{}); !slices.Equal(got.Cards, p.Cards) || got.Target != p.Target {
			t.Fatalf("%v reads back as %v", p, got)
		}
	})
}

func TestTypedAnswersAsNumbersAndJSON(t *testing.T) {
	for _, c := range []struct{ answer, value, operations, json string }{
		{"", "<nil>", "[]", `{}`},
		{"4/(3-(1+2))", "<nil>", "[{1/1 + 2/1 3/1} {3/1 - 3/1 0/1}]", `{"expression":"4/(3-(1+2))","steps":["1+2=3","3-3=0"]}`},
		{"-(1-2)*3/4", "3/4", "[{1/1 - 2/1 -1/1} {0/1 - -1/1 1/1} {1/1 * 3/1 3/1} {3/1 / 4/1 3/4}]",
			`{"expression":"-(1-2)*3/4","value":"3/4","steps":["1-2=-1","-(-1)=1","1*3=3","3/4=3/4"]}`},
	} {
		verdict, err := make24.Check(background, make24.NewPuzzle(1, 2, 3, 4), c.answer)
		encoded, _ := json.Marshal(verdict.Answer)
		got := [...]string{fmt.Sprint(verdict.Answer.Rat()), fmt.Sprint(verdict.Answer.Operations()), string(encoded)}
		if want := [...]string{c.value, c.operations, c.json}; got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", c.answer, got, err, want)
		}
	}
}

func TestChangingANumberLeavesTheSolutionAlone(t *testing.T) {
	const huge = "1000000000000000000000000000"
	p := make24.NewPuzzle(make24.MaxValue, make24.MaxValue, make24.MaxValue)
	verdict, _ := make24.Check(background, p, "1000000000*1000000000*1000000000")
	verdict.Answer.Rat().SetInt64(1)
	verdict.Answer.Operations()[1].Result.SetInt64(1)
	if got := verdict.Answer.Value(); got != huge {
		t.Errorf("got %s, want %s", got, huge)
	}
}

func TestPackageRateRatesTheDeckOnce(t *testing.T) {
	p := make24.NewPuzzle(3, 3, 8, 8)
	// Listing the deck alone allocates once for each of its 1,820 hands.
	if allocations := testing.AllocsPerRun(3, func() { _, _ = make24.Rate(background, p) }); allocations > 100 {
		t.Errorf("a later call allocates %v times", allocations)
	}
}
