package tui

import (
	"fmt"
	"slices"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/sound"
	"github.com/make24/make24/internal/play/game"
)

// messageRows is the room kept for feedback and hints, so that the cards stay put.
const messageRows = 5

type roundScreen struct {
	*model
	round    app.RoundView // as of the last key or tick
	problem  error         // why it could not be dealt
	answer   field
	picker   picker
	feedback app.Feedback // until the player goes on
}

func newRoundScreen(a *model) *roundScreen {
	r := &roundScreen{model: a, round: app.RoundView{Phase: game.Ready}}
	r.answer.onEdit = func() { r.picker.release() }
	return r
}

func (r *roundScreen) title() string { return game.BoardName(r.Lang, r.Options.Board()) }

func (r *roundScreen) page() page {
	if r.round.Phase == game.Ready {
		return r.readyPage()
	}
	faces, preview := r.faces()
	value := ""
	if preview.Value != "" {
		value = " = " + preview.Value
	}
	input := slices.Concat(line{{text: spaces(10)}}, r.fieldSpans(&r.answer, 32), line{{text: r.pad(value, 10), style: strong}})
	return page{
		title: r.title(), onTick: r.refresh, field: &r.answer, keys: r.keys(),
		body: slices.Concat([]line{r.status(r.round.Round), nil}, r.cardRows(faces),
			[]line{r.pointerRow(), r.operatorRow(), nil, input, nil}, padded(r.messages(), messageRows)),
	}
}

// readyPage shows the backs of cards that are not dealt yet, so there is nothing to peek at.
func (r *roundScreen) readyPage() page {
	back, rules := backFace(r.cardWidth(r.Options.Deck.Cards)), r.Options.Mode.Rules()
	back.click = r.start
	prompt := []line{nil, nil, text(strong, r.say(locale.PressToStart))}
	if r.problem != nil {
		prompt = append(prompt, r.paragraph(bad, r.Lang.Explain(r.problem))...)
	}
	status := r.status(&app.Round{HasClock: rules.Clock, Limit: rules.Limit.Milliseconds(), PassesLeft: rules.Passes})
	return page{
		title: r.title(), keys: []key{action("Enter", locale.KeyStart, r.start, "enter", "space"), r.backKey()},
		body: slices.Concat([]line{status, nil}, r.cardRows(slices.Repeat([]face{back}, r.Options.Deck.Cards)), padded(prompt, 5+messageRows)),
	}
}

func (r *roundScreen) start() {
	r.problem = r.session.Start(r.Options)
	if r.problem == nil {
		r.refresh()
	}
}

func (r *roundScreen) status(round *app.Round) line {
	status := line{}
	switch {
	case round.Limit > 0:
		left := (round.Limit - round.Elapsed + 999) / 1000
		status = line{
			{text: fmt.Sprintf("%d:%02d", left/60, left%60), style: strong},
			{text: "   " + r.say(locale.SprintStatus, round.Solved, round.PassesLeft)},
		}
	case round.HasClock:
		status = text(strong, r.say(locale.SecondsShort, fmt.Sprintf("%.1f", float64(round.Elapsed)/1000)))
	}
	if round.OffBoard {
		status = append(status, span{text: "   " + r.say(locale.HadHelp), style: faint})
	}
	return status
}

// faces shows the piles, with those that the typed text uses dimmed. If the text is no expression of the piles, it
// starts again from the dealt cards, and so does the table.
func (r *roundScreen) faces() ([]face, game.Preview) {
	faces := r.tableFaces(r.round.Table)
	preview, isOfPiles := r.round.Table.Preview(r.answer.text())
	if !isOfPiles || !r.round.Table.CanUndo {
		preview, _ = r.session.Preview(r.answer.text()) // there is a round
		faces = r.handFaces(r.round.Table.Cards)
	}
	for i := range faces {
		switch {
		case r.picker.holds(i):
			faces[i].style = chosen
		case preview.Used[i]:
			faces[i].style = cardUsed
		}
		faces[i].click = func() { r.pickCard(i) }
	}
	return faces, preview
}

func (r *roundScreen) isTyping() bool { return len(r.answer.runes) > 0 }

func (r *roundScreen) messages() []line {
	look := good
	if r.feedback.Setback {
		look = bad
	}
	lines := r.paragraph(look, r.feedback.Text)
	for _, hint := range r.round.Hints {
		lines = append(lines, r.paragraph(strong, hint)...)
	}
	if len(lines) == 0 {
		return r.paragraph(faint, r.say(r.picker.guidance()))
	}
	return lines
}

// keys uses Ctrl for whatever could spoil a round, so that no slip in typing can.
func (r *roundScreen) keys() []key {
	do := func(action game.Action) func() { return func() { r.play(game.Move{Do: action}) } }
	keys := r.pickerKeys()
	if r.isTyping() {
		keys = []key{action("Enter", locale.KeyCheck, func() { r.play(game.Move{Do: game.Answer, Text: r.answer.text()}) }, "enter")}
	}
	keys = append(keys, action("Ctrl+T", locale.KeyHint, do(game.Hint), "ctrl+t"), action("Ctrl+R", locale.KeyReveal, do(game.Reveal), "ctrl+r"))
	switch {
	case r.round.HasPasses:
		keys = append(keys, action("Ctrl+N", locale.KeyPass, do(game.Pass), "ctrl+n"))
	case r.round.CanClaim:
		keys = append(keys, action("Ctrl+N", locale.KeyNoSolution, do(game.NoSolution), "ctrl+n"))
	}
	return append(keys, action("Ctrl+O", locale.KeyOtherHand, func() { r.open(newSolveScreen(r.model, r.round.Round)) }, "ctrl+o"), r.backKey())
}

// play shows, and sounds, what came of a move.
func (r *roundScreen) play(move game.Move) {
	deal := r.round.Deal
	_ = r.session.Play(deal, move) // the keys make only moves that exist
	r.round = r.session.View(r.Lang)
	r.feedback = r.round.Feedback
	switch {
	case r.feedback.Setback:
		r.speakers.Play(sound.Wrong)
	case r.feedback.Kind == game.Right:
		r.speakers.Play(sound.Right)
	}
	if r.round.Deal != deal {
		r.answer.clear()
		r.picker = picker{}
	}
	r.refresh()
}

// refresh moves the clock on, and leaves a round that is over.
func (r *roundScreen) refresh() {
	r.round = r.session.View(r.Lang)
	if r.round.Phase == game.Over {
		r.replace(newResultScreen(r))
	}
}
