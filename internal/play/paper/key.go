package paper

import (
	"context"
	"slices"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

// Problem is a hand on a sheet, with what the key says of it.
type Problem struct {
	Cards  []int
	Target int
	// Answers are equations as a child would write them: the best, and on request all the other distinct ones.
	// A hand with no solution has none.
	Answers       []string
	Technique     string // its name, for the first answer
	NeedsFraction bool
	Withheld      bool // the key may not answer it
}

// Unsolvable reports whether the hand has no solution, as far as the key tells.
func (p Problem) Unsolvable() bool { return len(p.Answers) == 0 && !p.Withheld }

// mostCompared is how many of a hand's solutions are looked at for the best, unless all are wanted.
// Four cards never have more.
const mostCompared = 200

// problemOf works out the key's entry for a hand.
func problemOf(ctx context.Context, solver *make24.Solver, options Options, p make24.Puzzle) (Problem, error) {
	problem := Problem{Cards: p.Cards, Target: p.Target}
	var forms []form
	for solution, err := range solver.Solutions(ctx, p) {
		if err != nil {
			return Problem{}, err
		}
		forms = append(forms, plainForm(ctx, solver, p, solution))
		if len(forms) == mostCompared && !options.AllSolutions {
			break
		}
	}
	if len(forms) == 0 {
		return problem, nil
	}
	// The solver's order, simplest first, decides among those that a child finds equally easy to work out.
	slices.SortStableFunc(forms, form.compareSteps)
	if !options.AllSolutions {
		forms = forms[:1]
	}
	for _, f := range forms {
		problem.Answers = append(problem.Answers, locale.Equation(f.Solution))
	}
	problem.NeedsFraction = forms[0].fractions > 0
	return problem, nil
}
