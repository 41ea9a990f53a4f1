package tui

import "github.com/make24/make24/internal/locale"

// choice is one row of a form: a label, its present value, and how to step to another.
type choice struct {
	label  locale.Text
	value  string
	change func(step int)
}

// form draws choices, of which the one at *at is chosen.
func (a *model) form(choices []choice, at *int) (rows []line, keys []key) {
	*at = min(*at, len(choices)-1)
	for i, c := range choices {
		step := func(by int) func() {
			return func() {
				*at = i
				c.change(by)
			}
		}
		marker, look := pointer(i == *at)
		rows = append(rows, line{
			{text: a.pad(marker+a.say(c.label), 30), style: look, click: func() { *at = i }},
			{text: "< ", style: look, click: step(-1)},
			{text: a.centre(c.value, 19) + " > ", style: look, click: step(1)},
		})
	}
	return rows, []key{
		arrows("↑ ↓", locale.KeyMove, func(step int) { *at = cycle(*at, step, len(choices)) }, "up", "down"),
		arrows("← →", locale.KeyChange, choices[*at].change, "left", "right"),
		action("", locale.KeyChange, func() { choices[*at].change(1) }, "space"),
	}
}

// next returns the item so many steps from the present one, round and round.
func next[Item comparable](items []Item, present Item, step int) Item {
	for i, item := range items {
		if item == present {
			return items[cycle(i, step, len(items))]
		}
	}
	return items[0]
}
