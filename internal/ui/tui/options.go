package tui

import (
	"slices"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// optionsScreen sets up a game.
type optionsScreen struct {
	*model
	at int
}

func (s *optionsScreen) page() page {
	o := &s.Options
	rules := o.Mode.Rules()
	choices := []choice{{locale.OptionMode, s.say(rules.Name), func(step int) { o.Mode = game.Mode(next(game.ModeNames(), string(o.Mode), step)) }}}
	for _, field := range deck.FieldsFor(rules.Use) {
		choices = append(choices, choice{field.Label, field.Shown(s.Lang, o.Deck), func(step int) {
			field.Step(&o.Deck, step)
			s.Profile.RememberDeck(o.Deck)
			s.save()
		}})
	}
	rows, keys := s.form(choices, &s.at)
	start := func() { s.open(newRoundScreen(s.model)) }
	return page{
		title: s.say(locale.MenuPlay),
		body: slices.Concat(s.paragraph(strong, s.say(rules.About)), []line{nil}, padded(rows, 7),
			[]line{{{text: "[ Enter: " + s.say(locale.KeyStart) + " ]", style: strong, click: start}}}),
		keys: append(keys, action("Enter", locale.KeyStart, start, "enter"), s.backKey()),
	}
}
