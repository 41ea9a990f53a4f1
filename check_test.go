package make24_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
)

type typedHand struct {
	Typed, Error string
	Cards        []int
	Target       *int
}

type typedAnswer struct {
	Hand, Answer string
	Reason       make24.Reason
	Flags        []string
}

// readCases reads a file of model-labelled cases, one to a line.
func readCases[Case any](t testing.TB, name string) (cases []Case) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c Case
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c typedAnswer) puzzle(t testing.TB) make24.Puzzle {
	var rules make24.Rules
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.BoolVar(&rules.Whole, "whole", false, "")
	flags.BoolVar(&rules.Subset, "subset", false, "")
	flags.Bool("strict", false, "") // these two are of the marking
	flags.Bool("marked", false, "")
	flags.StringVar(&rules.Ops, "ops", "", "")
	flags.IntVar(&rules.Faces, "faces", 0, "")
	if err := flags.Parse(c.Flags); err != nil {
		t.Fatal(err)
	}
	return parse(t, c.Hand, rules)
}

func TestTypedHands(t *testing.T) {
	for _, c := range readCases[typedHand](t, "typed-hands.jsonl") {
		target := make24.DefaultTarget
		p, err := make24.ParsePuzzle(c.Typed, target, make24.Rules{})
		if c.Target != nil {
			target = *c.Target
		}
		if (err != nil) != (c.Error != "") || err == nil && (!slices.Equal(p.Cards, c.Cards) || p.Target != target) {
			t.Errorf("%q: got %+v, %v; want %+v", c.Typed, p, err, c)
		}
	}
}

func TestTypedAnswers(t *testing.T) {
	for _, c := range readCases[typedAnswer](t, "typed-answers.jsonl") {
		verdict, err := make24.Check(background, c.puzzle(t), c.Answer)
		if err != nil || verdict.Reason != c.Reason {
			t.Errorf("%s %v, %q: got %+v, %v; want %s", c.Hand, c.Flags, c.Answer, verdict, err, c.Reason)
		}
	}
}

func TestVerdictsGiveTheEvidence(t *testing.T) {
	for answer, want := range map[string]string{
		"(1+2+3)*4 = 48":       "value 24, stated 48",
		"1+2+3+4=24":           "value 10, stated 24",
		"4*6":                  "value 24, missing [1 2 3], spare [6]",
		"2*4=7, 7+1=8, 8*3=24": "value 27, stated 7, step 2 × 4",
		"4/(3-2-1)":            "step 4 ÷ (3 − 2 − 1)",
		"１＋２＋＊３":               `fault make24: missing_number: "＊" at character 5`,
		"1+(2*(3+4)":           `fault make24: unclosed_bracket: "(" at character 3`,
		"1*2*3*4^1":            `fault make24: operation_not_in_game: "^" at character 8`,
	} {
		v, _ := make24.Check(background, make24.NewPuzzle(1, 2, 3, 4), answer)
		var got []string
		for _, field := range [][2]any{
			{"value", v.Answer.Value()}, {"stated", v.Stated}, {"missing", v.Missing}, {"spare", v.Spare}, {"step", v.Step}, {"fault", v.Fault},
		} {
			if text := fmt.Sprint(field[1]); text != "" && text != "[]" && text != "<nil>" {
				got = append(got, fmt.Sprint(field[0], " ", text))
			}
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
	}
}

func TestStrictMarkingFindsTheFalseEqualsSign(t *testing.T) {
	for _, c := range []struct{ hand, answer, want string }{
		{"1 2 3 4", "(1+2+3)×4", "correct"},
		{"1 2 3 4", "24 = (1+2+3)×4 = 6×4 = 24 =", "correct"},
		{"1 2 3 4", "1+2=3, 3+3=6, 6×4=24", "correct"},
		{"1 2 3 4", "1加2得3，再加3得6，再乘4得24", "correct"},
		{"3 3 8 8", "8÷3=8/3, 3-8/3=1/3, 8÷1/3=24", "correct"},
		{"1 5 5 5", "1/5=0.2, 5-0.2=4又4/5, 4.8*5=24", "correct"},
		{"1 1 1 1", "无解", "correct"},
		{"1 2 3 4", "(1+2+3)×4=25", "sign 1 at 10: 24 and 25"},
		{"1 2 3 4", "25=(1+2+3)×4", "sign 1 at 3: 25 and 24"},
		{"1 2 3 4", "1+2=3+3=6×4=24", "sign 1 at 4: 3 and 6"},
		{"1 2 3 4", "1+2=3, +3=6, ×4=24", "sign 1 at 4: 3 and 6"},
		{"1 2 3 4", "1+2=3, 3+3=6×4=24", "sign 2 at 11: 6 and 24"},
		{"1 2 3 4", "(1+2+3)×4=5×4=24", "sign 1 at 10: 24 and 20"},
		{"1 2 3 4", "1×2×3×4=24\n1+2+3+4=24", "sign 2 at 19: 10 and 24"},
		{"1 2 3 4", "1+2+3+4=24", "sign 1 at 8: 10 and 24"},
		{"1 2 3 4", "1加2得4，再加3得7，再乘4得28", "sign 1 at 4: 3 and 4"},
		{"3 3 8 8", "8/(3-8/3)=8÷1/3=24", "sign 1 at 10: 24 and 8/3"},
		{"1 2 3 4", "1+2+3+4=10", "wrong_value"},
		{"1 2 3 4", "4×6=25", "wrong_cards"},
		{"1 2 3 4", "(1+2+3)*4 = 5^2", "forbidden_operation"},
	} {
		v, err := new(make24.Solver).CheckWith(background, parse(t, c.hand, make24.Rules{}), c.answer, make24.Marking{Strict: true})
		got := string(v.Reason)
		if sign := v.FalseEquals; sign != nil && v.Reason == make24.WrongStep {
			got = fmt.Sprintf("sign %d at %d: %s and %s", sign.Ordinal, sign.Position, sign.Left.Value(), sign.Right.Value())
		}
		if err != nil || got != c.want {
			t.Errorf("%q: got %s, %v; want %s", c.answer, got, err, c.want)
		}
	}
}

func TestAnswerLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(", depth) + "4*6" + strings.Repeat(")", depth) }
	for answer, limit := range map[string]int{
		nested(64): 0, nested(65): 64,
		"4×6" + strings.Repeat("　", 4093): 0, "4×6" + strings.Repeat(" ", 4094): 4096,
	} {
		verdict, err := make24.Check(background, make24.NewPuzzle(4, 6), answer)
		input, refused := errors.AsType[*make24.InputError](err)
		if limit == 0 && verdict.Reason != make24.Correct || limit > 0 && (!refused || input.Limit != limit) {
			t.Errorf("%.70q: got %v, %v; want the limit %d", answer, verdict.Reason, err, limit)
		}
	}
}
