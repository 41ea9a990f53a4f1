package paper

import (
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/deck"
)

func TestTheKeyWritesAsAChildWould(t *testing.T) {
	for want, p := range map[string]make24.Puzzle{
		"4 + 7 + 7 − 8 = 10":   {Cards: []int{4, 7, 7, 8}, Target: 10},
		"8 ÷ (3 − 8 ÷ 3) = 24": make24.NewPuzzle(3, 3, 8, 8),
		"9 − (3 − 1) = 7":      {Cards: []int{1, 3, 9}, Target: 7, Rules: make24.Rules{Ops: "-"}},
	} {
		problem, err := problemOf(t.Context(), solver, Options{}, p)
		check(t, err)
		if !slices.Equal(problem.Answers, []string{want}) {
			t.Errorf("got %q, want %s", problem.Answers, want)
		}
	}
}

func TestEveryAnswerIsRightDistinctAndMarkedOnlyIfAFractionIsNeeded(t *testing.T) {
	for _, target := range []int{24, 10} {
		options := Options{Deck: deck.Usual(), AllSolutions: true}
		options.Deck.Target = target
		hands, err := options.Deck.List(t.Context(), solver, 1, 0)
		check(t, err)
		for _, hand := range hands {
			p := hand.Puzzle
			problem, err := problemOf(t.Context(), solver, options, p)
			check(t, err)
			var answers []make24.Solution
			for _, answer := range problem.Answers {
				verdict, err := solver.Check(t.Context(), p, answer)
				if err != nil || verdict.Reason != make24.Correct || slices.ContainsFunc(answers, verdict.Answer.SameAs) {
					t.Fatalf("%v: %s is %s, or a repeat", p, answer, verdict.Reason)
				}
				answers = append(answers, verdict.Answer)
			}
			if all := options.Deck.Hand(solver, cardsOf(p)).Solutions; len(all) != len(answers) {
				t.Errorf("%v has %d solutions, and the key %d", p, len(all), len(answers))
			}
			p.Rules.Whole = true
			if _, err := solver.Solve(t.Context(), p); (err != nil) != problem.NeedsFraction {
				t.Errorf("%v: %s, with NeedsFraction %v", p, strings.Join(problem.Answers, "; "), problem.NeedsFraction)
			}
		}
	}
}

func cardsOf(p make24.Puzzle) (cards []deck.Card) {
	for _, value := range p.Cards {
		cards = append(cards, deck.Card{Value: value})
	}
	return cards
}
