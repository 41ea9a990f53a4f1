package difficulty

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// operand is a number on the table: a card, or the result of an earlier step.
type operand struct {
	value  exact.Number
	isCard bool
}

func (o operand) same(other operand) bool {
	return o.isCard == other.isCard && o.value.Equal(other.value)
}

// step is left op right = result.
type step struct {
	left, right operand
	op          expr.Op
	result      exact.Number
	hasTwin     bool // another card of the same value could have stood in
}

// path is a solution in the order a person works it out.
type path [3]step

// walker tries every step from a hand, depth first.
type walker struct {
	Problem
	target     exact.Number
	noNegative bool
	path       path
	found      func(*path)
}

// eachPath calls visit with every path that solves p and its features, in a fixed order.
// Paths that differ only in which of two equal cards they take count as one.
func eachPath(p Problem, visit func(*path, Vector)) {
	slices.Sort(p.Cards[:])
	var table [4]operand
	for i, card := range p.Cards {
		table[i] = operand{exact.Int(int64(card)), true}
	}
	// With no negative card or target, a path through negative numbers mirrors one through
	// their magnitudes, and that is the one people find. The mirror image may need an addition.
	magnitudesSuffice := p.Cards[0] >= 0 && p.Target >= 0 && p.Ops.Has(expr.Add)
	hand := describeHand(p)
	w := walker{
		Problem:    p,
		target:     exact.Int(int64(p.Target)),
		noNegative: p.Whole || magnitudesSuffice,
		found:      func(solution *path) { visit(solution, hand.describePath(solution)) },
	}
	w.walk(table[:])
}

// walk tries each different pair on the table, where equal cards lie side by side.
func (w *walker) walk(table []operand) {
	repeats := func(i int) bool { return table[i].same(table[i-1]) }
	for i := range table {
		if i > 0 && repeats(i) {
			continue
		}
		for j := i + 1; j < len(table); j++ {
			if j == i+1 || !repeats(j) {
				w.merge(table, i, j)
			}
		}
	}
}

// merge tries each operation on table[i] and table[j].
func (w *walker) merge(table []operand, i, j int) {
	a, b := table[i], table[j]
	var buffer [3]operand
	rest, hasTwin := buffer[:0], false
	for k, other := range table {
		if k != i && k != j {
			rest = append(rest, other)
			hasTwin = hasTwin || other.same(a) || other.same(b)
		}
	}
	x, y := residueOf(a.value), residueOf(b.value)
	for _, op := range expr.Operations {
		if !w.Ops.Has(op) {
			continue
		}
		if w.promising(x.apply(op, y), rest) {
			w.take(step{left: a, right: b, op: op, hasTwin: hasTwin}, rest)
		}
		if !op.Commutes() && w.promising(y.apply(op, x), rest) && !a.value.Equal(b.value) {
			w.take(step{left: b, right: a, op: op, hasTwin: hasTwin}, rest)
		}
	}
}

// promising reports whether a result and the rest of the table might still make the target.
func (w *walker) promising(result residue, rest []operand) bool {
	switch len(rest) {
	case 0:
		return result.mayEqual(int64(w.Target))
	case 1:
		return result.mayMake(residueOf(rest[0].value), int64(w.Target))
	}
	return true
}

// take works out s and, if the rules allow it, goes on with its result and the rest of the table.
func (w *walker) take(s step, rest []operand) {
	result, defined := s.op.Apply(s.left.value, s.right.value)
	if !defined || w.noNegative && result.Sign() < 0 || w.Whole && !result.IsInt() {
		return
	}
	s.result = result
	w.path[len(w.path)-1-len(rest)] = s
	if len(rest) > 0 {
		w.walk(append(rest, operand{value: result}))
	} else if result.Equal(w.target) {
		w.found(&w.path)
	}
}
