package difficulty

import "math"

// A seed must deal the same hands everywhere, so scores may not differ by even one bit.
// The four operations on floats round alike on every platform, but two things do not:
// math.Exp and math.Log, which have assembly versions, and x*y + z, which some compilers
// fuse into one rounding. Hence these two functions, and float64() around every product.

// ln returns the natural logarithm of x, which is above zero, to about ten digits.
func ln(x float64) float64 {
	mantissa, exponent := math.Frexp(x)
	if mantissa < math.Sqrt2/2 {
		mantissa, exponent = float64(mantissa*2), exponent-1
	}
	// ln m = 2(z + z³/3 + z⁵/5 + …), where z = (m−1)/(m+1) is at most 0.18 in size.
	z := (mantissa - 1) / (mantissa + 1)
	series := polynomial(float64(z*z), 2.0/11, 2.0/9, 2.0/7, 2.0/5, 2.0/3, 2)
	return float64(z*series) + float64(float64(exponent)*math.Ln2)
}

// exp returns e to the power x, which is between −10⁹ and 0, to about ten digits.
func exp(x float64) float64 {
	doublings := math.Round(x / math.Ln2)
	rest := x - float64(doublings*math.Ln2)
	series := polynomial(rest, 1.0/362880, 1.0/40320, 1.0/5040, 1.0/720, 1.0/120, 1.0/24, 1.0/6, 1.0/2, 1, 1)
	return math.Ldexp(series, int(doublings))
}

// polynomial takes the coefficient of the highest power first.
func polynomial(x float64, coefficients ...float64) (sum float64) {
	for _, coefficient := range coefficients {
		sum = float64(sum*x) + coefficient
	}
	return sum
}
