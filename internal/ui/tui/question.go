package tui

import (
	"slices"

	"github.com/make24/make24/internal/locale"
)

// questionScreen asks before something is lost. Keeping it comes first, so that no repeated key can lose it.
type questionScreen struct {
	*model
	question  string
	keep, end locale.Text
	onEnd     func()
	at        int
}

func (q *questionScreen) page() page {
	rows, keys := q.menu([]menuItem{
		{q.say(q.keep), q.back},
		{q.say(q.end), func() { q.back(); q.onEnd() }},
	}, &q.at)
	return page{body: slices.Concat(q.paragraph(strong, q.question), []line{nil}, rows), keys: append(keys, q.backKey())}
}
