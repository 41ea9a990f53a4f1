package tui

import (
	"slices"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/store/scores"
)

// settleTime keeps the keys of someone who was still typing when a sprint ended out of the name.
const settleTime = time.Second

type resultScreen struct {
	*roundScreen
	listensFrom time.Time
	name        field
	asking      bool
	problem     error
	rank        int
	board       []scores.Score
	scroll      int
}

func newResultScreen(round *roundScreen) *resultScreen {
	r := &resultScreen{roundScreen: round, name: suggest(round.Profile.Settings().Name)}
	r.name.isName = true
	_, r.asking = r.game.Score()
	if r.game.Options().Mode == game.Sprint {
		r.listensFrom, r.feedback = time.Now().Add(settleTime), game.Feedback{}
	}
	return r
}

func (r *resultScreen) page() page {
	p := page{title: game.BoardName(r.Lang, r.game.Options().Board()), body: r.paragraph(strong, r.game.Outcome(r.Lang))}
	if r.feedback.Kind == game.Right {
		p.body = append(p.body, r.paragraph(good, r.feedback.Say(r.Lang))...)
	}
	p.body = append(p.body, nil)
	switch {
	case time.Now().Before(r.listensFrom):
	case r.asking:
		p.body = append(p.body, append(text(normal, r.say(locale.YourName)+"  "), r.fieldSpans(&r.name, scores.MaxNameWidth+3)...), nil)
		p.field = &r.name
		p.keys = []key{action("Enter", locale.KeySave, r.record, "enter"), action("Esc", locale.KeyDontSave, func() { r.asking, r.problem = false, nil }, "esc")}
	default:
		p.keys = []key{action("Enter", locale.KeyAgain, func() { r.replace(newRoundScreen(r.app, r.dealer)) }, "enter"), r.backKey()}
	}
	if r.problem != nil {
		p.body = append(append(p.body, r.paragraph(bad, r.Lang.Explain(r.problem))...), nil)
	}
	if r.rank > 0 {
		p.body = slices.Concat(p.body, []line{text(strong, game.Place(r.Lang, r.rank))}, r.boardRows(r.board, r.rank), []line{nil})
	}
	r.addSolutions(&p)
	return p
}

func (r *resultScreen) addSolutions(p *page) {
	if len(r.game.Hand().Solutions) == 0 {
		return
	}
	p.body = append(p.body, text(faint, "["+locale.Cards(r.game.Hand().Puzzle.Cards)+"]  "+r.game.SolutionsHeading(r.Lang)))
	others := r.game.OtherSolutions()
	room := max(1, r.height-frameRows-len(p.body))
	hidden := max(0, len(others)-room)
	r.scroll = min(r.scroll, hidden)
	var rows []line
	for _, solution := range others[r.scroll : r.scroll+len(others)-hidden] {
		rows = append(rows, text(normal, locale.Equation(solution)))
	}
	if hidden > 0 {
		rows = append(rows, text(faint, r.say(locale.AndMore, hidden)))
		p.keys = append(p.keys, arrows("↑ ↓", locale.KeyMove, func(step int) { r.scroll = max(0, r.scroll+step) }, "up", "down"))
	}
	p.body = append(p.body, r.block(rows, 0)...)
}

func (r *resultScreen) record() {
	var name string
	if name, r.problem = profile.CleanName(r.name.text()); r.problem != nil {
		return
	}
	r.asking = false
	r.Profile.RememberName(name)
	score, _ := r.game.Score()
	saved := r.Profile.StartRecording(score, name)
	r.inBackground(func() func() {
		rank, err := saved()
		standings, _ := r.Profile.Standings() // if it cannot be read, saving has failed too and says why
		r.Profile.Save()
		return func() { r.rank, r.problem, r.board = rank, err, standings.Top(score.Board) }
	})
}
