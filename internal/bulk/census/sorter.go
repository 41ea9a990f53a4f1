package census

import (
	"math/bits"
	"slices"
)

// smallValues is the bound below which a sorter files values in a bit set.
const smallValues = 1 << 16

// sorter sorts values, none below zero, and drops repeats. Most values are small,
// and a bit set does both jobs for those in one pass.
type sorter struct {
	small  [smallValues / 64]uint64
	sorted []int64
}

// distinct returns a new slice without the unwanted values, and spoils the one that it is given.
func (s *sorter) distinct(values []int64, unwanted bitset) []int64 {
	large := values[:0]
	for _, value := range values {
		if value < smallValues {
			s.small[uint16(value)/64] |= 1 << (uint16(value) % 64)
		} else {
			large = append(large, value)
		}
	}
	for i, word := range unwanted {
		s.small[i] &^= word
	}
	s.sorted = s.sorted[:0]
	for i, word := range &s.small {
		for ; word != 0; word &= word - 1 {
			s.sorted = append(s.sorted, int64(64*i+bits.TrailingZeros64(word)))
		}
		s.small[i] = 0
	}
	slices.Sort(large)
	return slices.Concat(s.sorted, slices.Compact(large))
}
