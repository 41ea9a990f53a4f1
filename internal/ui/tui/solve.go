package tui

import (
	"context"
	"fmt"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/play/trace"
)

// mostSolutions is where the list of a large hand stops.
const mostSolutions = 5000

type solveScreen struct {
	*app
	form   handForm
	round  *game.Game // the round that is waiting, if any
	cancel context.CancelFunc
	found  *findings // nil before the first search
	at     int
}

// findings is the outcome of one search.
type findings struct {
	searching bool
	problem   error
	summary   []string
	solutions []make24.Solution
}

func newSolveScreen(a *app, round *game.Game) *solveScreen {
	s := &solveScreen{app: a, round: round, cancel: func() {}}
	s.form = handForm{methods: append([]string{trace.Fast}, trace.Methods()...), method: trace.Fast, submit: s.solve}
	return s
}

func (s *solveScreen) page() page {
	p := page{title: s.say(locale.MenuSolve), top: true, body: s.handFormRows(&s.form), field: &s.form.hand}
	p.keys = []key{action("Enter", locale.KeySolve, s.solve, "enter"), s.form.methodKey()}
	switch {
	case s.found == nil:
		p.body = append(p.body, s.paragraph(faint, s.say(locale.TypeAnyCards))...)
		if s.round != nil && s.round.Options().Mode != game.Practice {
			p.body = append(p.body, s.paragraph(strong, s.say(locale.SolverCosts))...)
		}
	case s.found.searching:
		p.body = append(p.body, text(faint, s.say(locale.Searching)+"..."))
	case s.found.problem != nil:
		p.body = append(p.body, s.paragraph(bad, s.Lang.Explain(s.found.problem))...)
	default:
		p.body = append(append(p.body, s.paragraph(strong, strings.Join(s.found.summary, "\n"))...), nil)
		p.body = append(p.body, s.list(s.height-frameRows-len(p.body))...)
		move := func(step int) { s.at = max(0, min(len(s.found.solutions)-1, s.at+step)) }
		p.keys = append(p.keys, arrows("↑ ↓", locale.KeyMove, move, "up", "down"),
			arrows("", locale.KeyMove, func(step int) { move(10 * step) }, "pgup", "pgdown"))
	}
	p.keys = append(p.keys, action("Esc", locale.KeyBack, func() { s.cancel(); s.back() }, "esc"))
	return p
}

// list draws the solutions around the chosen one, which opens into its steps.
func (s *solveScreen) list(height int) (rows []line) {
	solutions := s.found.solutions
	if len(solutions) == 0 {
		return nil
	}
	steps := solutions[s.at].Steps()
	room := max(1, height-len(steps))
	first := max(0, min(s.at-room/2, len(solutions)-room))
	digits := len(fmt.Sprint(len(solutions)))
	for i := first; i < min(len(solutions), first+room); i++ {
		marker, look := pointer(i == s.at)
		for _, row := range s.wrap(locale.Equation(solutions[i]), s.pageWidth()-digits-6) {
			rows = append(rows, line{{text: fmt.Sprintf("%s%*d. %s ", marker, digits, i+1, row), style: look, click: func() { s.at = i }}})
		}
		for j := 0; i == s.at && j < len(steps); j++ {
			rows = append(rows, text(good, spaces(digits+7)+steps[j]))
		}
	}
	return s.block(rows, 52)
}

func (s *solveScreen) solve() {
	s.cancel()
	var rules make24.Rules
	if s.round != nil {
		rules = s.round.Hand().Puzzle.Rules
	}
	p, err := make24.ParsePuzzle(s.form.hand.text(), make24.DefaultTarget, rules)
	if err == nil && s.form.method != trace.Fast {
		err = trace.Supports(s.form.method, p)
	}
	found := &findings{searching: err == nil, problem: err}
	if s.found, s.at = found, 0; err != nil {
		return
	}
	if s.round != nil {
		s.round.UseSolver()
	}
	s.form.hand = suggest(s.form.hand.text())
	ctx, cancel := context.WithCancel(s.ctx)
	s.cancel = cancel
	method, lang := s.form.method, s.Lang
	s.inBackground(func() func() {
		outcome := search(ctx, &s.solver, lang, method, p)
		return func() { *found = outcome }
	})
}

func search(ctx context.Context, solver *make24.Solver, lang locale.Lang, method string, p make24.Puzzle) (found findings) {
	var stopped error
	for solution, err := range solver.Solutions(ctx, p) {
		if stopped = err; err != nil || len(found.solutions) == mostSolutions {
			break
		}
		found.solutions = append(found.solutions, solution)
	}
	var summary string
	switch count := len(found.solutions); {
	case count == 0 && stopped != nil:
		return findings{problem: stopped}
	case count == 0:
		summary = lang.NoSolution(p)
	case count == mostSolutions || stopped != nil:
		summary = lang.Say(locale.ListCutShort, locale.Grouped(count))
	default:
		summary = lang.Count(count, locale.OneSolution, locale.ManySolutions)
	}
	if rating, err := solver.Rate(ctx, p); err == nil {
		summary = lang.Sentences(summary, lang.Say(locale.RatedAs, lang.Level(string(rating.Level))))
	}
	if method != trace.Fast {
		found.summary = textbookSummary(lang, method, p, trace.Run(ctx, method, p, solver.Timeout, nil))
	}
	found.summary = append(found.summary, summary)
	return found
}

func textbookSummary(lang locale.Lang, method string, p make24.Puzzle, result trace.Result) []string {
	tried := lang.Count(result.Positions, locale.OnePosition, locale.ManyPositions)
	switch result.Status() {
	case report.Unsolvable:
		return []string{tried}
	case report.Undecided:
		return []string{lang.Sentences(lang.Explain(result.Err), tried)}
	}
	return []string{strings.Join(trace.AnswerLines(method, p, result.Answer), lang.Say(locale.Comma)), tried}
}
