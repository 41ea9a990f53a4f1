package deck

import (
	"math/bits"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
)

// screen says only whether a small hand has a solution. A task set turns down ten or a hundred hands for each that it
// takes, and meets none twice, so the tables that the solver builds for later hands would be most of its work.
//
// It tries every expression, in fractions that it never reduces. That is exact: a denominator is a few products of at
// most three cards, so even times the largest target it stays within 64 bits.
type screen struct {
	ops       expr.OpSet
	whole     bool
	negatives bool                      // they are worth keeping
	made      [1 << HandSize][]fraction // by each group of cards, which is a mask
}

type fraction struct{ num, den int64 }

// canScreen is true of the hands that a screen decides.
func canScreen(sorted []int) bool {
	return len(sorted) <= HandSize && sorted[0] >= 0 && sorted[len(sorted)-1] <= LargestTaskCard
}

func newScreen(rules make24.Rules) *screen {
	ops, _ := read.Operators(rules.Ops) // the options are valid
	return &screen{ops: ops, whole: rules.Whole}
}

func (s *screen) isSolvable(p make24.Puzzle) bool {
	all, target := uint(1)<<len(p.Cards)-1, int64(p.Target)
	if s.whole && target < 0 || !p.Rules.Subset && isOutOfReach(p.Cards, p.Target) {
		return false
	}
	// A way through negative numbers mirrors one through their magnitudes, if it may add and ends in none.
	s.negatives = !s.whole && (target < 0 || !s.ops.Has(expr.Add))
	for group := uint(1); group <= all; group++ {
		mayEnd := group == all || p.Rules.Subset
		s.made[group] = s.made[group][:0]
		if bits.OnesCount(group) == 1 {
			card := int64(p.Cards[bits.TrailingZeros(group)])
			if mayEnd && card == target {
				return true
			}
			s.made[group] = append(s.made[group], fraction{card, 1})
		}
		for part := (group - 1) & group; part > group^part; part = (part - 1) & group {
			left, right := s.made[part], s.made[group^part]
			if mayEnd && s.reaches(left, right, target) {
				return true
			}
			if group != all {
				s.made[group] = s.combine(s.made[group], left, right)
			}
		}
	}
	return false
}

// reaches reports whether a step between a value of each list, in either order, gives the target.
func (s *screen) reaches(left, right []fraction, target int64) bool {
	add, sub, mul, div := s.ops.Has(expr.Add), s.ops.Has(expr.Sub), s.ops.Has(expr.Mul), s.ops.Has(expr.Div)
	for _, a := range left {
		for _, b := range right {
			x, y, goal := a.num*b.den, b.num*a.den, target*a.den*b.den // all over one denominator
			if x+y == goal && add || (x-y == goal || y-x == goal) && sub || a.num*b.num == goal && mul ||
				(x == target*y && y != 0 || y == target*x && x != 0) && div {
				return true
			}
		}
	}
	return false
}

// combine appends the result of every step between a value of each list.
func (s *screen) combine(made, left, right []fraction) []fraction {
	keep := func(op expr.Op, num, den int64) {
		if s.ops.Has(op) && den != 0 && (!s.whole || num%den == 0) {
			made = append(made, fraction{num, den})
		}
	}
	for _, a := range left {
		for _, b := range right {
			x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
			keep(expr.Add, x+y, den)
			keep(expr.Sub, max(x-y, y-x), den)
			if s.negatives {
				keep(expr.Sub, min(x-y, y-x), den)
			}
			keep(expr.Mul, a.num*b.num, den)
			keep(expr.Div, x, y)
			keep(expr.Div, y, x)
		}
	}
	return made
}
