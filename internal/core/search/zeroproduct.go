package search

import "github.com/make24/make24/internal/core/expr"

// zeroProducts visits the solutions in which the central operation lies inside the x of 0 × x or 0 ÷ x.
// There any value will do, which no table of needs can list. It looks only at solutions with
// at most limit cards outside x.
func (s *searcher) zeroProducts(hand cardSet, limit int, visit func(form) bool) bool {
	for size := 1; size <= min(limit, hand.size()-reach(hand.size())-1); size++ {
		for outside := range s.picks(hand, size) {
			for zero := range s.parts(outside) {
				if !s.zeroProductsOf(outside&^zero, zero, hand&^outside, visit) {
					return false
				}
			}
		}
	}
	return s.budget.ok()
}

// zeroProductsOf visits the solutions where one set of cards makes 0 and multiplies or is divided by whatever another makes.
func (s *searcher) zeroProductsOf(above, zero, arbitrary cardSet, visit func(form) bool) bool {
	// Asking the smaller table first often spares building the larger.
	if zero.size() <= above.size() && s.makes(zero).zero < 0 || s.needs(above).zero < 0 || s.makes(zero).zero < 0 {
		return true
	}
	needs := part{above, s.needs(above)}
	for _, zeroForm := range s.formsOf(s.made(zero), s.makes(zero).zero) {
		for _, op := range [...]expr.Op{expr.Mul, expr.Div} {
			if !s.rules.ops.Has(op) {
				continue
			}
			more := true
			s.everyForm(arbitrary, func(x form) bool {
				value, defined := op.Apply(zeroForm.node.Value, x.node.Value)
				if !defined {
					return true
				}
				more = s.extendToTarget(join(&zeroForm, move{op: op}, &x, value), needs, needs.zero, visit)
				// Where algebra alone gives the zero, every x yields the same solution.
				return more && !zeroForm.isZero()
			})
			if !more {
				return false
			}
		}
	}
	return s.budget.ok()
}

// everyForm visits every expression of the cards that the rules allow, whatever its value.
func (s *searcher) everyForm(cards cardSet, visit func(form) bool) bool {
	if cards.size() <= sharedLeaves {
		for index := range s.makes(cards).values {
			for _, f := range s.formsOf(s.made(cards), index) {
				if !visit(f) {
					return false
				}
			}
		}
		return s.spend(1)
	}
	for small, large := range s.splits(cards) {
		if !s.everyFormAcross(small, large, visit) {
			return false
		}
	}
	return true
}

// These two stand apart from everyForm because nested closures would put every caller's visitor on the heap.
//
//go:noinline
func (s *searcher) everyFormAcross(small, large cardSet, visit func(form) bool) bool {
	return s.everyForm(large, func(a form) bool { return s.everyFormWith(a, small, visit) })
}

//go:noinline
func (s *searcher) everyFormWith(a form, cards cardSet, visit func(form) bool) bool {
	return s.everyForm(cards, func(b form) bool { return s.everyMove(a, b, visit) })
}

func (s *searcher) everyMove(a, b form, visit func(form) bool) bool {
	for _, m := range moves {
		value, defined := m.apply(a.node.Value, b.node.Value)
		if defined && s.rules.ops.Has(m.op) && s.rules.allows(value) && !visit(join(&a, m, &b, value)) {
			return false
		}
	}
	return s.spend(len(moves) * workPerForm)
}
