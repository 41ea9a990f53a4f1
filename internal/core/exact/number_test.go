package exact

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

// edgy draws fractions whose parts crowd the places where machine integers give out.
func edgy(t *rapid.T, label string) *big.Rat {
	part := rapid.OneOf(
		rapid.Int64Range(-13, 13),
		rapid.Int64(),
		rapid.SampledFrom([]int64{math.MaxInt64, math.MinInt64, math.MinInt64 + 1, 1 << 62, 1 << 32, 1 << 31, 3037000500}),
	)
	num := big.NewInt(part.Draw(t, label+" numerator"))
	if rapid.IntRange(0, 4).Draw(t, label+" is huge") == 0 {
		num.Mul(num, big.NewInt(part.Draw(t, label+" factor")))
	}
	den := part.Filter(func(n int64) bool { return n != 0 }).Draw(t, label+" denominator")
	return new(big.Rat).SetFrac(num, big.NewInt(den))
}

func TestArithmeticAgreesWithMathBig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			a, b := edgy(t, "a"), edgy(t, "b")
			x, y := FromRat(a), FromRat(b)
			same := func(op string, got Number, want *big.Rat) {
				canonical := FromRat(want)
				if got.String() != want.RatString() || !got.Equal(canonical) ||
					got.Sign() != want.Sign() || got.IsInt() != want.IsInt() || got.Rat().Cmp(want) != 0 {
					t.Fatalf("%v %s %v = %v, want %v", x, op, y, got, want)
				}
			}
			same("+", x.Add(y), new(big.Rat).Add(a, b))
			same("-", x.Sub(y), new(big.Rat).Sub(a, b))
			same("*", x.Mul(y), new(big.Rat).Mul(a, b))
			same("abs", x.Abs(), new(big.Rat).Abs(a))
			if b.Sign() != 0 {
				same("/", x.Div(y), new(big.Rat).Quo(a, b))
			}
			if x.Cmp(y) != a.Cmp(b) || x.Equal(y) != (a.Cmp(b) == 0) {
				t.Fatalf("%v and %v compare wrongly", x, y)
			}
		}
	})
}

func TestSmallestIntegerNegates(t *testing.T) {
	if got := Int(math.MinInt64).Neg().String(); got != "9223372036854775808" {
		t.Errorf("got %s", got)
	}
}
