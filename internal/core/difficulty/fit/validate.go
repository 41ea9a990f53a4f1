package main

import (
	"math"
	"slices"
	"sort"
)

const folds = 10

// crossValidate scores each hand with weights fitted without its fold, and
// returns the Spearman correlation of all those scores with the times.
func crossValidate(samples []sample) float64 {
	scores := make([]float64, len(samples))
	for fold := range folds {
		var training []sample
		for i, s := range samples {
			if i%folds != fold {
				training = append(training, s)
			}
		}
		weights := fit(training)
		for i := fold; i < len(samples); i += folds {
			scores[i] = weights.Score(samples[i].paths)
		}
	}
	return spearman(scores, times(samples))
}

// percentiles returns the share of the values that lie below each one, with ties counted as half.
func percentiles(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	shares := make([]float64, len(values))
	for i, value := range values {
		below := sort.SearchFloat64s(sorted, value)
		notAbove := sort.Search(len(sorted), func(j int) bool { return sorted[j] > value })
		shares[i] = float64(below+notAbove) / float64(2*len(values))
	}
	return shares
}

func spearman(a, b []float64) float64 {
	a, b = percentiles(a), percentiles(b)
	var ab, aa, bb float64
	for i := range a {
		x, y := a[i]-0.5, b[i]-0.5 // percentiles always average one half
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}
