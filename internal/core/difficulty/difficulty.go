// Package difficulty predicts how hard a person finds a hand of four cards.
//
// Each path of three steps to the target has a cost, the weighted sum of its features.
// A player needs only one path, so the score is a soft minimum of those costs: the
// cheapest path counts most, and every other makes the hand a little easier.
//
// Scores are the same to the last bit on every platform: see portable.go before
// adding any floating-point arithmetic.
package difficulty

import (
	"github.com/make24/make24/internal/core/expr"
)

// Problem is a hand and the rules it is played under.
type Problem struct {
	Cards  [4]int
	Target int
	Ops    expr.OpSet // the operations allowed; the empty set solves nothing
	Whole  bool       // every step must give 0, 1, 2 and so on
}

// Score returns how hard p is, higher meaning harder, whatever the order of its cards.
// For a standard hand it estimates the log-odds that players take longer over it than
// over another solvable hand. A hand with no solution returns 0 and false.
func Score(p Problem) (score float64, solvable bool) {
	var total softMin
	eachPath(p, func(_ *path, features Vector) {
		total.add(weights.Cost(&features))
		solvable = true
	})
	if !solvable {
		return 0, false
	}
	return total.value(), true
}

// EachSolution visits the steps of each path that solves p, with how readily players find it: exp(−cost), so that
// a hand's Score is −ln of the sum. The steps are valid only during the call.
func EachSolution(p Problem, visit func(steps []*expr.Node, ease float64)) {
	var nodes [3][3]expr.Node
	steps := []*expr.Node{&nodes[0][0], &nodes[1][0], &nodes[2][0]}
	eachPath(p, func(found *path, features Vector) {
		for i, s := range found {
			nodes[i] = [3]expr.Node{{Op: s.op, Left: &nodes[i][1], Right: &nodes[i][2], Value: s.result}, *expr.Number(s.left.value), *expr.Number(s.right.value)}
		}
		visit(steps, exp(-weights.Cost(&features)))
	})
}

// Paths returns the features of each path that solves p, for fitting the weights.
func Paths(p Problem) []Vector {
	var paths []Vector
	eachPath(p, func(_ *path, features Vector) { paths = append(paths, features) })
	return paths
}

// Vector holds a number for each feature: its amount in a path, or its weight.
type Vector [featureCount]float64

// Cost returns the cost of one path under the weights w.
func (w *Vector) Cost(path *Vector) (cost float64) {
	for i := range path {
		cost += float64(w[i] * path[i])
	}
	return cost
}

// Score returns the score, under the weights w, of a hand that has at least one path.
func (w *Vector) Score(paths []Vector) float64 {
	var total softMin
	for i := range paths {
		total.add(w.Cost(&paths[i]))
	}
	return total.value()
}

// softMin accumulates −ln Σ exp(−cost). It sums relative to the least cost, so that
// no size of card can make the sum vanish or overflow.
type softMin struct{ least, sum float64 }

func (s *softMin) add(cost float64) {
	switch {
	case s.sum == 0:
		s.least, s.sum = cost, 1
	case cost < s.least:
		s.least, s.sum = cost, 1+float64(s.sum*exp(cost-s.least))
	default:
		s.sum += exp(s.least - cost)
	}
}

func (s *softMin) value() float64 { return s.least - ln(s.sum) }
