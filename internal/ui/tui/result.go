package tui

import (
	"slices"
	"time"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/game"
)

// settleTime keeps the keys of someone who was still typing when a sprint ended out of the name.
const settleTime = time.Second

type resultScreen struct {
	*roundScreen
	listensFrom time.Time
	name        field
	asking      bool
	problem     error
	top         []app.ScoreView // of the board, once the score is on it
	scroll      int
}

func newResultScreen(round *roundScreen) *resultScreen {
	r := &resultScreen{roundScreen: round, name: suggest(round.Profile.Settings().Name)}
	r.name.isName = true
	r.asking = r.round.Result.CanSave
	if r.round.Limit > 0 {
		r.listensFrom, r.feedback = time.Now().Add(settleTime), app.Feedback{}
	}
	return r
}

func (r *resultScreen) page() page {
	result := r.round.Result
	p := page{title: r.title(), body: r.paragraph(strong, result.Outcome)}
	if r.feedback.Kind == game.Right {
		p.body = append(p.body, r.paragraph(good, r.feedback.Text)...)
	}
	p.body = append(p.body, nil)
	switch {
	case time.Now().Before(r.listensFrom):
	case r.asking:
		p.body = append(p.body, append(text(normal, r.say(locale.YourName)+"  "), r.fieldSpans(&r.name, board.MaxNameWidth+3)...), nil)
		p.field = &r.name
		p.keys = []key{action("Enter", locale.KeySave, r.record, "enter"), action("Esc", locale.KeyDontSave, func() { r.asking, r.problem = false, nil }, "esc")}
	default:
		p.keys = []key{action("Enter", locale.KeyAgain, func() { r.replace(newRoundScreen(r.model)) }, "enter"), r.backKey()}
	}
	if r.problem != nil {
		p.body = append(append(p.body, r.paragraph(bad, r.Lang.Explain(r.problem))...), nil)
	}
	if result.Rank > 0 {
		p.body = slices.Concat(p.body, []line{text(strong, result.Place)}, r.boardRows(r.top, result.Rank), []line{nil})
	}
	r.addSolutions(&p)
	return p
}

func (r *resultScreen) addSolutions(p *page) {
	if r.round.Result.Heading == "" {
		return
	}
	p.body = append(p.body, text(faint, "["+locale.Cards(r.round.Values())+"]  "+r.round.Result.Heading))
	others := r.round.Result.Solutions
	room := max(1, r.height-frameRows-len(p.body))
	hidden := max(0, len(others)-room)
	r.scroll = min(r.scroll, hidden)
	var rows []line
	for _, solution := range others[r.scroll : r.scroll+len(others)-hidden] {
		rows = append(rows, text(normal, solution.Equation))
	}
	if hidden > 0 {
		rows = append(rows, text(faint, r.say(locale.AndMore, hidden)))
		p.keys = append(p.keys, arrows("↑ ↓", locale.KeyMove, func(step int) { r.scroll = max(0, r.scroll+step) }, "up", "down"))
	}
	p.body = append(p.body, r.block(rows, 0)...)
}

func (r *resultScreen) record() {
	name, err := board.CleanName(r.name.text())
	r.problem = err
	if err != nil {
		return
	}
	r.asking = false
	r.Profile.RememberName(name)
	deal, lang, saved := r.round.Deal, r.Lang, make(chan error, 1)
	r.saving.Go(func() { saved <- r.session.Save(deal, name) })
	r.inBackground(func() func() {
		err := <-saved
		boards, _ := r.App.Boards(lang) // if they cannot be read, saving has failed too and says why
		r.Profile.Save()
		return func() {
			r.problem, r.top = err, boards.Top(r.Options.Board())
			if round := r.session.View(lang); round.Round != nil && round.Deal == deal {
				r.round = round
			}
		}
	})
}
