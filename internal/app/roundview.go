package web

import (
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/scores"
)

// roundView is all that a browser knows of its round. It holds no solution that the player has not been shown.
type roundView struct {
	Phase      game.Phase   `json:"phase"`
	Deal       string       `json:"deal"`
	Options    options      `json:"options"`
	Table      tableView    `json:"table"`
	Elapsed    int64        `json:"elapsed"` // in milliseconds, like Limit
	Limit      int64        `json:"limit,omitempty"`
	Solved     int          `json:"solved"`
	PassesLeft int          `json:"passesLeft"`
	Assisted   bool         `json:"assisted"`
	Hints      []string     `json:"hints,omitempty"`
	CanHint    bool         `json:"canHint"`
	Feedback   feedbackView `json:"feedback"`
	Result     *resultView  `json:"result,omitempty"`
}

type tableView struct {
	Cards   [game.HandSize]cardView  `json:"cards"`
	Piles   [game.HandSize]*pileView `json:"piles"`
	CanUndo bool                     `json:"canUndo"`
}

type cardView struct {
	Rank  int    `json:"rank"`
	Label string `json:"label"`
	Suit  string `json:"suit"`
	Value int    `json:"value"`
}

type pileView struct {
	Value      string `json:"value"`
	Expression string `json:"expression,omitempty"` // none for a card by itself
}

type feedbackView struct {
	Kind    game.FeedbackKind `json:"kind"`
	Text    string            `json:"text"`
	Setback bool              `json:"setback"`
}

type resultView struct {
	Outcome   string         `json:"outcome"`
	Heading   string         `json:"heading"`
	Solutions []solutionView `json:"solutions"`
	CanSave   bool           `json:"canSave"`
	Place     string         `json:"place,omitempty"`
}

func (p *player) view(lang locale.Lang) any {
	g := p.game
	if g == nil {
		return map[string]game.Phase{"phase": game.Ready}
	}
	view := roundView{
		Phase: g.Phase(), Deal: p.deal(), Options: options(g.Options()), Table: viewTable(g.Hand(), g.Table()),
		Elapsed: g.Elapsed().Milliseconds(), Solved: g.Solved(), PassesLeft: g.PassesLeft(), Assisted: g.Assisted(), Hints: g.Hints(lang),
		Feedback: feedbackView{p.feedback.Kind, p.feedback.Say(lang), p.feedback.IsSetback()},
	}
	view.CanHint = len(view.Hints) < game.MaxHints
	if g.Options().Mode == game.Sprint {
		view.Limit = game.SprintTime.Milliseconds()
	}
	if view.Phase == game.Over {
		view.Result = p.viewResult(lang)
	}
	return view
}

func viewTable(hand game.Hand, table game.Table) tableView {
	view := tableView{CanUndo: table.CanUndo()}
	for i, card := range hand.Cards {
		view.Cards[i] = cardView{card.Rank, card.Label(), string(card.Suit), card.Value}
		if pile := table.Piles[i]; pile != nil {
			view.Piles[i] = &pileView{Value: expr.School.FormatValue(pile.Value)}
			if pile.Op != expr.Leaf {
				view.Piles[i].Expression = expr.School.Format(pile)
			}
		}
	}
	return view
}

func (p *player) viewResult(lang locale.Lang) *resultView {
	others := p.game.OtherSolutions()
	_, earned := p.game.Score()
	view := &resultView{Outcome: p.game.Outcome(lang), Solutions: viewSolutions(others), CanSave: earned && p.rank == 0}
	switch all := len(p.game.Hand().Solutions); {
	case all == 0:
	case len(others) == all:
		view.Heading = lang.Say(locale.AllSolutions)
	case len(others) == 0:
		view.Heading = lang.Say(locale.OnlySolution)
	default:
		view.Heading = lang.Say(locale.OtherSolutions)
	}
	if p.rank > scores.BoardSize {
		view.Place = lang.Say(locale.PlaceOffBoard, p.rank)
	} else if p.rank > 0 {
		view.Place = lang.Say(locale.PlaceOnBoard, p.rank)
	}
	return view
}
