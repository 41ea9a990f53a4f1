package app

import (
	"context"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// Setup is what the pages need before they can draw: their words, and what there is to choose from.
// It is the same for every visitor who speaks a language.
type Setup struct {
	Lang      locale.Lang            `json:"lang"`
	Words     map[string]string      `json:"words"`
	Solver    bool                   `json:"solver"`
	Modes     []modeView             `json:"modes"`
	Forms     map[string][]fieldView `json:"forms"` // the deck options of each mode, of "race" and of "paper"
	Races     raceSetup              `json:"races"`
	Usual     deck.Options           `json:"usual"`
	MinCards  int                    `json:"minCards"`
	MaxCards  int                    `json:"maxCards"`
	MaxImport int                    `json:"maxImport"` // in bytes
}

type modeView struct {
	Value   game.Mode `json:"value"`
	Name    string    `json:"name"`
	About   string    `json:"about"`
	HasForm bool      `json:"hasForm"` // its hands are dealt by the player's options
}

type fieldView struct {
	Key      string       `json:"key"`
	Label    string       `json:"label"`
	Choices  []choiceView `json:"choices,omitempty"`
	IsSwitch bool         `json:"isSwitch,omitempty"`
	Upfront  bool         `json:"upfront,omitempty"`
	MootWith deck.Setting `json:"mootWith,omitzero"`
}

type choiceView struct {
	Value any    `json:"value"`
	Name  string `json:"name"`
}

func (a *App) setup(_ context.Context, caller *Caller, _ struct{}) (Setup, error) {
	lang := caller.Lang
	setup := Setup{
		Lang: lang, Words: lang.PageWords(), Solver: !a.config.NoSolver, Usual: deck.Usual(), MinCards: make24.MinCards, MaxCards: make24.MaxCards, MaxImport: MaxImport,
		Forms: map[string][]fieldView{"race": viewForm(lang, deck.ForRaces), "paper": viewForm(lang, deck.ForPaper), "own": rulesForm(lang)},
	}
	setup.Races = a.raceSetup(lang)
	for _, rules := range game.Modes {
		setup.Modes = append(setup.Modes, modeView{rules.Mode, lang.Say(rules.Name), lang.Say(rules.About), rules.Use&deck.ForPlay != 0})
		setup.Forms[string(rules.Mode)] = viewForm(lang, rules.Use)
	}
	return setup, nil
}

func viewForm(lang locale.Lang, use deck.Use) []fieldView {
	form := []fieldView{} // a mode with no options still has a list
	for _, field := range deck.FieldsFor(use) {
		view := fieldView{Key: field.Key, Label: lang.Say(field.Label), IsSwitch: field.IsSwitch, Upfront: field.Upfront&use != 0, MootWith: field.MootWith}
		for _, choice := range field.Choices {
			view.Choices = append(view.Choices, choiceView{choice.Value, lang.Say(choice.Name)})
		}
		form = append(form, view)
	}
	return form
}
