package grading

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/make24/make24"
)

// ExactPuzzles is how many different puzzles are counted exactly. Beyond it, they are sampled.
const ExactPuzzles = 1_000_000

// room is the most marks that are kept: 10 MB of them.
const room = ExactPuzzles + ExactPuzzles/4

// Outcome is the verdict on one response.
type Outcome struct {
	reason make24.Reason
	mark   mark
}

// mark is a 63-bit fingerprint of a puzzle, then a bit that is clear if it was solved.
// The chance that any two of a million puzzles share a fingerprint is 1 in 18 million.
type mark uint64

const unsolved mark = 1

// NewOutcome returns an outcome. Puzzles are the same if they have the same cards, in any order, and target.
func NewOutcome(cards []int, target int, reason make24.Reason) Outcome {
	var sum uint64
	for _, card := range cards {
		sum += scramble(uint64(card))
	}
	m := mark(scramble(scramble(sum)+uint64(target))) | unsolved
	if reason == make24.Correct {
		m &^= unsolved
	}
	return Outcome{reason, m}
}

// scramble is the SplitMix64 function. With no random seed, an estimate is the same on every run.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Tally is the count so far. The zero Tally is empty.
type Tally struct {
	responses int
	reasons   map[make24.Reason]int
	marks     []mark
	halvings  int // only puzzles whose fingerprints start with this many zeros are kept
}

// Add counts one response.
func (t *Tally) Add(o Outcome) {
	if t.reasons == nil {
		t.reasons = map[make24.Reason]int{}
	}
	t.responses++
	t.reasons[o.reason]++
	if len(t.marks) == cap(t.marks) {
		t.compact()
		// Most files have few puzzles, and never need the whole room.
		const least = 1 << 14
		if size := len(t.marks); cap(t.marks) < room && size >= cap(t.marks)/2 {
			t.marks = append(make([]mark, 0, min(room, max(least, 8*size))), t.marks...)
		}
	}
	if t.isSampled(o.mark) {
		t.marks = append(t.marks, o.mark)
	}
}

func (t *Tally) isSampled(m mark) bool { return bits.LeadingZeros64(uint64(m)) >= t.halvings }

// compact leaves one mark for each puzzle. If they are too many it keeps a half, chosen by
// fingerprint, so a puzzle in the sample has had every one of its responses counted.
func (t *Tally) compact() {
	slices.Sort(t.marks) // which puts a puzzle's solved mark first
	t.marks = slices.CompactFunc(t.marks, func(a, b mark) bool { return a|unsolved == b|unsolved })
	for len(t.marks) > ExactPuzzles {
		t.halvings++
		t.marks = slices.DeleteFunc(t.marks, func(m mark) bool { return !t.isSampled(m) })
	}
}

// Responses returns how many were added.
func (t *Tally) Responses() int { return t.responses }

// Count returns how many responses had the reason.
func (t *Tally) Count(reason make24.Reason) int { return t.reasons[reason] }

// Reasons returns those that occurred, commonest first.
func (t *Tally) Reasons() []make24.Reason {
	return slices.SortedFunc(maps.Keys(t.reasons), func(a, b make24.Reason) int {
		return cmp.Or(t.reasons[b]-t.reasons[a], cmp.Compare(a, b))
	})
}

// Puzzles returns how many different puzzles had a correct response, and how many there were.
// Unless oneIn is 1, both are estimates from a sample of one puzzle in so many.
func (t *Tally) Puzzles() (solved, all, oneIn int) {
	t.compact()
	for _, m := range t.marks {
		if m&unsolved == 0 {
			solved++
		}
	}
	oneIn = 1 << t.halvings
	return solved * oneIn, len(t.marks) * oneIn, oneIn
}
