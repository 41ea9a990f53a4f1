package tui

import (
	"slices"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/settings"
)

var languages = []locale.Lang{locale.Chinese, locale.English}

// languageScreen speaks both languages, since it cannot know yet which the player reads.
type languageScreen struct {
	*model
	dontAsk bool
}

func both(text locale.Text) string {
	return locale.Chinese.Say(text) + " / " + locale.English.Say(text)
}

func (l *languageScreen) page() page {
	var items []menuItem
	for _, lang := range languages {
		items = append(items, menuItem{label: lang.Say(locale.LanguageName), do: func() {
			l.Lang = lang
			l.change(func(s *settings.Settings) { s.Language, s.AskLanguage = string(lang), !l.dontAsk })
			l.back()
		}})
	}
	at := slices.Index(languages, l.Lang)
	rows, keys := l.menu(items, &at)
	keys[0] = arrows("↑ ↓", locale.KeyMove, func(step int) { l.Lang = next(languages, l.Lang, step) }, "up", "down")
	toggle := func() { l.dontAsk = !l.dontAsk }
	box := "[ ] "
	if l.dontAsk {
		box = "[x] "
	}
	return page{
		title: both(locale.Language),
		body:  slices.Concat([]line{text(strong, both(locale.Language)), nil}, rows, []line{nil, {{text: box + both(locale.DontAskAgain), click: toggle}}}),
		keys:  append(keys, action(l.say(locale.KeySpace), locale.DontAskAgain, toggle, "space"), action("Esc", locale.KeyLater, l.back, "esc")),
	}
}
