package game

import (
	"context"
	"errors"
	"slices"

	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/core/textbook"
)

// Why a merge is refused.
var (
	ErrNoSuchMerge    = errors.New("a merge takes two different piles")
	ErrDivisionByZero = errors.New("division by zero")
)

// Table is the cards as the player has merged them. It is a value: a merge gives a new one.
type Table struct {
	// Piles has a place for each card. It holds the card, the result of a merge, or nil once merged away.
	Piles  [HandSize]*expr.Node
	before *Table
}

// NewTable lays out a hand.
func NewTable(hand Hand) Table {
	var t Table
	for i, card := range hand.Cards {
		t.Piles[i] = expr.Card(card.Value)
	}
	return t
}

// Merge works out first op second, and puts the result in the place of the second.
func (t Table) Merge(first int, op expr.Op, second int) (Table, error) {
	if first == second || !t.Has(first) || !t.Has(second) || !expr.AllOps.Has(op) {
		return t, ErrNoSuchMerge
	}
	merged := Table{Piles: t.Piles, before: &t}
	merged.Piles[first], merged.Piles[second] = nil, expr.Combine(t.Piles[first], op, t.Piles[second])
	if merged.Piles[second].Undefined {
		return t, ErrDivisionByZero
	}
	return merged, nil
}

// Has reports whether there is a pile in this place.
func (t Table) Has(place int) bool { return 0 <= place && place < HandSize && t.Piles[place] != nil }

// CanUndo reports whether any merge has been made.
func (t Table) CanUndo() bool { return t.before != nil }

// Undo returns the table as it was before the last merge.
func (t Table) Undo() Table {
	if t.before == nil {
		return t
	}
	return *t.before
}

// Answer returns the expression that the merges have built, once they have used every card.
func (t Table) Answer() (string, bool) {
	left := t.left()
	return expr.School.Format(left[0]), len(left) == 1
}

func (t Table) left() []*expr.Node {
	return slices.DeleteFunc(t.Piles[:], func(pile *expr.Node) bool { return pile == nil })
}

// canReach uses a textbook solver because a pile may be a fraction, which no card is.
func (t Table) canReach(target int) bool {
	search := textbook.Search{Context: context.Background(), Target: target, Ops: expr.AllOps}
	return search.Recursive(t.left(), 0) != nil
}

// Preview is what an answer amounts to while it is still being typed.
type Preview struct {
	Used  [HandSize]bool
	Value string // as people write it, or "" if there is none yet
}

// Preview reads an unfinished answer.
func (h Hand) Preview(typed string) (preview Preview) {
	numbers, soFar := read.Preview(typed, h.Puzzle.Rules.Faces)
	for _, n := range numbers {
		for i, card := range h.Cards {
			if !preview.Used[i] && n.Equal(expr.Card(card.Value).Value) {
				preview.Used[i] = true
				break
			}
		}
	}
	if soFar != nil && !soFar.Undefined {
		preview.Value = expr.School.FormatValue(soFar.Value)
	}
	return preview
}
