package tui

import (
	"strconv"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
)

type menuScreen struct {
	*model
	at      int
	browser *browserScreen
}

type menuItem struct {
	label string
	do    func()
}

func (m *menuScreen) page() page {
	items := []menuItem{
		{m.say(locale.MenuPlay), func() { m.open(&optionsScreen{model: m.model}) }},
		{m.say(locale.MenuSolve), func() { m.open(newSolveScreen(m.model, nil)) }},
		{m.say(locale.MenuWatch), func() { m.open(newWatchScreen(m.model)) }},
		{m.say(locale.MenuBoards), func() { m.open(newBoardsScreen(m.model)) }},
		{m.say(locale.MenuBrowser), func() { m.open(m.browser) }},
		{m.say(locale.MenuSettings), func() { m.open(&settingsScreen{model: m.model}) }},
		{m.say(locale.MenuQuit), m.quit},
	}
	rows, keys := m.menu(items, &m.at)
	var body []line
	if m.height >= len(items)+cardHeight+frameRows+2 {
		var faces []face
		for i, rank := range [...]int{3, 3, 8, 8} {
			faces = append(faces, m.cardFace(deck.Usual().Card(rank, deck.Suits[i]), wideCard))
		}
		body = append(m.cardRows(faces), nil)
	}
	body = append(append(body, text(strong, m.say(locale.Tagline)), nil), rows...)
	// One Esc too many should not close the game, so the first only points at Quit.
	leave := func() {
		if m.at == len(items)-1 {
			m.quit()
		}
		m.at = len(items) - 1
	}
	return page{body: body, keys: append(keys, action("Esc", locale.MenuQuit, leave, "esc"), action("", locale.MenuQuit, m.quit, "q"))}
}

// menu draws a numbered list, of which the item at *at is chosen.
func (a *model) menu(items []menuItem, at *int) (rows []line, keys []key) {
	keys = []key{
		arrows("↑ ↓", locale.KeyMove, func(step int) { *at = cycle(*at, step, len(items)) }, "up", "down"),
		action("Enter", locale.KeyChoose, items[*at].do, "enter"),
	}
	for i, item := range items {
		number := strconv.Itoa(i + 1)
		pick := func() {
			*at = i
			item.do()
		}
		marker, look := pointer(i == *at)
		rows = append(rows, line{{text: a.pad(marker+number+"  "+item.label, 30), style: look, click: pick}})
		keys = append(keys, action("", locale.KeyChoose, pick, number))
	}
	return rows, keys
}

// pointer marks the chosen row in a way that needs no colour.
func pointer(isChosen bool) (string, style) {
	if isChosen {
		return " > ", chosen
	}
	return "   ", normal
}
