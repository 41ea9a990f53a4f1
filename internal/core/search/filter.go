package search

import (
	"math/bits"

	"github.com/make24/make24/internal/core/modular"
)

// filter is a set of remainders that may say yes wrongly but never no. It spends about
// one word on each, so it stays in the processor's cache. Its length is a power of two.
//
// It looks only at the high bits of a remainder, which lets a probe skip reducing. The prime is
// one less than 2⁶¹, so a sum, difference or product that merely wraps around at 2⁶¹ is off by
// at most one; add therefore marks both neighbours too.
type filter []uint64

// wrapped moves a remainder to the top of a word, where the machine does the wrapping.
func wrapped(r modular.Residue) uint64 { return uint64(r) << 3 }

// wrappedProduct is wrapped(a × b), give or take one, for a that is wrapped already.
func wrappedProduct(a uint64, b modular.Residue) uint64 {
	high, low := bits.Mul64(a, uint64(b))
	return high<<3 + low
}

func (f filter) add(r modular.Residue) {
	for _, z := range [...]uint64{wrapped(r - 1), wrapped(r), wrapped(r + 1)} {
		f[z>>24&uint64(len(f)-1)] |= 1<<(z>>58) | 1<<(z>>52&63)
	}
}

func (f filter) passes(z uint64) bool {
	word := f[z>>24&uint64(len(f)-1)]
	return word&(1<<(z>>58)) != 0 && word&(1<<(z>>52&63)) != 0
}

// skip counts the leading ys that make no sum, difference, product or quotient with x that is in the set.
// A long search spends most of its time here.
func (f filter) skip(x probe, ys []residue) int {
	if len(f) == 0 {
		return len(ys) // which also proves to the compiler that passes stays in bounds
	}
	scaled, plain, inverse := wrapped(x.scaled), wrapped(x.plain), wrapped(x.inverse)
	for i, y := range ys {
		other := wrapped(y.scaled)
		if f.passes(scaled+other) || f.passes(scaled-other) || f.passes(other-scaled) ||
			f.passes(wrappedProduct(plain, y.scaled)) || f.passes(wrappedProduct(inverse, y.scaled)) ||
			f.passes(wrappedProduct(scaled, y.inverse)) {
			return i
		}
	}
	return len(ys)
}
