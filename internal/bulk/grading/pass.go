package grading

import (
	"cmp"
	"maps"
	"slices"
)

// score is how one puzzle fared.
type score struct{ responses, correct int }

// scores counts the puzzles that have each score.
type scores map[score]int

// puzzles returns how many had a correct response, and how many there were.
func (s scores) puzzles() (solved, all int) {
	for score, count := range s {
		if all += count; score.correct > 0 {
			solved += count
		}
	}
	return solved, all
}

// span returns the fewest and the most responses that a puzzle had.
func (s scores) span() (fewest, most int) {
	for score := range s {
		fewest, most = min(cmp.Or(fewest, score.responses), score.responses), max(most, score.responses)
	}
	return fewest, most
}

// passAt returns the mean, over puzzles, of the chance that k of a puzzle's responses, drawn without putting back,
// include a correct one. That is the unbiased estimate of pass@k, so long as no puzzle has fewer than k.
func (s scores) passAt(k int) float64 {
	inOrder := slices.SortedFunc(maps.Keys(s), func(a, b score) int { // so that the sum is rounded alike on every run
		return cmp.Or(a.responses-b.responses, a.correct-b.correct)
	})
	sum := 0.0
	for _, score := range inOrder {
		allWrong := 1.0
		for i := 0; i < k && allWrong > 0; i++ {
			allWrong *= float64(score.responses-score.correct-i) / float64(score.responses-i)
		}
		sum += float64(float64(s[score]) * (1 - allWrong))
	}
	_, all := s.puzzles()
	return sum / float64(all)
}

// reportedKs lists the k that people report, up to the fewest responses of any puzzle: 1 to 10, the powers of two,
// the round numbers 20, 50, 100 and so on, and that number itself.
func reportedKs(fewest int) []int {
	ks := append(briefKs(fewest), 3, 5, 6, 7, 9)
	for round := 10; round <= fewest; round *= 10 {
		ks = append(ks, round, 2*round, 5*round)
	}
	slices.Sort(ks)
	return slices.DeleteFunc(slices.Compact(ks), func(k int) bool { return k > fewest })
}

// briefKs lists the powers of two below a number, and then that number.
func briefKs(fewest int) (ks []int) {
	for k := 1; k < 2*fewest; k *= 2 {
		ks = append(ks, min(k, fewest))
	}
	return ks
}
