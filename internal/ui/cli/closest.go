package cli

import (
	"context"
	"errors"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

// closest is what --closest adds to the answer for an unsolvable hand.
type closest struct {
	solution make24.Solution
	stopped  error
	problem  string // why there is no solution here, in words
}

func (r *solveRun) findClosest(ctx context.Context, p make24.Puzzle, isUnsolvable bool) (near closest) {
	if !r.closest || !isUnsolvable {
		return near
	}
	var err error
	if near.solution, err = r.solver.Closest(ctx, p); errors.Is(err, make24.ErrUndecided) {
		near.stopped, near.problem = err, r.say(locale.ClosestUnknown, r.explainStop(err, r.solver))
	}
	return near
}

func (c closest) exitCode() int {
	if c.stopped != nil {
		return exitCodeFor(c.stopped)
	}
	return exitNo
}

func (r *solveRun) printClosest(near closest) {
	if near.problem != "" {
		r.warn(near.problem)
	}
	if near.solution.Value() == "" {
		return
	}
	r.println(r.say(locale.Closest, locale.Equation(near.solution)))
	if r.steps {
		r.printSteps(near.solution)
	}
}
