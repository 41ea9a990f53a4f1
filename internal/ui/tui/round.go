package tui

import (
	"fmt"
	"slices"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/sound"
	"github.com/make24/make24/internal/play/game"
)

// messageRows is the room kept for feedback and hints, so that the cards stay put.
const messageRows = 5

type roundScreen struct {
	*app
	dealer   *game.Dealer
	game     *game.Game
	answer   field
	picker   picker
	feedback game.Feedback
}

func newRoundScreen(a *app, dealer *game.Dealer) *roundScreen {
	r := &roundScreen{app: a, dealer: dealer, game: game.New(dealer, time.Now)}
	r.answer.onEdit = func() { r.picker.release() }
	return r
}

func (r *roundScreen) page() page {
	p := page{title: game.BoardName(r.Lang, r.game.Options().Board()), onTick: r.leaveIfOver}
	if r.game.Phase() == game.Ready {
		back := backFace()
		back.click = r.game.Start
		p.body = slices.Concat([]line{r.status(), nil}, r.cardRows([game.HandSize]face{back, back, back, back}),
			padded([]line{nil, nil, text(strong, r.say(locale.PressToStart))}, 5+messageRows))
		p.keys = []key{action("Enter", locale.KeyStart, r.game.Start, "enter", "space"), r.backKey()}
		return p
	}
	preview := r.game.Hand().Preview(r.answer.text())
	value := ""
	if preview.Value != "" {
		value = " = " + preview.Value
	}
	input := slices.Concat(line{{text: spaces(10)}}, r.fieldSpans(&r.answer, 32), line{{text: r.pad(value, 10), style: strong}})
	p.body = slices.Concat([]line{r.status(), nil}, r.cardRows(r.faces(preview)),
		[]line{r.pointerRow(), r.operatorRow(), nil, input, nil}, padded(r.messages(), messageRows))
	p.field, p.keys = &r.answer, r.keys()
	return p
}

func (r *roundScreen) status() line {
	var status line
	switch r.game.Options().Mode {
	case game.Practice:
		return line{}
	case game.Classic:
		status = text(strong, r.say(locale.SecondsShort, fmt.Sprintf("%.1f", r.game.Elapsed().Seconds())))
	case game.Sprint:
		left := int((r.game.Remaining() + time.Second - 1) / time.Second)
		status = line{
			{text: fmt.Sprintf("%d:%02d", left/60, left%60), style: strong},
			{text: "   " + r.say(locale.SprintStatus, r.game.Solved(), r.game.PassesLeft())},
		}
	}
	if r.game.Assisted() {
		status = append(status, span{text: "   " + r.say(locale.HadHelp), style: faint})
	}
	return status
}

// faces shows the dealt cards while an answer is being typed, and the merged piles otherwise.
func (r *roundScreen) faces(preview game.Preview) (faces [game.HandSize]face) {
	for i, pile := range r.game.Table().Piles {
		switch faces[i] = r.cardFace(r.game.Hand().Cards[i]); {
		case preview.Used[i]:
			faces[i].style = cardUsed
		case r.isTyping():
		case pile == nil:
			faces[i] = face{}
		case pile.Left != nil:
			faces[i] = r.pileFace(pile)
		}
		if r.picker.holds(i) {
			faces[i].style = chosen
		}
		faces[i].click = func() { r.pickCard(i) }
	}
	return faces
}

func (r *roundScreen) isTyping() bool { return len(r.answer.runes) > 0 }

func (r *roundScreen) messages() []line {
	look := good
	if r.feedback.IsSetback() {
		look = bad
	}
	lines := r.paragraph(look, r.feedback.Say(r.Lang))
	for _, hint := range r.game.Hints(r.Lang) {
		lines = append(lines, r.paragraph(strong, hint)...)
	}
	if len(lines) == 0 {
		return r.paragraph(faint, r.say(r.picker.guidance()))
	}
	return lines
}

// keys uses Ctrl for whatever could spoil a round, so that no slip in typing can.
func (r *roundScreen) keys() []key {
	keys := r.pickerKeys()
	if r.isTyping() {
		keys = []key{action("Enter", locale.KeyCheck, func() { r.play(r.game.Answer(r.answer.text())) }, "enter")}
	}
	keys = append(keys,
		action("Ctrl+T", locale.KeyHint, r.game.Hint, "ctrl+t"),
		action("Ctrl+R", locale.KeyReveal, func() { r.game.Reveal(); r.leaveIfOver() }, "ctrl+r"))
	switch options := r.game.Options(); {
	case options.Mode == game.Sprint:
		keys = append(keys, action("Ctrl+N", locale.KeyPass, func() { r.play(r.game.Pass()) }, "ctrl+n"))
	case options.Mode == game.Practice && options.Unsolvable:
		keys = append(keys, action("Ctrl+N", locale.KeyNoSolution, func() { r.play(r.game.Answer(r.say(locale.KeyNoSolution))) }, "ctrl+n"))
	}
	return append(keys, action("Ctrl+O", locale.KeyOtherHand, func() { r.open(newSolveScreen(r.app, r.game)) }, "ctrl+o"), r.backKey())
}

// play shows, and sounds, what came of a move.
func (r *roundScreen) play(feedback game.Feedback) {
	r.feedback = feedback
	switch {
	case feedback.IsSetback():
		r.speakers.Play(sound.Wrong)
	case feedback.Kind == game.Right:
		r.speakers.Play(sound.Right)
		fallthrough
	case feedback.Kind == game.Passed:
		r.answer.clear()
		r.picker = picker{}
	}
	r.leaveIfOver()
}

func (r *roundScreen) leaveIfOver() {
	if r.game.Phase() == game.Over {
		r.replace(newResultScreen(r))
	}
}
