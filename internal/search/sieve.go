package search

import (
	"math/bits"

	"github.com/make24/make24/internal/exact"
	"github.com/make24/make24/internal/modular"
)

// A sieve holds the values of a table as remainders modulo a prime. If x + y = z or x × y = z
// holds for exact values, it holds for their remainders, so the sieve never loses a match.
// It may pass a false one, which the exact test then rejects.
type sieve struct {
	residues []residue // by the index of the value
	filter   []uint64  // one bit a hash: small enough to stay in the processor's cache
	slots    []int32   // open addressing: an index into residues, plus one
	// opaque lists the values whose numerator or denominator is a multiple of the prime, zero aside.
	// Their remainders cannot be divided by, so every triple that has one gets the exact test.
	opaque []int
}

// residue is a value's remainder and that of its reciprocal. Both are 0 for zero.
type residue struct{ value, inverse modular.Residue }

func newSieve(values []exact.Number) sieve {
	size := 1 << bits.Len(uint(len(values)))
	s := sieve{residues: make([]residue, len(values)), filter: make([]uint64, size), slots: make([]int32, 2*size)}
	s.computeResidues(values)
	for i, r := range s.residues {
		h := hash(r.value)
		s.filter[h>>6&uint64(size-1)] |= 1 << (h & 63)
		slot := s.home(r.value)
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
			s.residues[i].value = product
			product = product.Mul(num.Mul(den))
		} else if !value.IsZero() {
			s.opaque = append(s.opaque, i)
		}
	}
	inverse := product.Inverse()
	for i := len(values) - 1; i >= 0; i-- {
		if earlier := s.residues[i].value; earlier != 0 {
			num, den := remainders(values[i])
			own := inverse.Mul(earlier)
			s.residues[i] = residue{num.Mul(num).Mul(own), den.Mul(den).Mul(own)}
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

func hash(r modular.Residue) uint64 { return uint64(r) * 0x9e3779b97f4a7c15 >> 32 }

func (s *sieve) home(r modular.Residue) int { return int(hash(r) >> 5 & uint64(len(s.slots)-1)) }

func (s *sieve) after(slot int) int { return (slot + 1) & (len(s.slots) - 1) }

// thirds returns every z that makes a sum or a product with x and y, whichever of the three is the result.
func thirds(x, y residue) [6]modular.Residue {
	return [6]modular.Residue{
		x.value.Add(y.value), x.value.Sub(y.value), y.value.Sub(x.value),
		x.value.Mul(y.value), x.value.Mul(y.inverse), x.inverse.Mul(y.value),
	}
}

// skip counts the leading ys for which the filter rules out all thirds of x and y.
// A long search spends most of its time here, so thirds is written out and nothing else branches.
func (s *sieve) skip(x residue, ys []residue) int {
	filter := s.filter
	if len(filter) == 0 {
		return len(ys)
	}
	bit := func(z modular.Residue) uint64 {
		h := hash(z)
		return filter[h>>6&uint64(len(filter)-1)] >> (h & 63)
	}
	for i, y := range ys {
		if (bit(x.value.Add(y.value))|bit(x.value.Sub(y.value))|bit(y.value.Sub(x.value))|
			bit(x.value.Mul(y.value))|bit(x.value.Mul(y.inverse))|bit(x.inverse.Mul(y.value)))&1 != 0 {
			return i
		}
	}
	return len(ys)
}

// eachThird visits the index of each value whose remainder is a third of x and y.
func (s *sieve) eachThird(x, y residue, visit func(z int) bool) bool {
	zs := thirds(x, y)
next:
	for i, z := range zs {
		if h := hash(z); s.filter[h>>6&uint64(len(s.filter)-1)]>>(h&63)&1 == 0 {
			continue
		}
		for _, earlier := range zs[:i] {
			if earlier == z {
				continue next
			}
		}
		for slot := s.home(z); s.slots[slot] != 0; slot = s.after(slot) {
			if index := int(s.slots[slot] - 1); s.residues[index].value == z && !visit(index) {
				return false
			}
		}
	}
	return true
}
