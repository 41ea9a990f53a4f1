// Package exact provides fractions that never round and never overflow.
package exact

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
)

// Number is an immutable fraction in lowest terms. The zero Number is 0.
//
// It is held in machine integers whenever it fits and in math/big only when it
// does not, so each value has exactly one representation.
type Number struct {
	num      int64 // never math.MinInt64, so negating is safe
	denLess1 int64 // the denominator less one, which makes the zero Number valid
	big      *big.Rat
}

// Int returns n as a Number.
func Int(n int64) Number {
	if n == math.MinInt64 {
		return Number{big: big.NewRat(n, 1)}
	}
	return Number{num: n}
}

// FromRat returns r as a Number. The caller must not change r afterwards.
func FromRat(r *big.Rat) Number {
	if r.Num().BitLen() < 64 && r.Denom().BitLen() < 64 {
		return fraction(r.Num().Int64(), r.Denom().Int64())
	}
	return Number{big: r}
}

// Fraction returns num ÷ den, for a den above zero and a num above math.MinInt64.
func Fraction(num, den int64) Number { return fraction(cancel(num, den)) }

// fraction returns num/den, which must be in lowest terms with den above zero.
func fraction(num, den int64) Number { return Number{num: num, denLess1: den - 1} }

func (x Number) den() int64 { return x.denLess1 + 1 }

// Parts returns the numerator and denominator, if they fit machine integers.
func (x Number) Parts() (num, den int64, fits bool) { return x.num, x.den(), x.big == nil }

// Rat returns x as a big.Rat, which the caller must not change.
func (x Number) Rat() *big.Rat {
	if x.big != nil {
		return x.big
	}
	// Setting the parts directly spares SetFrac's gcd: x is in lowest terms already.
	r := new(big.Rat).SetInt64(x.num)
	r.Denom().SetInt64(x.den())
	return r
}

// Sign returns -1, 0 or +1.
func (x Number) Sign() int {
	switch {
	case x.num > 0:
		return 1
	case x.num < 0:
		return -1
	case x.big != nil:
		return x.big.Sign()
	}
	return 0
}

// IsZero reports whether x is 0.
func (x Number) IsZero() bool { return x.num == 0 && x.big == nil }

// IsInt reports whether x has no fractional part.
func (x Number) IsInt() bool { return x.denLess1 == 0 && (x.big == nil || x.big.IsInt()) }

// IsWhole reports whether x is one of 0, 1, 2 and so on.
func (x Number) IsWhole() bool { return x.IsInt() && x.Sign() >= 0 }

// Equal reports whether x and y are the same number.
func (x Number) Equal(y Number) bool {
	return x == y || x.big != nil && y.big != nil && equalRats(x.big, y.big)
}

func equalRats(x, y *big.Rat) bool {
	return x.Num().Cmp(y.Num()) == 0 && x.Denom().Cmp(y.Denom()) == 0
}

// Cmp returns -1, 0 or +1 as x is less than, equal to or greater than y.
func (x Number) Cmp(y Number) int {
	if x.big == nil && y.big == nil && x.denLess1 == y.denLess1 {
		return cmp.Compare(x.num, y.num)
	}
	return x.Sub(y).Sign()
}

// Float returns x rounded, with a relative error of a few parts in 2⁵³.
func (x Number) Float() float64 {
	if x.big != nil {
		rounded, _ := x.big.Float64()
		return rounded
	}
	return float64(x.num) / float64(x.den())
}

// Append appends x in the form "24", "-6" or "8/3".
func (x Number) Append(text []byte) []byte {
	if x.big != nil {
		return append(text, x.big.RatString()...)
	}
	text = AppendInt(text, x.num)
	if x.denLess1 != 0 {
		text = strconv.AppendInt(append(text, '/'), x.den(), 10)
	}
	return text
}

// AppendInt is [strconv.AppendInt] in base 10, but several times faster for the numbers on cards.
func AppendInt(text []byte, n int64) []byte {
	switch {
	case uint64(n) < 10:
		return append(text, '0'+byte(n))
	case uint64(n) < 100:
		return append(text, '0'+byte(n)/10, '0'+byte(n)%10)
	}
	return strconv.AppendInt(text, n, 10)
}

// String returns x in the form "24", "-6" or "8/3".
func (x Number) String() string { return string(x.Append(nil)) }
