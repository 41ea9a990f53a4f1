package make24

import (
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/search"
)

// Solution is an expression made from the cards of a puzzle. The zero Solution is empty.
// It is written with the fewest brackets that keep its steps as they are.
type Solution struct{ tree *expr.Node }

// String returns the solution as people write it: "8 ÷ (3 − 8 ÷ 3)".
func (s Solution) String() string { return expr.School.Format(s.tree) }

// ASCII returns the solution as programming languages write it: "8/(3-8/3)".
func (s Solution) ASCII() string { return expr.ASCII.Format(s.tree) }

// Value returns what the expression comes to, such as "24" or "-8/3".
// It is empty if the expression divides by zero.
func (s Solution) Value() string {
	if s.tree == nil || s.tree.Undefined {
		return ""
	}
	return s.tree.Value.String()
}

// Steps returns the working, one equation a step: "8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24".
func (s Solution) Steps() []string { return expr.School.FormatSteps(s.tree) }

// ASCIISteps is [Solution.Steps] in the notation of [Solution.ASCII].
func (s Solution) ASCIISteps() []string { return expr.ASCII.FormatSteps(s.tree) }

// SameAs reports whether two expressions are the same solution, in the sense of [Solver.Solutions].
// An empty one, or one that divides by zero, is the same as nothing.
func (s Solution) SameAs(other Solution) bool {
	return s.Value() != "" && s.Value() == other.Value() && search.SameSolution(s.tree, other.tree)
}
