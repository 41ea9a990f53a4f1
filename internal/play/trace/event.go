package trace

import (
	"slices"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/textbook"
)

// Event is one thing that the solver did.
type Event struct {
	textbook.Event
	Positions int // tried so far
}

// Keep returns a copy that stays valid after the solver moves on.
func (e Event) Keep() Event {
	e.Hand = slices.Clone(e.Hand)
	return e
}

// Opens reports whether the event starts a branch.
func (e Event) Opens() bool { return e.Kind == textbook.Move || e.Kind == textbook.Order }

// Closes reports whether the event ends a branch that failed.
func (e Event) Closes() bool { return e.Kind == textbook.Return || e.Kind == textbook.Undo }

// Equation returns the move or candidate as people write it, or "" if the event has none.
func (e Event) Equation() string {
	switch {
	case e.Number == nil:
		return ""
	case e.isWholeExpression():
		return expr.School.Format(e.Number) + " = " + expr.School.FormatValue(e.Number.Value)
	}
	return expr.School.FormatStep(e.Number)
}

func (e Event) isWholeExpression() bool {
	return e.Kind == textbook.Candidate || e.Kind == textbook.Found
}

// HandText returns the hand as people write it: [3 1/2 4].
func (e Event) HandText() string { return "[" + strings.Join(e.values(expr.School), " ") + "]" }

func (e Event) values(notation *expr.Notation) (values []string) {
	for _, n := range e.Hand {
		values = append(values, notation.FormatValue(n.Value))
	}
	return values
}

// Object is an event in JSON.
type Object struct {
	Event      textbook.Kind `json:"event"`
	Depth      int           `json:"depth"`
	Method     string        `json:"method,omitempty"`
	Target     *int          `json:"target,omitempty"`
	Status     Status        `json:"status,omitempty"`
	Expression string        `json:"expression,omitempty"`
	Value      string        `json:"value,omitempty"`
	Hand       []string      `json:"hand,omitempty"`
	Positions  int           `json:"positions"`
}

// Object returns the event's JSON form.
func (e Event) Object() Object {
	object := Object{Event: e.Kind, Depth: e.Depth, Hand: e.values(expr.ASCII), Positions: e.Positions}
	if e.Number != nil {
		object.Expression, object.Value = expr.ASCII.FormatMove(e.Number), e.Number.Value.String()
	}
	if e.isWholeExpression() {
		object.Expression = expr.ASCII.Format(e.Number)
	}
	return object
}

// StartObject returns the object that comes before the first event.
func StartObject(method string, p make24.Puzzle) Object {
	start := Object{Event: "start", Method: method, Target: &p.Target}
	for _, card := range p.Cards {
		start.Hand = append(start.Hand, expr.Card(card).Value.String())
	}
	return start
}
