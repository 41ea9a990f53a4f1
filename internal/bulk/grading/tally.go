package grading

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/make24/make24"
)

// exactPuzzles is how many different puzzles are counted exactly. Beyond it, they are sampled.
const exactPuzzles = 1_000_000

// maxFingerprints is the most that are kept: 10 MB of them.
const maxFingerprints = exactPuzzles + exactPuzzles/4

// outcome is the verdict on one response.
type outcome struct {
	reason      make24.Reason
	fingerprint fingerprint
}

// fingerprint is a 63-bit hash of a puzzle, then a bit that is clear if it was solved.
// The chance that any two of a million puzzles share a fingerprint is 1 in 18 million.
type fingerprint uint64

const unsolved fingerprint = 1

// newOutcome returns an outcome. Puzzles are the same if they have the same cards, in any order, and target.
func newOutcome(cards []int, target int, reason make24.Reason) outcome {
	var sum uint64
	for _, card := range cards {
		sum += scramble(uint64(card))
	}
	m := fingerprint(scramble(scramble(sum)+uint64(target))) | unsolved
	if reason == make24.Correct {
		m &^= unsolved
	}
	return outcome{reason, m}
}

// scramble is the SplitMix64 function. With no random seed, an estimate is the same on every run.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// tally counts verdicts by response and by puzzle, in bounded memory however many there are. The zero tally is empty.
type tally struct {
	responses    int
	reasons      map[make24.Reason]int
	fingerprints []fingerprint
	halvings     int // only puzzles whose fingerprints start with this many zeros are kept
}

// add counts one response.
func (t *tally) add(o outcome) {
	if t.reasons == nil {
		t.reasons = map[make24.Reason]int{}
	}
	t.responses++
	t.reasons[o.reason]++
	if len(t.fingerprints) == cap(t.fingerprints) {
		t.compact()
		// Most files have few puzzles, and never need the whole 10 MB.
		const least = 1 << 14
		if size := len(t.fingerprints); cap(t.fingerprints) < maxFingerprints && size >= cap(t.fingerprints)/2 {
			t.fingerprints = append(make([]fingerprint, 0, min(maxFingerprints, max(least, 8*size))), t.fingerprints...)
		}
	}
	if t.isSampled(o.fingerprint) {
		t.fingerprints = append(t.fingerprints, o.fingerprint)
	}
}

func (t *tally) isSampled(m fingerprint) bool { return bits.LeadingZeros64(uint64(m)) >= t.halvings }

// compact leaves one fingerprint for each puzzle. If they are too many it keeps a half, chosen by
// fingerprint, so a puzzle in the sample has had every one of its responses counted.
func (t *tally) compact() {
	slices.Sort(t.fingerprints) // which puts a puzzle's solved fingerprint first
	t.fingerprints = slices.CompactFunc(t.fingerprints, func(a, b fingerprint) bool { return a|unsolved == b|unsolved })
	for len(t.fingerprints) > exactPuzzles {
		t.halvings++
		t.fingerprints = slices.DeleteFunc(t.fingerprints, func(m fingerprint) bool { return !t.isSampled(m) })
	}
}

// commonestReasons returns those that occurred, commonest first.
func (t *tally) commonestReasons() []make24.Reason {
	return slices.SortedFunc(maps.Keys(t.reasons), func(a, b make24.Reason) int {
		return cmp.Or(t.reasons[b]-t.reasons[a], cmp.Compare(a, b))
	})
}

// puzzles returns how many different puzzles had a correct response, and how many there were.
// Unless oneIn is 1, both are estimates from a sample of one puzzle in so many.
func (t *tally) puzzles() (solved, all, oneIn int) {
	t.compact()
	for _, m := range t.fingerprints {
		if m&unsolved == 0 {
			solved++
		}
	}
	oneIn = 1 << t.halvings
	return solved * oneIn, len(t.fingerprints) * oneIn, oneIn
}
