package expr

import "github.com/make24/make24/internal/core/exact"

// Op is what a Node does.
type Op uint8

// The four operations come first, so they can index a table.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Neg  // a leading minus, found only in typed answers
	Leaf // a number
)

// Operations lists the four operations of the game.
var Operations = [...]Op{Add, Sub, Mul, Div}

// Apply returns a op b for one of the four operations, or false on division by zero.
func (op Op) Apply(a, b exact.Number) (exact.Number, bool) {
	switch op {
	case Add:
		return a.Add(b), true
	case Sub:
		return a.Sub(b), true
	case Mul:
		return a.Mul(b), true
	}
	if b.IsZero() {
		return exact.Number{}, false
	}
	return a.Div(b), true
}

// Commutes reports whether the order of the operands makes no difference.
func (op Op) Commutes() bool { return op == Add || op == Mul }

// precedence is higher for what binds tighter.
func (op Op) precedence() int {
	switch op {
	case Add, Sub:
		return 1
	case Mul, Div:
		return 2
	}
	return 3
}

// OpSet is a set of the four operations.
type OpSet uint8

// AllOps holds all four operations.
const AllOps OpSet = 1<<Add | 1<<Sub | 1<<Mul | 1<<Div

// Has reports whether op is in the set.
func (set OpSet) Has(op Op) bool { return set>>op&1 != 0 }

// With returns the set with op added.
func (set OpSet) With(op Op) OpSet { return set | 1<<op }
