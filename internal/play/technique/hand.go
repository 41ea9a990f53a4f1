package technique

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// OfHand returns, in the order of All, every technique by which a valid puzzle can be solved in some order of steps.
// It has Fraction only if a fraction cannot be avoided, and then no other. It is empty if there is no solution,
// or there are more than MaxCards.
func OfHand(p make24.Puzzle) []Technique {
	if len(p.Cards) > MaxCards || !fitsIntegers(p.Cards) {
		return ofWays(p)
	}
	s := surveys.Get().(*survey)
	defer surveys.Put(s)
	s.rules, s.target, s.found = rulesOf(p, slices.Min(p.Cards) < 0), int64(p.Target), s.found[:0]
	s.search(p.Cards)
	if len(s.found) > 0 || p.Rules.Whole {
		return inOrder(s.found)
	}
	// Any solution has a fraction now, so it only remains to ask whether there is one.
	switch _, err := make24.Solve(context.Background(), p); {
	case err == nil:
		return []Technique{Fraction}
	case errors.Is(err, make24.ErrNoSolution):
		return []Technique{}
	}
	return ofWays(p) // which no limit stops
}

// ofWays is OfHand for cards of any size. It is far slower, since it finds the easiest solution for each technique.
func ofWays(p make24.Puzzle) []Technique {
	var found []Technique
	for _, way := range Ways(p, nil) {
		found = append(found, way.Technique)
	}
	return inOrder(found)
}

func inOrder(found []Technique) []Technique {
	ordered := make([]Technique, 0, len(found))
	for _, t := range All {
		if slices.Contains(found, t) {
			ordered = append(ordered, t)
		}
	}
	return ordered
}

// fitsIntegers reports whether no step between integers can overflow. None makes more than the product of the
// cards' magnitudes, each raised by one.
func fitsIntegers(cards []int) bool {
	bound := 1.0
	for _, card := range cards {
		bound *= math.Abs(float64(card)) + 1
	}
	return bound < 1<<62
}

// survey finds the last steps of the solutions that have no fraction. A technique depends on nothing else, so it
// needs only the values that each group of cards can make, and no trees. A group is a mask, with a bit for each card.
type survey struct {
	rules
	target int64
	made   [1 << MaxCards][]int64
	found  []Technique // no two alike
}

// surveys keeps memory from one hand for the next.
var surveys = sync.Pool{New: func() any { return new(survey) }}

func (s *survey) search(cards []int) {
	whole := uint(1)<<len(cards) - 1
	for group := uint(1); group <= whole; group++ {
		made, size, mayEnd := s.made[group][:0], bits.OnesCount(group), group == whole || s.subset
		if size == 1 {
			made = append(made, int64(cards[bits.TrailingZeros(group)]))
			if mayEnd && made[0] == s.target {
				s.note(Card)
			}
		}
		for part := (group - 1) & group; part > group^part; part = (part - 1) & group {
			if mayEnd {
				s.noteLastSteps(s.made[part], s.made[group^part])
			}
			if group != whole {
				made = s.combine(made, s.made[part], s.made[group^part])
			}
		}
		if size < len(cards)-1 { // the values of a larger group are read only once, which costs less than sorting them
			slices.Sort(made)
			made = slices.Compact(made)
		}
		s.made[group] = made
	}
}

// combine appends the result of every step, in either order, between a value of each list.
func (s *survey) combine(made, left, right []int64) []int64 {
	for _, a := range left {
		for _, b := range right {
			made = s.keep(made, expr.Add, a+b)
			made = s.keep(made, expr.Sub, max(a-b, b-a))
			made = s.keep(made, expr.Mul, a*b)
			if s.negatives {
				made = s.keep(made, expr.Sub, min(a-b, b-a))
			}
			// Only the number nearer to 0 can divide the other, unless it is 0.
			far, near := a, b
			if max(a, -a) < max(b, -b) {
				far, near = b, a
			}
			if near == 0 && far != 0 {
				made = s.keep(made, expr.Div, 0)
			} else if near != 0 && far%near == 0 {
				made = s.keep(made, expr.Div, far/near)
			}
		}
	}
	return made
}

func (s *survey) keep(made []int64, op expr.Op, value int64) []int64 {
	if s.allows(op, value) {
		return append(made, value)
	}
	return made
}

func (s *survey) allows(op expr.Op, value int64) bool {
	return s.ops.Has(op) && (s.negatives || value >= 0)
}

// noteLastSteps notes each step between a value of each list, in either order, that gives the target.
func (s *survey) noteLastSteps(left, right []int64) {
	target := s.target
	for _, a := range left {
		for _, b := range right {
			// The last two products may wrap round, but only steps that pass here are worked out in earnest.
			if a+b == target || a-b == target || b-a == target || a*b == target || a == target*b || b == target*a {
				s.noteSteps(exact.Int(a), exact.Int(b))
				s.noteSteps(exact.Int(b), exact.Int(a))
			}
		}
	}
}

func (s *survey) noteSteps(a, b exact.Number) {
	for _, op := range expr.Operations {
		value, isDefined := op.Apply(a, b)
		if isDefined && value.Equal(exact.Int(s.target)) && s.allows(op, s.target) {
			s.note(ofLastStep(a, op, b))
		}
	}
}

func (s *survey) note(t Technique) {
	if !slices.Contains(s.found, t) {
		s.found = append(s.found, t)
	}
}
