// Package judge decides whether an expression or a list of steps solves a hand, and if not, why.
package judge

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/core/search"
)

// Outcome is the first thing wrong with an answer, in order of precedence.
type Outcome int

// The outcomes.
const (
	Forbidden Outcome = iota
	Unreadable
	WrongCards
	DivisionByZero
	WrongStep
	NotWhole
	WrongValue
	Correct
)

// Finding is an outcome and its evidence.
type Finding struct {
	Outcome        Outcome
	Tree           *expr.Node    // the whole answer as one expression, if it could be read
	Stated         *exact.Number // a result that was written down and is not the true one
	Missing, Spare []exact.Number
	Unused         []exact.Number // results of steps
	Step           *expr.Node     // the step at fault
	Fault          *fault.Error   // for Forbidden and Unreadable
}

// Judge judges one or more statements.
func Judge(p search.Problem, statements []read.Statement) Finding {
	first, rest := statements[0], statements[1:]
	lead := expressionOf(p, first)
	if len(rest) == 0 && firstFault(statements, false) == nil && nextWorking(statements, lead) == nil {
		return judgeExpression(p, first, lead) // the usual answer, spared the questions below
	}
	isWhole := usesEveryCard(p, lead)
	if err := firstFault(statements, isWhole && len(rest) == 0); err != nil {
		return faulty(err)
	}
	follower := nextWorking(statements, lead)
	if follower == nil || isWhole && slices.Contains(first, follower) {
		return judgeExpression(p, first, lead)
	}
	// What follows a complete answer only explains it, unless it carries on from the result.
	if finding := judgeExpression(p, first, lead); (isWhole || finding.Outcome == Correct) && !carriesOn(p, follower, lead) {
		// With cards left out, more lines could be more steps. They are working only if they solve the hand again.
		if isWhole || len(rest) == 0 || judgeSteps(p, rest).Outcome == Correct {
			return finding
		}
	}
	// Steps may end by gathering themselves into one expression. Both must be right.
	last := statements[len(statements)-1]
	if summary := expressionOf(p, last); len(rest) > 0 && usesEveryCard(p, summary) {
		working := p
		working.Subset = true
		if finding := judgeSteps(working, statements[:len(rest)]); finding.Outcome < WrongValue {
			return finding
		}
		return judgeExpression(p, last, summary)
	}
	return judgeSteps(p, statements)
}

// expressionOf picks the part of a statement that does the work, as against stating a result.
func expressionOf(p search.Problem, statement read.Statement) *read.Part {
	for i, part := range statement {
		statesResult := part.IsNumber() || part.IsFraction() && i+1 < len(statement) && usesEveryCard(p, statement[i+1]) && !usesEveryCard(p, part)
		if !statesResult {
			return part
		}
	}
	return statement[0]
}

// nextWorking returns the first part after lead that might do some work, or nil.
func nextWorking(statements []read.Statement, lead *read.Part) *read.Part {
	seen := false
	for i, statement := range statements {
		for _, part := range statement {
			isResult := i == 0 && (part.IsNumber() || part.IsFraction() && lead.Tree.Value.Equal(part.Tree.Value))
			if seen && !isResult {
				return part
			}
			seen = seen || part == lead
		}
	}
	return nil
}

func usesEveryCard(p search.Problem, part *read.Part) bool {
	if part.Tree == nil {
		return false
	}
	pool := newPool(p.Cards)
	pool.bind(part.Tree)
	return len(pool.spare) == 0 && len(pool.items) == 0
}

// carriesOn reports whether follower works on the result of lead.
func carriesOn(p search.Problem, follower, lead *read.Part) bool {
	result := lead.Tree.Value
	if follower.IsNumber() {
		return !follower.Tree.Value.Equal(result)
	}
	for leaf := range follower.Tree.Leaves() {
		if leaf.Value.Equal(result.Abs()) {
			cards := newPool(p.Cards)
			return cards.find(result) < 0 && cards.find(result.Neg()) < 0
		}
	}
	return false
}

// firstFault returns the first forbidden operation, or else the first thing unreadable.
// After a complete expression, the working may use any operation it likes.
func firstFault(statements []read.Statement, isExpression bool) (unreadable *fault.Error) {
	for _, statement := range statements {
		for _, part := range statement {
			switch {
			case part.Fault == nil:
			case !part.Fault.Code.Forbids():
				if unreadable == nil {
					unreadable = part.Fault
				}
			case !isExpression:
				return part.Fault
			}
		}
	}
	return unreadable
}

func faulty(err *fault.Error) Finding {
	if err.Code.Forbids() {
		return Finding{Outcome: Forbidden, Fault: err}
	}
	return Finding{Outcome: Unreadable, Fault: err}
}

func judgeExpression(p search.Problem, statement read.Statement, part *read.Part) Finding {
	pool := newPool(p.Cards)
	finding := conclude(p, pool.bind(part.Tree), pool)
	for _, other := range statement {
		if (other.IsNumber() || other.IsFraction()) && !part.Tree.Undefined && !other.Tree.Value.Equal(part.Tree.Value) {
			finding.Stated = &other.Tree.Value
		}
	}
	return finding
}

// conclude judges the tree that an answer comes to, given what it left in the pool.
func conclude(p search.Problem, tree *expr.Node, pool *pool) Finding {
	finding := Finding{Tree: tree, Spare: pool.spare}
	if !p.Subset {
		finding.Missing, finding.Unused = pool.leftOver()
	}
	// The solver never negates, so an answer counts only if it could do without.
	plain := tree.WithoutNegation(p.Ops)
	notWhole := firstNotWhole(p, append(pool.results(), tree, plain))
	switch {
	case plain == nil:
		finding = Finding{Outcome: Forbidden, Tree: tree, Fault: &fault.Error{Code: fault.LeadingMinus}}
	case len(finding.Missing)+len(finding.Unused)+len(finding.Spare) > 0:
		finding.Outcome = WrongCards
	case tree.Undefined:
		finding.Outcome, finding.Step = DivisionByZero, tree.FindStep(isUndefined)
	case notWhole != nil:
		finding.Outcome, finding.Step = NotWhole, notWhole
	case !tree.Value.Equal(exact.Int(int64(p.Target))):
		finding.Outcome = WrongValue
	default:
		finding.Outcome = Correct
	}
	return finding
}

func isUndefined(step *expr.Node) bool { return step.Undefined }

// firstNotWhole returns the first step of the trees that breaks the rule of whole numbers, if that applies.
func firstNotWhole(p search.Problem, trees []*expr.Node) *expr.Node {
	for i := 0; i < len(trees) && p.Whole; i++ {
		if step := trees[i].FindStep(func(step *expr.Node) bool { return !step.Value.IsWhole() }); step != nil {
			return step
		}
	}
	return nil
}
