package search

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// stepRules says which steps a search may take.
type stepRules struct {
	ops        expr.OpSet
	noFraction bool
	noNegative bool
}

func rulesFor(p Problem) stepRules {
	// When no card or target is negative, no step need be: replace each value by its magnitude,
	// and a sum or difference stays a sum or difference. That nearly halves every table.
	// It can turn a subtraction into an addition, so it holds only where adding is allowed.
	magnitudesSuffice := p.Target >= 0 && slices.Min(p.Cards) >= 0 && p.Ops.Has(expr.Add)
	return stepRules{ops: p.Ops, noFraction: p.Whole, noNegative: p.Whole || magnitudesSuffice}
}

func (r stepRules) wholeOnly() stepRules {
	r.noFraction, r.noNegative = true, true
	return r
}

// allows reports whether value may be the result of a step.
func (r stepRules) allows(value exact.Number) bool {
	return (!r.noNegative || value.Sign() >= 0) && (!r.noFraction || value.IsInt())
}

// A move is an operation with the order of its operands: a op b or, if swapped, b op a.
type move struct {
	op      expr.Op
	swapped bool
}

var moves = [...]move{
	{expr.Add, false}, {expr.Sub, false}, {expr.Sub, true},
	{expr.Mul, false}, {expr.Div, false}, {expr.Div, true},
}

func (m move) apply(a, b exact.Number) (exact.Number, bool) {
	if m.swapped {
		a, b = b, a
	}
	return m.op.Apply(a, b)
}

// undo returns the one a for which the move on a and b gives result. Where every a
// would do, as in a × 0 = 0, it returns false: see zeroProducts.
func (m move) undo(result, b exact.Number) (exact.Number, bool) {
	switch {
	case m.op == expr.Add:
		return result.Sub(b), true
	case m.op == expr.Sub && m.swapped:
		return b.Sub(result), true
	case m.op == expr.Sub:
		return result.Add(b), true
	case b.IsZero():
		return exact.Number{}, false
	case m.op == expr.Mul:
		return result.Div(b), true
	case m.swapped:
		return expr.Div.Apply(b, result)
	}
	return result.Mul(b), true
}
