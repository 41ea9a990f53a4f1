package web

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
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

	Countdown bool `json:"countdown"` // the television game: whole, subset and closest
}

// solveQuestion is a question that may settle for the nearest value.
type solveQuestion struct {
	question
	Closest bool `json:"closest"`
}

func (q solveQuestion) wantsClosest() bool { return q.Closest || q.Countdown }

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
	return make24.ParsePuzzle(q.Hand, target, make24.Rules{Whole: q.Whole || q.Countdown, Subset: q.Subset || q.Countdown, Ops: q.Ops, Faces: q.Faces})
}

func (s *Server) apiSolve(c *call) error {
	var request struct {
		solveQuestion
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
	if request.All {
		request.Limit = cmp.Or(request.Limit, maxSolutions)
	}
	found, err := s.find(c, p, request.Limit, request.wantsClosest())
	if err != nil {
		return err
	}
	out := report.AppendSolveStart(make([]byte, 0, 256), p, found.status())
	for i, solution := range found.solutions {
		out = report.AppendSolution(out, i, solution, request.Steps)
	}
	end := report.Ending{All: request.Limit > 0, Complete: !found.cutShort, Closest: found.closest, Message: found.problem(c.lang)}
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
