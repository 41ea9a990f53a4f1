package game

import (
	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
)

// FeedbackKind is what came of a move. The empty kind means that nothing did.
type FeedbackKind string

// The kinds of feedback.
const (
	Right         FeedbackKind = "right"
	Wrong         FeedbackKind = "wrong"
	Merged        FeedbackKind = "merged"
	DeadEnd       FeedbackKind = "dead_end" // merged, but the target is now out of reach
	DividesByZero FeedbackKind = "divides_by_zero"
	Passed        FeedbackKind = "passed"
	NoPasses      FeedbackKind = "no_passes" // the mode has none
	NoPassLeft    FeedbackKind = "no_pass_left"
)

// Feedback is the game's reply to a move.
type Feedback struct {
	Kind    FeedbackKind
	Hand    deck.Hand // the one it is about, which in a sprint may be gone
	verdict make24.Verdict
	err     error
}

// IsSetback reports whether the move went badly.
func (f Feedback) IsSetback() bool {
	return f.Kind != "" && f.Kind != Right && f.Kind != Merged && f.Kind != Passed
}

// Say returns the sentence for the player, which may be empty.
func (f Feedback) Say(lang locale.Lang) string {
	switch {
	case f.err != nil:
		return lang.Explain(f.err)
	case f.Kind == Right, f.Kind == Wrong:
		return lang.Verdict(f.Hand.Puzzle, f.verdict)
	case f.Kind == DeadEnd:
		return lang.Say(locale.MergeDeadEnd)
	case f.Kind == DividesByZero:
		return lang.Say(locale.MergeByZero)
	case f.Kind == Passed:
		return lang.Say(locale.HandPassed, locale.Equation(f.Hand.Solutions[0]))
	case f.Kind == NoPasses:
		return lang.Say(locale.PlainNoPass)
	case f.Kind == NoPassLeft:
		return lang.Say(locale.NoPassLeft)
	}
	return ""
}

// Hints returns the hints taken on the present hand.
func (g *Game) Hints(lang locale.Lang) []string {
	if g.hints == 0 {
		return nil
	}
	if len(g.hand.Solutions) == 0 {
		return []string{lang.Say(locale.HintUnsolvable)}
	}
	solution := g.hand.Solutions[0]
	steps := solution.Steps()
	return []string{
		lang.Say(locale.HintLast, steps[len(steps)-1]),
		lang.Say(locale.HintFirst, steps[0]),
		lang.Say(locale.HintAnswer, locale.Equation(solution)),
	}[:g.hints]
}

// Outcome says how a game that is Over went.
func (g *Game) Outcome(lang locale.Lang) string {
	var outcome string
	switch {
	case g.rules.Limit > 0:
		outcome = lang.Count(g.solved, locale.SprintOverOne, locale.SprintOverMany)
	case g.solved == 0 && len(g.hand.Solutions) == 0:
		return lang.NoSolution(g.hand.Puzzle)
	case g.solved == 0:
		return lang.Say(locale.AnswerShown)
	case !g.rules.Clock:
		return lang.Say(locale.PracticeSolved)
	default:
		outcome = lang.Say(locale.SolvedIn, board.Seconds(g.Elapsed()))
	}
	if g.assisted {
		return lang.Sentences(outcome, lang.Say(locale.OffTheBoard))
	}
	return outcome
}

// SolutionsHeading returns what goes above OtherSolutions, or instead of them if there are none.
func (g *Game) SolutionsHeading(lang locale.Lang) string {
	switch others := len(g.OtherSolutions()); {
	case len(g.hand.Solutions) == 0:
		return ""
	case others == 0:
		return lang.Say(locale.OnlySolution)
	case others < len(g.hand.Solutions):
		return lang.Say(locale.OtherSolutions)
	}
	return lang.Say(locale.AllSolutions)
}
