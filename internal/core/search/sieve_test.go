package search

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/modular"
)

// The filter's shortcut matters only where a result lies at the edge of one of its buckets.
func TestFilterNeverLosesAResult(t *testing.T) {
	anyResidue := rapid.Map(rapid.Uint64Range(1, modular.Prime-1), func(n uint64) modular.Residue { return modular.Residue(n) })
	rapid.Check(t, func(t *rapid.T) {
		edge := int64(rapid.Uint64Range(0, 1<<12).Draw(t, "bucket") << 49)
		z := modular.FromInt(edge + rapid.Int64Range(-2, 2).Draw(t, "offset"))
		x := anyResidue.Draw(t, "x")
		f := make(filter, 1<<10)
		f.add(z)
		plain := z.Mul(unscale)
		for _, y := range []modular.Residue{plain.Sub(x), x.Sub(plain), plain.Add(x), plain.Mul(x.Inverse()), plain.Mul(x), x.Mul(plain.Inverse())} {
			if f.skip(residue{x.Mul(scale), x.Inverse()}.probe(), []residue{{y.Mul(scale), y.Inverse()}}) != 0 {
				t.Fatalf("%d is lost between %d and %d", z, x, y)
			}
		}
	})
}

func TestMatchesAreExactEvenForMultiplesOfThePrime(t *testing.T) {
	prime := exact.Int(modular.Prime)
	one, two := exact.Int(1), exact.Int(2)
	awkward := []exact.Number{{}, one, two, one.Neg(), prime, prime.Add(one), prime.Mul(two), one.Div(prime), two.Div(prime), prime.Mul(prime)}
	values := rapid.SliceOfNDistinct(rapid.SampledFrom(awkward), 1, len(awkward), exact.Number.String)
	rapid.Check(t, func(t *rapid.T) {
		goals, as, bs := values.Draw(t, "goals"), values.Draw(t, "as"), values.Draw(t, "bs")
		run := new(Workspace).start(t.Context(), Problem{Cards: []int{-1}, Ops: 15}, Limits{})
		found := map[match]bool{}
		run.searcher(run.rules).matches(newTable(goals).all(), newTable(as).all(), newTable(bs).all(), func(m match) bool {
			m.value = exact.Number{}
			found[m] = true
			return true
		})
		for i, a := range as {
			for j, b := range bs {
				for _, m := range moves {
					value, defined := m.apply(a, b)
					if goal := slices.IndexFunc(goals, value.Equal); defined && goal >= 0 {
						if !found[match{move: m, goal: goal, a: i, b: j}] {
							t.Fatalf("%v on %v and %v is missed", m, a, b)
						}
						delete(found, match{move: m, goal: goal, a: i, b: j})
					}
				}
			}
		}
		if len(found) > 0 {
			t.Fatalf("false matches: %v", found)
		}
	})
}
