package tui

import (
	"fmt"
	"strconv"

	"github.com/make24/make24/internal/locale"
)

type menuItem struct {
	label, note string
	do          func()
}

// menu draws a list, of which the item at *at is chosen. A list of up to ten has a digit for each item.
func (a *model) menu(items []menuItem, at *int) (rows []line, keys []key) {
	*at = min(*at, len(items)-1)
	keys = []key{
		arrows("↑ ↓", locale.KeyMove, func(step int) { *at = cycle(*at, step, len(items)) }, "up", "down"),
		action("Enter", locale.KeyChoose, items[*at].do, "enter"),
	}
	labelWidth, noteWidth := 0, 0
	for _, item := range items {
		labelWidth, noteWidth = max(labelWidth, a.textWidth(item.label)), max(noteWidth, a.textWidth(item.note))
	}
	for i, item := range items {
		pick := func() {
			*at = i
			item.do()
		}
		marker, look := pointer(i == *at)
		if len(items) <= 10 {
			digit := strconv.Itoa((i + 1) % 10)
			marker += digit + "  "
			keys = append(keys, action("", locale.KeyChoose, pick, digit))
		}
		label := a.pad(marker+a.pad(item.label, labelWidth)+"  ", 30-noteWidth)
		note := span{text: a.pad(item.note, noteWidth) + " ", style: faint, click: pick}
		if i == *at {
			note.style = look
		}
		rows = append(rows, line{{text: label, style: look, click: pick}, note})
	}
	return rows, keys
}

// scrolled returns as many rows as there is room for, around the chosen one.
func (a *model) scrolled(rows []line, at, room int) []line {
	if len(rows) <= room {
		return rows
	}
	room = max(1, room-1)
	first := max(0, min(at-room/2, len(rows)-room))
	return append(rows[first:first+room], text(faint, fmt.Sprintf("%d/%d", at+1, len(rows))))
}

// pointer marks the chosen row in a way that needs no colour.
func pointer(isChosen bool) (string, style) {
	if isChosen {
		return " > ", chosen
	}
	return "   ", normal
}

// listScreen is a menu under a title, with a sentence about the chosen item if it has one.
type listScreen struct {
	*model
	title string
	items []menuItem
	about []string
	at    int
}

func (l *listScreen) page() page {
	const aboutRows = 3
	rows, keys := l.menu(l.items, &l.at)
	var about []line
	if l.at < len(l.about) {
		about = l.paragraph(strong, l.about[l.at])
	}
	body := append(l.scrolled(rows, l.at, l.height-frameRows-aboutRows), nil)
	return page{title: l.title, body: append(body, padded(about, aboutRows)...), keys: append(keys, l.backKey())}
}
