package judge

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
)

// FalseEquals is an equals sign whose sides differ, or one of which divides by zero.
type FalseEquals struct {
	Ordinal, Position int // each counted from 1
	Left, Right       *expr.Node
}

// Strictly holds the result of [Judge] to an exam's standard: every equals sign in the statements must be true.
func Strictly(result Result, statements []read.Statement) Result {
	if result.Outcome < WrongStep {
		return result
	}
	var results []exact.Number // so that the 1/3 of "8 ÷ 1/3" may be one number, as it is in a list of steps
	isResult := func(value exact.Number) bool {
		return !value.IsInt() && (slices.ContainsFunc(results, value.Equal) || slices.ContainsFunc(results, value.Neg().Equal))
	}
	ordinal := 0
	for _, statement := range statements {
		for i, part := range statement[1:] {
			ordinal++
			left, right := statement[i].AsLeftSide(), part.AsRightSide()
			for _, side := range [...]*read.Part{left, right} {
				if side.Fault != nil { // such as a power in the working, whose truth the game cannot tell
					return faultResult(side.Fault)
				}
			}
			value, isTrue := sharedValue(left, right, isResult)
			if !isTrue {
				return falseEquals(result.Tree, FalseEquals{ordinal, part.EqualsPosition, left.WithResults(isResult), right.WithResults(isResult)})
			}
			results = append(results, value)
		}
	}
	return result
}

// sharedValue returns the value that both sides have, by either reading of their fractions.
func sharedValue(left, right *read.Part, isResult func(exact.Number) bool) (exact.Number, bool) {
	agree := func(l, r *expr.Node) bool { return !l.Undefined && !r.Undefined && l.Value.Equal(r.Value) }
	if agree(left.Tree, right.Tree) {
		return left.Tree.Value, true
	}
	l, r := left.WithResults(isResult), right.WithResults(isResult)
	return l.Value, agree(l, r)
}

func falseEquals(tree *expr.Node, sign FalseEquals) Result {
	result := Result{Outcome: WrongStep, Tree: tree, FalseEquals: &sign, Step: sign.Left}
	stated := sign.Right
	if sign.Left.Op == expr.Leaf && sign.Right.Op != expr.Leaf { // 25 = 6 × 4
		result.Step, stated = sign.Right, sign.Left
	}
	if !stated.Undefined {
		result.Stated = &stated.Value
	}
	return result
}
