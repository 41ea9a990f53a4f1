package web

import (
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

// pageSolutions is as many as a page lists.
const pageSolutions = 100

type handView struct {
	Cards  []int `json:"cards"`
	Target int   `json:"target"`
}

// solutionView is a solution as people write it.
type solutionView struct {
	Equation string   `json:"equation"`
	Steps    []string `json:"steps"`
}

type solveView struct {
	handView
	Status    report.Status  `json:"status"`
	Message   string         `json:"message"`
	Solutions []solutionView `json:"solutions"`
	Rating    *ratingView    `json:"rating,omitempty"`
}

type ratingView struct {
	Level      make24.Level `json:"level"`
	Name       string       `json:"name"`
	Difficulty float64      `json:"difficulty"`
}

func viewSolution(s make24.Solution) solutionView {
	return solutionView{locale.Equation(s), append([]string{}, s.Steps()...)} // a card by itself has no steps, but still a list
}

func viewSolutions(solutions []make24.Solution) []solutionView {
	views := make([]solutionView, len(solutions))
	for i, solution := range solutions {
		views[i] = viewSolution(solution)
	}
	return views
}

// readHand splits a pasted hand into its cards, and solves nothing.
func readHand(c *call) error {
	var q question
	p, err := c.readPuzzle(&q, &q)
	if err != nil {
		return err
	}
	return c.reply(handView{p.Cards, p.Target})
}

func (s *Server) pageSolve(c *call) error {
	var q solveQuestion
	p, err := c.readPuzzle(&q, &q.question)
	if err != nil {
		return err
	}
	found, err := s.find(c, p, pageSolutions, q.wantsClosest())
	if err != nil {
		return err
	}
	view := solveView{handView: handView{p.Cards, p.Target}, Status: found.status(), Message: found.say(c.lang, p), Solutions: viewSolutions(found.solutions)}
	if found.closest.Value() != "" {
		closest := viewSolution(found.closest)
		closest.Equation = c.lang.Say(locale.Closest, closest.Equation)
		view.Solutions = []solutionView{closest}
	}
	if view.Status == report.Solved && len(p.Cards) == game.HandSize {
		view.Rating = s.rate(c, p)
	}
	return c.reply(view)
}

func (f finding) say(lang locale.Lang, p make24.Puzzle) string {
	switch {
	case f.status() == report.Undecided:
		return f.problem(lang)
	case f.status() == report.Unsolvable:
		return strings.TrimSpace(lang.Sentences(lang.NoSolution(p), f.problem(lang)))
	case f.cutShort:
		return lang.Say(locale.ListCutShort, locale.Grouped(len(f.solutions)))
	}
	return lang.Count(len(f.solutions), locale.OneSolution, locale.ManySolutions)
}

// rate returns nil if the server is too busy: the solutions matter more.
func (s *Server) rate(c *call, p make24.Puzzle) (view *ratingView) {
	in := s.searches.small
	if p.Target != make24.DefaultTarget || p.Rules != (make24.Rules{}) {
		in = s.searches.medium // the first rating under new rules rates a whole deck
	}
	_ = in.run(c.r.Context(), func(solver *make24.Solver) {
		if rating, err := solver.Rate(c.r.Context(), p); err == nil {
			view = &ratingView{rating.Level, c.lang.Level(string(rating.Level)), rating.Difficulty}
		}
	})
	return view
}
