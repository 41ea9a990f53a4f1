package web

import (
	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/settings"
)

// setupView is what the pages need before they can draw: their words, and what there is to choose from.
type setupView struct {
	Lang     locale.Lang       `json:"lang"`
	Words    map[string]string `json:"words"`
	Solver   bool              `json:"solver"`
	Modes    []choice          `json:"modes"`
	Levels   []choice          `json:"levels"`
	Decks    []choice          `json:"decks"`
	Defaults options           `json:"defaults"`
	MinCards int               `json:"minCards"`
	MaxCards int               `json:"maxCards"`
}

type choice struct {
	Value any    `json:"value"`
	Name  string `json:"name"`
	About string `json:"about,omitempty"`
}

func (s *Server) setup(c *call) error {
	first := settings.Default() // never the host's own settings
	view := setupView{
		Lang: c.lang, Words: c.lang.PageWords(), Solver: !s.config.NoSolver, MinCards: make24.MinCards, MaxCards: make24.MaxCards,
		Decks: []choice{{Value: game.FullDeck, Name: c.lang.Say(locale.DeckFull)}, {Value: game.BeginnerDeck, Name: c.lang.Say(locale.DeckBeginner)}},
		Defaults: options{
			Mode: game.Classic, Level: first.Level, MaxCard: first.MaxCard, Fractions: first.Fractions, FacesTen: first.FacesTen, Unsolvable: first.Unsolvable,
		},
	}
	for _, mode := range game.Modes() {
		view.Modes = append(view.Modes, choice{mode, mode.Name(c.lang), mode.Summary(c.lang)})
	}
	for _, level := range game.Levels() {
		view.Levels = append(view.Levels, choice{Value: level, Name: c.lang.Level(level)})
	}
	return c.reply(view)
}
