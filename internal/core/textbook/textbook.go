// Package textbook holds three plain solvers, written to be read by a learner.
//
// Start with exhaustive.go, then recursive.go, then backtrack.go; hanoi.go is a simpler recursion
// to meet first. This file has the little that the solvers share, and events.go lets others watch
// them work. Every number is an exact fraction that remembers how it was made, so the last number
// left is also the answer.
package textbook

import (
	"context"
	"time"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// Number is a card, or the result of combining two Numbers.
type Number = *expr.Node

// Search is one run of one solver.
type Search struct {
	Context  context.Context // stops the search early
	Deadline time.Time       // if set, so does reaching it
	Target   int
	Ops      expr.OpSet
	Whole    bool        // every step must give 0, 1, 2 and so on
	Watch    func(Event) // if set, it is told of everything that the solver does

	Positions int  // how many have been tried
	Stopped   bool // the search ended early, so finding nothing proves nothing
}

// combinations returns every number that one operation makes from a and b: up to six,
// because order matters for − and ÷. Division by zero is skipped, as is what the rules forbid.
func (s *Search) combinations(a, b Number) []Number {
	all := []Number{
		expr.Combine(a, expr.Add, b),
		expr.Combine(a, expr.Sub, b),
		expr.Combine(b, expr.Sub, a),
		expr.Combine(a, expr.Mul, b),
		expr.Combine(a, expr.Div, b),
		expr.Combine(b, expr.Div, a),
	}
	allowed := all[:0]
	for _, n := range all {
		if !n.Undefined && s.Ops.Has(n.Op) && (!s.Whole || n.Value.IsWhole()) {
			allowed = append(allowed, n)
		}
	}
	return allowed
}

func (s *Search) isTarget(n Number) bool { return n.Value.Equal(exact.Int(int64(s.Target))) }
