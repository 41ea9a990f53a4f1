package modular

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestAgreesWithMathBig(t *testing.T) {
	number := rapid.OneOf(rapid.Int64Range(0, Prime-1), rapid.Int64Range(Prime-3, Prime-1))
	remainder := func(n *big.Int) Residue { return Residue(n.Mod(n, big.NewInt(Prime)).Uint64()) }
	rapid.Check(t, func(t *rapid.T) {
		m, n := number.Draw(t, "m"), number.Draw(t, "n")
		a, b, x, y := Residue(m), Residue(n), big.NewInt(m), big.NewInt(n)
		got := [3]Residue{a.Add(b), a.Sub(b), a.Mul(b)}
		want := [3]Residue{remainder(new(big.Int).Add(x, y)), remainder(new(big.Int).Sub(x, y)), remainder(new(big.Int).Mul(x, y))}
		if got != want {
			t.Fatalf("sum, difference and product are %v, want %v", got, want)
		}
		if product := a.Mul(a.Inverse()); product != min(a, 1) {
			t.Fatalf("%d times its inverse is %d", a, product)
		}
	})
}
