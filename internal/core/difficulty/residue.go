package difficulty

import (
	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// residue is a fraction that is never reduced, with parts that wrap around at 2⁶⁴.
//
// Fractions that are equal have equal cross products, and wrapping keeps them equal.
// So residues rule out nearly every hopeless step in a few multiplications and never
// a good one; exact arithmetic judges the rest. 0/0 stands for "unknown" and passes.
type residue struct{ num, den int64 }

func residueOf(x exact.Number) residue {
	if num, den, fits := x.Parts(); fits {
		return residue{num, den}
	}
	return residue{}
}

func (a residue) apply(op expr.Op, b residue) residue {
	switch op {
	case expr.Add:
		return residue{a.num*b.den + b.num*a.den, a.den * b.den}
	case expr.Sub:
		return residue{a.num*b.den - b.num*a.den, a.den * b.den}
	case expr.Mul:
		return residue{a.num * b.num, a.den * b.den}
	}
	return residue{a.num * b.den, a.den * b.num}
}

func (a residue) mayEqual(target int64) bool { return a.num == target*a.den }

// mayMake reports whether some operation on a and b, in either order, might give target.
func (a residue) mayMake(b residue, target int64) bool {
	left, right, goal := a.num*b.den, b.num*a.den, target*a.den*b.den
	return left+right == goal || left-right == goal || right-left == goal ||
		a.num*b.num == goal || left == target*right || right == target*left
}
