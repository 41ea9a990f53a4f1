package search

import (
	"math/bits"
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/modular"
)

// A sieve holds the values of a table as remainders modulo a prime. If x + y = z or x × y = z
// holds for exact values, it holds for their remainders, so the sieve never loses a match.
// It may pass a false one, which the exact test then rejects.
type sieve struct {
	residues []residue // by the index of the value
	filter   filter
	slots    []int32 // open addressing: an index into residues, plus one
	// opaque lists the values whose numerator or denominator is a multiple of the prime, zero aside.
	// Their remainders cannot be divided by, so every triple that has one gets the exact test.
	opaque []int
}

// residue is the remainder of a value, times scale, and that of its reciprocal. Both are 0 for zero.
type residue struct{ scaled, inverse modular.Residue }

// scale spreads remainders evenly, even those of small whole numbers, so that their bits need no hashing.
const scale modular.Residue = 0x13c6ef372fe94f82

var unscale = scale.Inverse()

func newSieve(values []exact.Number) sieve {
	size := 1 << bits.Len(uint(len(values)))
	s := sieve{residues: make([]residue, len(values)), filter: make(filter, size), slots: make([]int32, 2*size)}
	s.computeResidues(values)
	for i, r := range s.residues {
		s.filter.add(r.scaled)
		slot := s.home(r.scaled)
		for s.slots[slot] != 0 {
			slot = s.after(slot)
		}
		s.slots[slot] = int32(i + 1)
	}
	return s
}

// computeResidues needs 1 ÷ (numerator × denominator) for each value. An inverse is slow,
// so it inverts the product of them all and then peels the factors off one by one.
func (s *sieve) computeResidues(values []exact.Number) {
	product := modular.Residue(1)
	for i, value := range values {
		num, den := remainders(value)
		if num != 0 && den != 0 {
			s.residues[i].scaled = product
			product = product.Mul(num.Mul(den))
		} else if !value.IsZero() {
			s.opaque = append(s.opaque, i)
		}
	}
	inverse := product.Inverse()
	for i := len(values) - 1; i >= 0; i-- {
		if earlier := s.residues[i].scaled; earlier != 0 {
			num, den := remainders(values[i])
			own := inverse.Mul(earlier)
			s.residues[i] = residue{num.Mul(num).Mul(own).Mul(scale), den.Mul(den).Mul(own)}
			inverse = inverse.Mul(num.Mul(den))
		}
	}
}

func remainders(value exact.Number) (num, den modular.Residue) {
	if num, den, fits := value.Parts(); fits {
		return modular.FromInt(num), modular.FromInt(den)
	}
	return modular.FromBig(value.Rat().Num()), modular.FromBig(value.Rat().Denom())
}

func (s *sieve) home(r modular.Residue) int { return int(r>>32) & (len(s.slots) - 1) }

func (s *sieve) after(slot int) int { return (slot + 1) & (len(s.slots) - 1) }

// probe is the residue of an x, made ready to pair with many a y.
type probe struct {
	residue
	plain modular.Residue
}

func (r residue) probe() probe { return probe{r, r.scaled.Mul(unscale)} }

// eachThird visits the index of each value that makes a sum or a product with x and y,
// whichever of the three is the result.
func (s *sieve) eachThird(x probe, y residue, visit func(z int) bool) bool {
	thirds := [...]modular.Residue{
		x.scaled.Add(y.scaled), x.scaled.Sub(y.scaled), y.scaled.Sub(x.scaled),
		x.plain.Mul(y.scaled), x.inverse.Mul(y.scaled), x.scaled.Mul(y.inverse),
	}
	for i, z := range thirds {
		if !s.filter.passes(wrapped(z)) || slices.Contains(thirds[:i], z) {
			continue
		}
		for slot := s.home(z); s.slots[slot] != 0; slot = s.after(slot) {
			if index := int(s.slots[slot] - 1); s.residues[index].scaled == z && !visit(index) {
				return false
			}
		}
	}
	return true
}

// likelyMoves says, in the order of moves, which on a and b might give the goal.
func likelyMoves(goal, a, b residue) [len(moves)]bool {
	if goal.scaled == 0 || a.scaled == 0 || b.scaled == 0 {
		return [...]bool{true, true, true, true, true, true} // zero, or opaque
	}
	return [...]bool{
		a.scaled.Add(b.scaled) == goal.scaled, a.scaled.Sub(b.scaled) == goal.scaled, b.scaled.Sub(a.scaled) == goal.scaled,
		goal.scaled.Mul(b.inverse) == a.scaled, a.scaled.Mul(b.inverse) == goal.scaled, b.scaled.Mul(a.inverse) == goal.scaled,
	}
}
