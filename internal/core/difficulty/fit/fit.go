package main

import (
	"math"

	"github.com/make24/make24/internal/core/difficulty"
)

const (
	size   = len(difficulty.Vector{})
	ridge  = 0.012 // pulls the weights of rare features towards zero
	rounds = 60
)

// fit returns the weights for which the logistic of each hand's score comes closest, by least
// squares, to the share of hands that players solved faster. Fitting ranks, not seconds, keeps
// the few hands that take minutes from deciding everything.
//
// The method is Levenberg–Marquardt, starting from zero.
func fit(samples []sample) (weights difficulty.Vector) {
	goals := percentiles(times(samples))
	best, damping := loss(weights, samples, goals), 1.0
	for range rounds {
		next := improve(weights, samples, goals, damping)
		if nextLoss := loss(next, samples, goals); nextLoss < best {
			weights, best, damping = next, nextLoss, damping/3
		} else {
			damping *= 10
		}
	}
	return weights
}

func predict(weights difficulty.Vector, samples []sample) []float64 {
	scores := make([]float64, len(samples))
	for i, s := range samples {
		scores[i] = weights.Score(s.paths)
	}
	return scores
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func loss(weights difficulty.Vector, samples []sample, goals []float64) (total float64) {
	for i, score := range predict(weights, samples) {
		miss := goals[i] - logistic(score)
		total += miss * miss
	}
	for _, weight := range weights {
		total += ridge * weight * weight
	}
	return total
}

// linearise returns the predicted percentile of s and its derivative by each weight.
func linearise(weights difficulty.Vector, s sample) (percentile float64, slope difficulty.Vector) {
	score := weights.Score(s.paths)
	percentile = logistic(score)
	for _, path := range s.paths {
		share := math.Exp(score - weights.Cost(&path))
		for i, amount := range path {
			slope[i] += percentile * (1 - percentile) * share * amount
		}
	}
	return percentile, slope
}

// improve takes one damped Gauss–Newton step.
func improve(weights difficulty.Vector, samples []sample, goals []float64, damping float64) difficulty.Vector {
	var system equations
	for i, weight := range weights {
		system[i][i], system[i][size] = ridge+damping, -ridge*weight
	}
	for n, s := range samples {
		percentile, slope := linearise(weights, s)
		for i := range slope {
			for j := range slope {
				system[i][j] += slope[i] * slope[j]
			}
			system[i][size] += slope[i] * (goals[n] - percentile)
		}
	}
	for i, change := range system.solve() {
		weights[i] += change
	}
	return weights
}

// equations is a linear system, with its right-hand side as the last column.
type equations [size][size + 1]float64

// solve eliminates without pivoting, which is safe because the matrix is positive definite.
func (e *equations) solve() (solution difficulty.Vector) {
	for pivot := range size {
		for row := range size {
			if row == pivot {
				continue
			}
			ratio := e[row][pivot] / e[pivot][pivot]
			for column := pivot; column <= size; column++ {
				e[row][column] -= ratio * e[pivot][column]
			}
		}
	}
	for i := range solution {
		solution[i] = e[i][size] / e[i][i]
	}
	return solution
}
