package grading

import (
	"cmp"
	"math/bits"
	"slices"
)

// exactPuzzles is how many different puzzles are counted exactly. Beyond it, they are sampled.
const exactPuzzles = 1_000_000

// maxEntries is the most that are kept: 25 MB of them.
const maxEntries = exactPuzzles + exactPuzzles/4

// entry counts the responses to one puzzle within one group. The hash is in halves so that it takes 20 bytes, not 24.
// The chance that any two of a million puzzles share a hash is 1 in 37 million.
type entry struct {
	high, low          uint32
	group              uint32
	responses, correct uint32
}

// hashPuzzle is the same for the same cards, in any order, and target.
func hashPuzzle(cards []int, target int) uint64 {
	var sum uint64
	for _, card := range cards {
		sum += scramble(uint64(card))
	}
	return scramble(scramble(sum) + uint64(target))
}

// scramble is the SplitMix64 function. With no random seed, an estimate is the same on every run.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// tally counts verdicts by puzzle and group, in bounded memory however many there are. The zero tally is empty.
type tally struct {
	entries  []entry
	halvings int // only puzzles whose hashes start with this many zeros are kept
}

// add counts one response.
func (t *tally) add(hash uint64, group int, isCorrect bool) {
	e := entry{high: uint32(hash >> 32), low: uint32(hash), group: uint32(group), responses: 1}
	if isCorrect {
		e.correct = 1
	}
	if len(t.entries) == cap(t.entries) {
		t.compact()
		// Most files have few puzzles, and never need the whole room.
		const growth = 8
		if cap(t.entries) < maxEntries && len(t.entries) >= cap(t.entries)/2 {
			room := min(maxEntries, max(maxEntries/(growth*growth)+1, growth*cap(t.entries)))
			t.entries = append(make([]entry, 0, room), t.entries...)
		}
	}
	if t.isSampled(e) {
		t.entries = append(t.entries, e)
	}
}

func (t *tally) isSampled(e entry) bool { return bits.LeadingZeros32(e.high) >= t.halvings }

// compact leaves one entry for each puzzle and group, in the order of their hashes. If they are too many it keeps
// a half, chosen by hash, so a puzzle in the sample has had every one of its responses counted.
func (t *tally) compact() {
	slices.SortFunc(t.entries, func(a, b entry) int {
		if a.high != b.high {
			return cmp.Compare(a.high, b.high)
		}
		return cmp.Or(cmp.Compare(a.low, b.low), cmp.Compare(a.group, b.group))
	})
	merged := t.entries[:0]
	for _, e := range t.entries {
		if last := len(merged) - 1; last >= 0 && merged[last].isSamePuzzle(e) && merged[last].group == e.group {
			merged[last].responses += e.responses
			merged[last].correct += e.correct
		} else {
			merged = append(merged, e)
		}
	}
	for t.entries = merged; len(t.entries) > exactPuzzles; {
		t.halvings++
		t.entries = slices.DeleteFunc(t.entries, func(e entry) bool { return !t.isSampled(e) })
	}
}

func (e entry) isSamePuzzle(other entry) bool { return e.high == other.high && e.low == other.low }

// oneIn is 1 if every puzzle was counted, and else says that one in so many was.
func (t *tally) oneIn() int { return 1 << t.halvings }

// overall returns the scores of the puzzles, each with the responses of all groups.
func (t *tally) overall() scores {
	t.compact()
	all := scores{}
	var sum score
	for i, e := range t.entries {
		sum.responses += int(e.responses)
		sum.correct += int(e.correct)
		if i+1 == len(t.entries) || !e.isSamePuzzle(t.entries[i+1]) {
			all[sum]++
			sum = score{}
		}
	}
	return all
}

// eachGroup visits groups 0 to count − 1 with the scores of their puzzles, which are good only during the visit.
func (t *tally) eachGroup(count int, visit func(group int, s scores)) {
	t.compact()
	slices.SortFunc(t.entries, func(a, b entry) int { return cmp.Compare(a.group, b.group) })
	rest, s := t.entries, scores{}
	for group := range count {
		clear(s)
		for ; len(rest) > 0 && int(rest[0].group) == group; rest = rest[1:] {
			s[score{int(rest[0].responses), int(rest[0].correct)}]++
		}
		visit(group, s)
	}
}
