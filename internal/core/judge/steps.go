package judge

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/core/search"
)

// worker follows a list of steps as its writer did, carrying any wrong result forward,
// so that one slip is reported as a wrong step and not as a wrong card in the next.
type worker struct {
	pool    *pool
	step    *expr.Node // the latest, as it was typed
	mistake *Finding   // the first division by zero, or else the first wrong result
}

func judgeSteps(p search.Problem, statements []read.Statement) Finding {
	w := worker{pool: newPool(p.Cards)}
	for _, statement := range statements {
		firstWork := slices.IndexFunc(statement, func(part *read.Part) bool { return !part.IsNumber() })
		switch {
		case firstWork >= 0:
			// "3 = 1 + 2" says the same as "1 + 2 = 3".
			w.follow(slices.Concat(statement[firstWork:], statement[:firstWork]))
		case w.step == nil || !w.latest().called.Equal(statement[0].Tree.Value):
			return faulty(statement[0].Blame(fault.MissingOperator))
		default:
			// The latest result said again, which must not become another: "3 = 4".
			for _, part := range statement[1:] {
				w.checkResult(w.step, part.Tree.Value)
			}
		}
	}
	tree := w.latest().tree
	w.pool.items = w.pool.items[:len(w.pool.items)-1]
	finding := conclude(p, tree, w.pool)
	// After a wrong result the written-out tree may divide by a zero that its writer never saw.
	if w.mistake != nil && finding.Outcome > WrongCards {
		finding = *w.mistake
		finding.Tree = tree
	}
	return finding
}

func (w *worker) latest() *item { return &w.pool.items[len(w.pool.items)-1] }

// follow works through one statement: a step with its result, or a running chain such as 1+2=3+3=6.
func (w *worker) follow(statement read.Statement) {
	step := w.take(statement[0])
	for i, part := range statement[1:] {
		lead := part.Lead(step.Value)
		continues := !part.IsNumber() && lead.Equal(step.Value)
		switch {
		case continues && (w.isAvailable(part) || !part.Tree.Value.Equal(step.Value)):
			step = w.take(part)
		case part.IsNumber(), part.IsFraction() && (i+2 == len(statement) || part.Tree.Value.Equal(step.Value)):
			w.state(step, part.Tree.Value)
		case !part.Tree.Undefined && part.Tree.Value.Equal(step.Value):
			// The same value written out another way, as in 1+2+3 = 3+3.
		default:
			w.state(step, lead)
			step = w.take(part)
		}
	}
}

// take carries out one step and returns it as it was typed.
func (w *worker) take(part *read.Part) *expr.Node {
	step := asStep(part, w.pool)
	if step.Undefined && (w.mistake == nil || w.mistake.Outcome == WrongStep) {
		w.mistake = &Finding{Outcome: DivisionByZero, Step: step.FindStep(isUndefined)}
	}
	tree := w.pool.bind(step)
	w.pool.items = append(w.pool.items, item{step.Value, tree})
	w.step = step
	return step
}

// state records the result that the answer gives for the latest step.
func (w *worker) state(step *expr.Node, result exact.Number) {
	w.latest().called = result
	w.checkResult(step, result)
}

func (w *worker) checkResult(step *expr.Node, result exact.Number) {
	if w.mistake == nil && !result.Equal(step.Value) {
		w.mistake = &Finding{Outcome: WrongStep, Step: step, Stated: &result}
	}
}

func (w *worker) isAvailable(part *read.Part) bool {
	trial := w.pool.clone()
	trial.bind(asStep(part, trial))
	return len(trial.spare) == 0
}

// asStep reads a part in which a fraction may be an earlier result.
func asStep(part *read.Part, available *pool) *expr.Node {
	if !slices.ContainsFunc(available.items, func(it item) bool { return !it.called.IsInt() }) {
		return part.Tree
	}
	unclaimed := available.clone()
	return part.WithResults(func(value exact.Number) bool {
		if value.IsInt() {
			return false
		}
		_, found := unclaimed.take(value)
		if !found {
			_, found = unclaimed.take(value.Neg())
		}
		return found
	})
}
