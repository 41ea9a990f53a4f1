package web

import (
	"context"
	"errors"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
)

// finding is what a search came to.
type finding struct {
	solutions []make24.Solution
	cutShort  bool
	stopped   error // why the search ended early, if it did

	closest        make24.Solution // of an unsolvable hand, if it was asked for
	closestStopped error
}

// find lists up to limit solutions, or with a limit of 0 finds one.
func (s *Server) find(c *call, p make24.Puzzle, limit int, orClosest bool) (found finding, err error) {
	err = s.search(c, p, s.searches.laneFor(p), func(solver *make24.Solver) {
		ctx := c.r.Context()
		if orClosest { // the two searches share the time of one
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, searchTime)
			defer cancel()
		}
		if limit > 0 {
			found = findAll(ctx, solver, p, limit)
		} else {
			found = findOne(ctx, solver, p)
		}
		if orClosest && found.status() == report.Unsolvable {
			found.closest, found.closestStopped = solver.Closest(ctx, p)
		}
	})
	return found, err
}

func findOne(ctx context.Context, solver *make24.Solver, p make24.Puzzle) finding {
	switch solution, err := solver.Solve(ctx, p); {
	case err == nil:
		return finding{solutions: []make24.Solution{solution}}
	case errors.Is(err, make24.ErrNoSolution):
		return finding{}
	default:
		return finding{cutShort: true, stopped: err}
	}
}

func findAll(ctx context.Context, solver *make24.Solver, p make24.Puzzle, limit int) (found finding) {
	for solution, err := range solver.Solutions(ctx, p) {
		if err != nil || len(found.solutions) == limit {
			found.cutShort, found.stopped = true, err
			break
		}
		found.solutions = append(found.solutions, solution)
	}
	return found
}

func (f finding) status() report.Status {
	switch {
	case len(f.solutions) > 0:
		return report.Solved
	case f.stopped != nil:
		return report.Undecided
	}
	return report.Unsolvable
}

// problem says why a search ended early, if one did.
func (f finding) problem(lang locale.Lang) string {
	switch {
	case f.stopped != nil:
		return lang.Explain(f.stopped)
	case errors.Is(f.closestStopped, make24.ErrUndecided):
		return lang.Say(locale.ClosestUnknown, lang.Explain(f.closestStopped))
	}
	return ""
}
