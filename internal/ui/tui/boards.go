package tui

import (
	"fmt"
	"slices"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/scores"
)

// boardsScreen shows the rules and one board at a time.
type boardsScreen struct {
	*app
	standings *scores.Standings // nil until read
	problem   error
	at        int
}

func newBoardsScreen(a *app) *boardsScreen {
	b := &boardsScreen{app: a}
	a.inBackground(func() func() {
		standings, err := a.Profile.Standings()
		return func() {
			b.standings, b.problem = &standings, err
			b.at = max(0, slices.IndexFunc(standings.Tables, func(t scores.Table) bool { return t.Board == a.Options.Board() }))
		}
	})
	return b
}

func (b *boardsScreen) page() page {
	p := page{title: b.say(locale.MenuBoards), top: true, body: append(b.block(b.paragraph(normal, b.say(locale.RulesText)), 0), nil, nil)}
	switch {
	case b.standings == nil:
	case b.problem != nil:
		p.body = append(p.body, b.paragraph(bad, b.Lang.Explain(b.problem))...)
	case len(b.standings.Tables) == 0:
		p.body = append(p.body, text(faint, b.say(locale.NoScores)))
	default:
		count, table := len(b.standings.Tables), b.standings.Tables[b.at]
		heading := game.BoardName(b.Lang, table.Board)
		if count > 1 {
			heading += fmt.Sprintf("  (%d/%d)", b.at+1, count)
			p.keys = append(p.keys, arrows("← →", locale.KeyOtherBoard, func(step int) { b.at = cycle(b.at, step, count) }, "left", "right"))
		}
		p.body = slices.Concat(p.body, b.paragraph(strong, heading), []line{nil}, b.boardRows(table.Scores, 0))
	}
	if b.standings != nil && b.standings.BadSeals > 0 {
		p.body = slices.Concat(p.body, []line{nil}, b.paragraph(bad, b.Lang.Count(b.standings.BadSeals, locale.OneBadSeal, locale.ManyBadSeals)))
	}
	p.keys = append(p.keys, b.backKey())
	return p
}

// boardRows draws a board, pointing at the score with the given rank.
func (a *app) boardRows(board []scores.Score, rank int) (rows []line) {
	for i, score := range board {
		marker, look := pointer(i+1 == rank)
		figure := game.ScoreText(a.Lang, score)
		rows = append(rows, text(look, fmt.Sprintf("%s%d  %s%s%s  %s ",
			marker, i+1, a.pad(score.Name, scores.MaxNameWidth), spaces(11-a.textWidth(figure)), figure, score.At.Local().Format(time.DateOnly))))
	}
	return rows
}
