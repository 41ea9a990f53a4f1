package tui

import (
	"slices"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

// optionsScreen sets up a game.
type optionsScreen struct {
	*app
	at int
}

func (s *optionsScreen) page() page {
	o := &s.Options
	toggle := func(label locale.Text, option *bool) choice {
		return choice{label, s.say(locale.YesNo(*option)), func(int) { *option = !*option }}
	}
	deck := locale.DeckFull
	if o.MaxCard == game.BeginnerDeck {
		deck = locale.DeckBeginner
	}
	choices := []choice{
		{locale.OptionMode, o.Mode.Name(s.Lang), func(step int) { o.Mode = next(game.Modes(), o.Mode, step) }},
		{locale.OptionLevel, s.Lang.Level(o.Level), func(step int) { o.Level = next(game.Levels(), o.Level, step) }},
		{locale.OptionDeck, s.say(deck), func(step int) { o.MaxCard = next([]int{game.FullDeck, game.BeginnerDeck}, o.MaxCard, step) }},
		toggle(locale.OptionFractions, &o.Fractions),
		toggle(locale.OptionFacesTen, &o.FacesTen),
	}
	if o.Mode == game.Practice {
		choices = append(choices, toggle(locale.OptionUnsolvable, &o.Unsolvable))
	}
	for i, c := range choices {
		choices[i].change = func(step int) {
			c.change(step)
			s.Profile.Remember(*o)
			s.save()
		}
	}
	rows, keys := s.form(choices, &s.at)
	start := func() { s.open(newRoundScreen(s.app, game.NewDealer(*o, &s.solver, s.Random))) }
	return page{
		title: s.say(locale.MenuPlay),
		body: slices.Concat(s.paragraph(strong, o.Mode.Summary(s.Lang)), []line{nil}, padded(rows, 7),
			[]line{{{text: "[ Enter: " + s.say(locale.KeyStart) + " ]", style: strong, click: start}}}),
		keys: append(keys, action("Enter", locale.KeyStart, start, "enter"), s.backKey()),
	}
}
