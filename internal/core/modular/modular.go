// Package modular is arithmetic on remainders after division by one large prime.
//
// Every identity of algebra holds for remainders too, and two formulas that differ almost never
// agree on remainders picked at random. That makes them a cheap way to compare formulas.
package modular

import "math/bits"

// Prime is 2⁶¹ − 1. Since 2⁶¹ leaves 1, reducing takes a shift and an add.
const Prime = 1<<61 - 1

// Residue is a remainder, from 0 to Prime − 1.
type Residue uint64

// reduce takes a value below twice the prime. If r is below the prime,
// the subtraction wraps to something huge and min keeps r.
func reduce(r Residue) Residue { return min(r, r-Prime) }

// Add returns a + b.
func (a Residue) Add(b Residue) Residue { return reduce(a + b) }

// Sub returns a − b.
func (a Residue) Sub(b Residue) Residue { return reduce(a + Prime - b) }

// Mul returns a × b.
func (a Residue) Mul(b Residue) Residue {
	// Scaling by 8 makes the two words of the product split at bit 61.
	high, low := bits.Mul64(uint64(a)<<3, uint64(b))
	return reduce(Residue(high + low>>3))
}

// Inverse returns 1 ÷ a, or 0 if a is 0.
func (a Residue) Inverse() Residue {
	// Fermat: the inverse is a to the power Prime − 2, which in binary is 59 ones, then 01.
	// onesN is a to the power of N binary ones.
	ones2 := a.square(1).Mul(a)
	ones3 := ones2.square(1).Mul(a)
	ones6 := ones3.square(3).Mul(ones3)
	ones7 := ones6.square(1).Mul(a)
	ones14 := ones7.square(7).Mul(ones7)
	ones28 := ones14.square(14).Mul(ones14)
	ones56 := ones28.square(28).Mul(ones28)
	ones59 := ones56.square(3).Mul(ones3)
	return ones59.square(2).Mul(a)
}

func (a Residue) square(times int) Residue {
	for range times {
		a = a.Mul(a)
	}
	return a
}
