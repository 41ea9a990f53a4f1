package search

import (
	"math/bits"

	"github.com/make24/make24/internal/core/exact"
)

// fraction is an exact value as a table stores it. It need not be in lowest terms, since cancelling would take
// most of the time that a table takes to build. It holds no pointer, so the collector never reads a table.
type fraction struct {
	num int64
	den int64 // above zero, or isBig
}

// isBig marks a value that machine integers cannot hold. Its num is an index into the table's bigs.
const isBig = -1

// length returns the bits of the longer part, and 64 for a big value.
func (f fraction) length() int { return bits.Len64(magnitude(f.num) | uint64(f.den)) }

// safeLength is the most that the lengths of fractions may add up to, if the sum of two products of their parts is to fit.
const safeLength = 62

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

// equal compares two values that are not big.
func (f fraction) equal(g fraction) bool {
	leftHigh, leftLow := bits.Mul64(magnitude(f.num), uint64(g.den))
	rightHigh, rightLow := bits.Mul64(magnitude(g.num), uint64(f.den))
	return leftHigh == rightHigh && leftLow == rightLow && f.num^g.num >= 0
}

// number returns the value at index.
func (t *table) number(index int) exact.Number {
	switch f := t.values[index]; f.den {
	case 1:
		return exact.Int(f.num)
	case isBig:
		return t.bigs[f.num]
	default:
		return exact.Fraction(f.num, f.den)
	}
}

// float returns the value at index, with a relative error of a few parts in 2⁵³.
func (t *table) float(index int) float64 {
	f := t.values[index]
	if f.den == isBig {
		return t.bigs[f.num].Float()
	}
	return float64(f.num) / float64(f.den)
}

// movesBetween returns the moves on a and b that give goal. The lengths of the three must be safe together.
func movesBetween(goal, a, b fraction) (set moveSet) {
	left, right := a.num*b.den, b.num*a.den
	scaledGoal := goal.num * a.den * b.den
	return set.with(aPlusB, (left+right)*goal.den == scaledGoal).
		with(aMinusB, (left-right)*goal.den == scaledGoal).
		with(bMinusA, (right-left)*goal.den == scaledGoal).
		with(aTimesB, a.num*b.num*goal.den == scaledGoal).
		with(aOverB, left*goal.den == right*goal.num).with(bOverA, right*goal.den == left*goal.num) &^
		set.with(aOverB, right == 0).with(bOverA, left == 0)
}
