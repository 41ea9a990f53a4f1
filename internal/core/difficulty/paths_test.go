package difficulty

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/make24/make24/internal/core/expr"
)

const limit = 1_000_000_000

// reachable adds to targets every integer within the limit that the numbers make under the rules of p.
func reachable(p Problem, numbers []*big.Rat, targets map[int]bool) {
	if len(numbers) == 1 {
		if n := numbers[0]; n.IsInt() && n.Num().CmpAbs(big.NewInt(limit)) <= 0 {
			targets[int(n.Num().Int64())] = true
		}
		return
	}
	for i, a := range numbers {
		others := slices.Delete(slices.Clone(numbers), i, i+1)
		for j, b := range others {
			for op, apply := range map[expr.Op]func(z, a, b *big.Rat) *big.Rat{
				expr.Add: (*big.Rat).Add, expr.Sub: (*big.Rat).Sub, expr.Mul: (*big.Rat).Mul, expr.Div: (*big.Rat).Quo,
			} {
				if !p.Ops.Has(op) || op == expr.Div && b.Sign() == 0 {
					continue
				}
				next := slices.Clone(others)
				next[j] = apply(new(big.Rat), a, b)
				if !p.Whole || next[j].IsInt() && next[j].Sign() >= 0 {
					reachable(p, next, targets)
				}
			}
		}
	}
}

func bruteForce(p Problem) map[int]bool {
	var numbers []*big.Rat
	for _, card := range p.Cards {
		numbers = append(numbers, big.NewRat(int64(card), 1))
	}
	targets := map[int]bool{}
	reachable(p, numbers, targets)
	return targets
}

// oddProblems mixes zeros, negatives and huge cards under every set of operations.
// The powers of two wrap residues round to zero.
func oddProblems() (problems []Problem) {
	pools := [][]int{
		{0, 1, 2, 3, 5, 8, 13},
		{-7, -3, -1, 0, 1, 2, 3, 7},
		{limit, -limit, limit - 1, 999_999_937, 1, 0, 24},
		{1 << 29, -1 << 29, 1 << 28, 1 << 16, 1 << 6},
	}
	random := rand.New(rand.NewPCG(24, 4))
	for _, pool := range pools {
		for i := range 96 {
			p := Problem{Ops: min(expr.OpSet(i/2%24), expr.AllOps), Whole: i%2 == 1}
			for j := range p.Cards {
				p.Cards[j] = pool[random.IntN(len(pool))]
			}
			problems = append(problems, p)
		}
	}
	return problems
}

func TestOddHandsAgreeWithBruteForce(t *testing.T) {
	verdicts := map[bool]int{}
	for _, p := range oddProblems() {
		made := bruteForce(p)
		targets := []int{0, 1, -1, 24, -24, limit, -limit}
		for target := range made {
			targets = append(targets, target, -target, min(target+1, limit))
		}
		for _, p.Target = range targets {
			score, solvable := Score(p)
			if solvable != made[p.Target] || math.IsNaN(score) || math.Abs(score) > 100 {
				t.Fatalf("%+v: got %v, %v; brute force says %v", p, score, solvable, made[p.Target])
			}
			verdicts[solvable]++
		}
	}
	t.Logf("%d solvable, %d not", verdicts[true], verdicts[false])
	if min(verdicts[true], verdicts[false]) < 1000 {
		t.Error("too few problems of one kind to prove much")
	}
}

func TestCardOrderMakesNoDifference(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 24))
	problems := oddProblems()
	for _, cards := range allHands() {
		problems = append(problems, standard(cards))
	}
	for _, p := range problems {
		want, _ := Score(p)
		random.Shuffle(len(p.Cards), func(i, j int) { p.Cards[i], p.Cards[j] = p.Cards[j], p.Cards[i] })
		if got, _ := Score(p); got != want {
			t.Errorf("%+v scores %v, but %v in another order", p, got, want)
		}
	}
}
