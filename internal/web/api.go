package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/read"
	"github.com/make24/make24/internal/report"
)

// maxSolutions bounds the list in one reply.
const maxSolutions = 1000

// question is a hand with the rule flags as fields.
type question struct {
	Hand   string `json:"hand"`
	Target *int   `json:"target"`
	Whole  bool   `json:"whole"`
	Subset bool   `json:"subset"`
	Ops    string `json:"ops"`
	Faces  int    `json:"faces"`
	Lang   string `json:"lang"`
}

// readPuzzle reads a request that embeds a question.
func (c *call) readPuzzle(request any, q *question) (make24.Puzzle, error) {
	if err := c.read(request); err != nil {
		return make24.Puzzle{}, err
	}
	lang, ok := locale.Parse(cmp.Or(q.Lang, string(c.lang)))
	if !ok {
		return make24.Puzzle{}, locale.Errorf(locale.FieldWants, "lang", locale.WantsLanguage)
	}
	c.lang = lang
	target := make24.DefaultTarget
	if q.Target != nil {
		target = *q.Target
	}
	return make24.ParsePuzzle(q.Hand, target, make24.Rules{Whole: q.Whole, Subset: q.Subset, Ops: q.Ops, Faces: q.Faces})
}

// finding is what a search came to.
type finding struct {
	solutions []make24.Solution
	cutShort  bool
	stopped   error // why the search ended early, if it did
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

func (s *Server) apiSolve(c *call) error {
	var request struct {
		question
		All   bool `json:"all"`
		Limit int  `json:"limit"`
		Steps bool `json:"steps"`
	}
	p, err := c.readPuzzle(&request, &request.question)
	if err != nil {
		return err
	}
	if request.Limit < 0 || request.Limit > maxSolutions {
		return locale.Errorf(locale.FieldWants, "limit", locale.WantsOneTo.With(locale.Grouped(maxSolutions)))
	}
	var found finding
	all := request.All || request.Limit > 0
	err = s.search(c, p, s.searches.laneFor(p), func(solver *make24.Solver) {
		if all {
			found = findAll(c.r.Context(), solver, p, cmp.Or(request.Limit, maxSolutions))
		} else {
			found = findOne(c.r.Context(), solver, p)
		}
	})
	if err != nil {
		return err
	}
	out := report.AppendSolveStart(make([]byte, 0, 256), p, found.status())
	for i, solution := range found.solutions {
		out = report.AppendSolution(out, i, solution, request.Steps)
	}
	end := report.Ending{All: all, Complete: !found.cutShort}
	if found.stopped != nil {
		end.Message = c.lang.Explain(found.stopped)
	}
	return c.send(http.StatusOK, report.AppendSolveEnd(out, end))
}

func (s *Server) apiCheck(c *call) error {
	var request struct {
		question
		Answer string `json:"answer"`
	}
	p, err := c.readPuzzle(&request, &request.question)
	if err != nil {
		return err
	}
	var verdict make24.Verdict
	var unjudged error
	check := func(solver *make24.Solver) { verdict, unjudged = solver.Check(c.r.Context(), p, request.Answer) }
	// Only the claim that there is no solution needs a search, and its verdict gives a solution away.
	if answer, _ := read.ParseAnswer(request.Answer, p.Rules.Faces, expr.AllOps); answer.NoSolution {
		err = s.search(c, p, s.searches.laneFor(p), check)
	} else {
		s.noteHelp(c)
		err = s.searches.small.run(c.r.Context(), check)
	}
	switch {
	case errors.Is(unjudged, make24.ErrUndecided):
		return c.reply(report.UndecidedCheck(c.lang, unjudged))
	case err != nil || unjudged != nil:
		return cmp.Or(err, unjudged)
	}
	return c.reply(report.NewCheck(c.lang, p, verdict))
}
