package sieve

import (
	"math/bits"
	"slices"
)

// An angle places a remainder on a circle of 2³² units, so that the machine's own wrapping stands in for
// reducing. The sum or difference of two remainders lies at the sum or difference of their angles,
// and a product takes one multiplication, but for rounding.
type angle uint32

// A stride is the angle of a remainder to 64 bits. Whole multiples of it are still good to 32.
type stride uint64

// spread scatters even small whole numbers round the circle, so that the bits of an angle need no hashing.
const spread Residue = 0x4f1bbcdd

// strideOf returns the part of a turn that r × spread ÷ Prime comes to. Dividing by 2³¹ − 1 just repeats the digits.
func strideOf(r Residue) stride {
	digits := stride(r.Mul(spread))
	return digits<<33 | digits<<2 | digits>>29
}

// unit is strideOf(1).
const unit = stride(spread)<<33 | stride(spread)<<2 | stride(spread)>>29

// times falls short of the true angle of the product by less than 1.5: half a unit from the stride, and one from the shift.
func (s stride) times(r Residue) angle { return angle(s * stride(r) >> 32) }

// slack is the most by which two ways to work out the angle of ±z can differ: 3 in a sum,
// 1.5 in z's own, and 1 from dropping the sign.
const slack = 6

// Filter is a set of remainders, signs aside, that says yes wrongly about once in 200 times. The top ten bits of
// an angle pick two bits and the next pick a word, so a question costs one load from an array that stays in cache.
type Filter struct {
	words []uint32 // as many as a power of two
	shift uint32   // drops the low bits of an angle, which leaves arcs wider than twice the slack
}

// FilterWords returns the length of the filter for so many residues.
func FilterWords(residues int) int {
	// A middling table is asked most often, and twice the room still fits the fastest cache.
	if 128 <= residues && residues < 2048 {
		residues *= 2
	}
	return 1 << bits.Len(uint(residues))
}

// Fill makes the filter hold just these residues. It reuses its memory if that is enough.
func (f *Filter) Fill(residues []Residue) {
	size := FilterWords(len(residues))
	f.words, f.shift = slices.Grow(f.words[:0], size)[:size], uint32(max(5, 21-bits.TrailingZeros(uint(size))))
	clear(f.words)
	for _, r := range residues {
		// Whatever rounding does, a question about r falls in the arc of one of these.
		a := unit.times(r).unsigned()
		for _, near := range [...]angle{max(a, slack) - slack, min(a+slack, 1<<31-1)} {
			*f.word(near) |= 1<<31>>(near>>26&31) | 1<<31>>(near>>21&31)
		}
	}
}

// unsigned mirrors the second half of the circle, where the negatives of the first lie.
func (a angle) unsigned() angle { return a ^ angle(int32(a)>>31) }

func (f Filter) word(a angle) *uint32 { return &f.words[uint(a>>(f.shift&31))&uint(len(f.words)-1)] }

// test returns 1 if the angle may be in the set, and otherwise 0.
func (f Filter) test(a angle) uint32 {
	a = a.unsigned()
	word := *f.word(a)
	return word << (a >> 26 & 31) & (word << (a >> 21 & 31)) >> 31
}

func (f Filter) passes(a angle) bool { return f.test(a) != 0 }

// Which sets bit i if the set may have thirds[i] or its negative.
func (f Filter) Which(thirds *[5]Residue) (passed uint) {
	for i := len(thirds) - 1; i >= 0 && len(f.words) > 0; i-- {
		passed = 2*passed + uint(f.test(unit.times(thirds[i])))
	}
	return passed
}

// Probe is an x made ready to pair with many a y.
type Probe struct{ x, inverse stride }

// NewProbe takes x and its inverse.
func NewProbe(x, inverse Residue) Probe { return Probe{strideOf(x), strideOf(inverse)} }

// Kind is the equations to look for.
type Kind uint8

// The kinds.
const (
	Sums Kind = 1 << iota
	Products
	Both = Sums | Products
)

// Batch is the most that Sift takes at once.
const Batch = 64

// Lanes is the multiple to which the capacity of Sift's slices must be rounded up. What lies in the padding does not matter.
const Lanes = 8

// siftPortable is [Filter.Sift] in plain Go.
func (f Filter) siftPortable(kind Kind, p Probe, ys, inverses []Residue) (passed uint64) {
	if len(f.words) == 0 {
		return 0 // which also proves to the compiler that passes stays in bounds
	}
	x, inverses := p.x.times(1), inverses[:len(ys)]
	for i, y := range ys {
		if kind != Products && (f.passes(x+unit.times(y)) || f.passes(x-unit.times(y))) ||
			kind != Sums && (f.passes(p.x.times(y)) || f.passes(p.inverse.times(y)) || f.passes(p.x.times(inverses[i]))) {
			passed |= 1 << (uint(i) % Batch)
		}
	}
	return passed
}
