package app

import (
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// RoundView is all that a player may know of their round, in their language. Every front end draws from it.
// It holds no solution that they have not been shown.
type RoundView struct {
	Phase game.Phase `json:"phase"`
	*Round
}

// Round is the part of a RoundView that is nil between rounds.
type Round struct {
	Deal     string         `json:"deal"` // names the present hand, for the next move
	Options  game.Options   `json:"options"`
	Mode     string         `json:"mode"` // its name
	Table    game.TableView `json:"table"`
	Feedback Feedback       `json:"feedback"`
	Hints    []string       `json:"hints,omitempty"`
	Result   *Result        `json:"result,omitempty"` // once it is over

	HasClock bool  `json:"hasClock"`
	Elapsed  int64 `json:"elapsed"`         // in milliseconds, like Limit
	Limit    int64 `json:"limit,omitempty"` // of a run of hands
	Solved   int   `json:"solved"`

	HasPasses  bool `json:"hasPasses"`
	PassesLeft int  `json:"passesLeft"`
	CanHint    bool `json:"canHint"`
	CanClaim   bool `json:"canClaim"` // that there is no solution
	AtStake    bool `json:"atStake"`  // help would take it off the board
	OffBoard   bool `json:"offBoard"` // help has
}

// Feedback is what came of the latest move.
type Feedback struct {
	Kind    game.FeedbackKind `json:"kind"`
	Text    string            `json:"text"`
	Setback bool              `json:"setback"`
}

// Result is how a round went.
type Result struct {
	Outcome   string         `json:"outcome"`
	Heading   string         `json:"heading"` // of the Solutions, or instead of them
	Solutions []SolutionView `json:"solutions"`
	CanSave   bool           `json:"canSave"`
	Rank      int            `json:"rank,omitempty"` // once it is saved
	Place     string         `json:"place,omitempty"`
}

// View returns the round as it is now. A nil Session has none.
func (s *Session) View(lang locale.Lang) RoundView {
	if s == nil {
		return RoundView{Phase: game.Ready}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.round
	if r == nil {
		return RoundView{Phase: game.Ready}
	}
	phase, options, rules, hints := r.Phase(), r.Options(), r.Options().Mode.Rules(), r.Hints(lang)
	view := &Round{
		Deal: s.deal(), Options: options, Mode: lang.Say(rules.Name), Table: r.Table().View(), Hints: hints,
		Feedback: Feedback{r.feedback.Kind, r.feedback.Say(lang), r.feedback.IsSetback()},
		HasClock: rules.Clock, Elapsed: r.Elapsed().Milliseconds(), Limit: rules.Limit.Milliseconds(), Solved: r.Solved(),
		HasPasses: rules.Passes > 0, PassesLeft: r.PassesLeft(), CanHint: len(hints) < game.MaxHints, CanClaim: options.Dealt().Unsolvable,
		AtStake: rules.Board && phase == game.Playing && !r.Assisted(), OffBoard: rules.Board && r.Assisted(),
	}
	if phase == game.Over {
		view.Result = r.result(lang)
	}
	return RoundView{phase, view}
}

func (r *round) result(lang locale.Lang) *Result {
	_, earned := r.Score()
	result := &Result{Outcome: r.Outcome(lang), Heading: r.SolutionsHeading(lang), Solutions: []SolutionView{}, CanSave: earned && r.rank == 0, Rank: r.rank}
	for _, solution := range r.OtherSolutions() {
		result.Solutions = append(result.Solutions, viewSolution(lang, solution))
	}
	if r.rank > 0 {
		result.Place = board.Place(lang, r.rank)
	}
	return result
}

// Values returns what the dealt cards count.
func (r *Round) Values() []int { return deck.Values(r.Table.Cards) }
