package make24_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/make24/make24"
)

func requirePointsInto(t *testing.T, err error, text string) {
	input, ok := errors.AsType[*make24.InputError](err)
	if !ok || input.Code == "" || input.Position < 0 || input.Position > utf8.RuneCountInString(text) {
		t.Fatalf("%q: %v does not point into the text", text, err)
	}
}

func FuzzParsePuzzle(f *testing.F) {
	for _, c := range readCases[typedHand](f, "typed-hands.jsonl") {
		f.Add(c.Typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := make24.ParsePuzzle(text, make24.DefaultTarget, make24.Rules{})
		if err != nil {
			requirePointsInto(t, err, text)
			return
		}
		again := parse(t, fmt.Sprint(p.Cards, "=", p.Target), p.Rules)
		if !slices.Equal(again.Cards, p.Cards) || again.Target != p.Target {
			t.Fatalf("%q reads as %+v, which reads back as %+v", text, p, again)
		}
	})
}

// FuzzCheck holds the checker to its promise: whatever it accepts, the solver finds solvable.
func FuzzCheck(f *testing.F) {
	for i, c := range readCases[typedAnswer](f, "typed-answers.jsonl") {
		f.Add(c.Hand, c.Answer, uint8(i))
	}
	var solver make24.Solver
	f.Fuzz(func(t *testing.T, hand, answer string, flags uint8) {
		rules := make24.Rules{Whole: flags&3 == 3, Subset: flags&4 != 0, Ops: [...]string{"", "", "+-", "+*", "-/", "*/", "", "-*"}[flags>>5]}
		p, err := make24.ParsePuzzle(hand, make24.DefaultTarget, rules)
		if err != nil || len(p.Cards) > 5 {
			t.Skip()
		}
		verdict, err := solver.Check(background, p, answer)
		switch {
		case err != nil:
			requirePointsInto(t, err, answer)
		case verdict.Fault != nil && verdict.Reason != make24.NoAnswer:
			requirePointsInto(t, verdict.Fault, answer)
		case verdict.Answer.Value() != "" && (verdict.Reason == make24.Correct || verdict.Reason == make24.WrongValue):
			// Few random answers make 24, so ask about the value that this one does make.
			if p, err = make24.ParsePuzzle(fmt.Sprint(p.Cards, "=", verdict.Answer.Value()), 0, rules); err != nil {
				t.Skip()
			}
			if _, err := solver.Solve(background, p); err != nil {
				t.Fatalf("%q is accepted for %+v, but the solver says %v", answer, p, err)
			}
			if again, _ := solver.Check(background, p, verdict.Answer.String()); again.Reason != make24.Correct {
				t.Fatalf("%q was read as %v, which is %s for %+v", answer, verdict.Answer, again.Reason, p)
			}
		}
	})
}
