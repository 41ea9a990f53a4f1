package make24

import (
	"context"

	"github.com/make24/make24/internal/core/read"
)

// Source is where in a response its answer was found.
type Source string

// The sources. The first three are the marked ones, in order of precedence.
const (
	SourceTag   Source = "tag"   // <answer>…</answer>
	SourceBox   Source = "box"   // \boxed{…}
	SourceLabel Source = "label" // after "Answer:" or "答案：", or in a JSON object
	SourceSteps Source = "steps" // the list of steps with which the response ends
	SourceLine  Source = "line"  // its last try, or its conclusion that there is no solution
)

// Grade is [Solver.Grade] on a new Solver.
func Grade(ctx context.Context, p Puzzle, response string) (Verdict, error) {
	return new(Solver).Grade(ctx, p, response)
}

// Grade takes the answer out of a whole response, such as a language model's, and judges it as
// [Solver.Check] does. The answer is the last <answer> tag, else the last \boxed{}, else the last
// "Answer:" or "答案：" line, else a response made only of steps, else the last line. Words, Markdown
// and LaTeX around it do no harm, and nothing is executed.
//
// A response with no answer, or whose answer denies itself, has the reason [NoAnswer].
// The response may have any length: the limits, and so the errors, are those of Check on the answer.
func (s *Solver) Grade(ctx context.Context, p Puzzle, response string) (Verdict, error) {
	return s.GradeWith(ctx, p, response, Marking{})
}

// GradeWith is [Solver.Grade] by a standard of marking.
func (s *Solver) GradeWith(ctx context.Context, p Puzzle, response string, marking Marking) (Verdict, error) {
	problem, err := p.problem()
	if err != nil {
		return Verdict{}, err
	}
	parsed, text, passedLimit := read.ResponseReader{Cards: len(p.Cards), Faces: p.Rules.Faces, Ops: problem.Ops}.Read(response)
	if passedLimit != nil {
		return Verdict{}, inputError(passedLimit)
	}
	defer parsed.Release()
	verdict, err := s.judge(ctx, p, problem, parsed, marking)
	if err == nil {
		verdict.Extracted = text
	}
	return verdict, err
}
