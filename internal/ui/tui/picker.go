package tui

import (
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

// picker is a merge in the making: card, operator, card.
type picker struct {
	at             int // the place that the arrow keys point to
	first          int
	op             expr.Op
	hasCard, hasOp bool
}

func (p *picker) holds(place int) bool { return p.hasCard && p.first == place }

func (p *picker) release() { p.hasCard, p.hasOp = false, false }

func (p *picker) guidance() locale.Text {
	switch {
	case p.hasOp:
		return locale.PickSecond
	case p.hasCard:
		return locale.PickOperator
	}
	return locale.HowToAnswer
}

// operatorPresses lists the keys for each operation, those of a Chinese input method included.
var operatorPresses = [...][]string{
	expr.Add: {"+", "＋"}, expr.Sub: {"-", "－"}, expr.Mul: {"*", "x", "×"}, expr.Div: {"/", "÷", "、"},
}

func (r *roundScreen) pickerKeys() []key {
	keys := []key{
		arrows("← →", locale.KeyMove, r.point, "left", "right"),
		action("Enter", locale.KeyPick, func() { r.pickCard(r.picker.at) }, "enter", "space"),
		action("Backspace", locale.KeyUndo, r.undo, "backspace", "ctrl+h", "ctrl+z"),
	}
	// With nothing picked or merged, a minus sign starts a typed answer.
	if r.picker.hasCard || r.round.Table.CanUndo {
		for _, op := range expr.Operations {
			keys = append(keys, action("", locale.KeyPick, func() { r.pickOperator(op) }, operatorPresses[op]...))
		}
	}
	return keys
}

// point moves to the next place that has a pile.
func (r *roundScreen) point(step int) {
	r.picker.at = cycle(r.picker.at, step, len(r.round.Table.Cards))
	if !r.round.Table.Has(r.picker.at) {
		r.point(step)
	}
}

func (r *roundScreen) pickCard(place int) {
	p := &r.picker
	r.answer.clear()
	if !r.round.Table.Has(place) {
		return
	}
	p.at, r.feedback = place, app.Feedback{}
	switch {
	case p.holds(place):
		p.release()
	case !p.hasOp:
		p.first, p.hasCard = place, true
	default:
		p.release()
		r.play(game.MergeMove(p.first, p.op, place))
	}
}

// pickOperator takes the card that is pointed at if none is held, which is how one merge leads into the next.
func (r *roundScreen) pickOperator(op expr.Op) {
	p := &r.picker
	if !p.hasCard {
		r.pickCard(p.at)
	}
	p.op, p.hasOp = op, true
	if p.holds(p.at) {
		r.point(1)
	}
}

func (r *roundScreen) undo() {
	r.feedback = app.Feedback{}
	if !r.picker.hasCard {
		r.play(game.Move{Do: game.Undo})
	}
	r.picker.release()
}

func (r *roundScreen) pointerRow() line {
	if r.isTyping() {
		return line{}
	}
	count := len(r.round.Table.Cards)
	width := r.cardWidth(count)
	return text(strong, r.pad(spaces(r.picker.at*(width+cardGap))+r.centre("^^^", width), count*(width+cardGap)-cardGap))
}

func (r *roundScreen) operatorRow() (row line) {
	for i, op := range expr.Operations {
		look := bar
		if r.picker.hasOp && r.picker.op == op {
			look = chosen
		}
		if i > 0 {
			row = append(row, span{text: spaces(2)})
		}
		row = append(row, span{text: "[  " + r.pad(expr.School.Symbol(op), 3) + "]", style: look, click: func() { r.pickOperator(op) }})
	}
	return row
}
