package app

import (
	"context"
	"errors"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

// Judgement is what came of checking an answer.
type Judgement struct {
	Puzzle  make24.Puzzle
	Verdict make24.Verdict
	Stopped error // why a claim of "no solution" is undecided, if it is
}

// Check judges an answer as people type it. A wrong one is no error.
func (a *App) Check(ctx context.Context, caller *Caller, p make24.Puzzle, answer string, marking make24.Marking) (Judgement, error) {
	in := a.lanes.small
	// Only the claim that there is no solution needs a search, and its verdict gives a solution away.
	if parsed, _ := read.ParseAnswer(answer, p.Rules.Faces, expr.AllOps); parsed.NoSolution {
		if err := a.decline(p.Cards); err != nil {
			return Judgement{}, err
		}
		in = a.lanes.laneFor(p)
	}
	caller.noteHelp()
	solver, err := in.enter(ctx)
	if err != nil {
		return Judgement{}, err
	}
	defer in.leave()
	verdict, err := solver.CheckWith(ctx, p, answer, marking)
	if errors.Is(err, make24.ErrUndecided) {
		return Judgement{Puzzle: p, Stopped: a.withRemedy(err)}, nil
	}
	return Judgement{Puzzle: p, Verdict: verdict}, err
}

// Object returns the judgement for JSON.
func (j Judgement) Object(lang locale.Lang) Check {
	if j.Stopped != nil {
		return UndecidedCheck(lang, j.Stopped)
	}
	return NewCheck(lang, j.Puzzle, j.Verdict)
}

// Check is the object for a verdict.
type Check struct {
	Correct    bool          `json:"correct"`
	Reason     make24.Reason `json:"reason"`
	Expression string        `json:"expression,omitempty"`
	Value      string        `json:"value,omitempty"`
	Stated     string        `json:"stated,omitempty"`
	Missing    []string      `json:"missing,omitempty"`
	Unused     []string      `json:"unused,omitempty"`
	Spare      []string      `json:"spare,omitempty"`
	Step       string        `json:"step,omitempty"`
	Position   int           `json:"position,omitempty"`
	Equals     int           `json:"false_equals,omitempty"` // which equals sign is false, counting from 1
	Solution   string        `json:"solution,omitempty"`
	Message    string        `json:"message"`
}

// NewCheck returns the object for a verdict on an answer to p.
func NewCheck(lang locale.Lang, p make24.Puzzle, v make24.Verdict) Check {
	check := Check{
		Correct: v.Reason == make24.Correct, Reason: v.Reason,
		Expression: v.Answer.ASCII(), Value: v.Answer.Value(), Stated: v.Stated,
		Missing: v.Missing, Unused: v.Unused, Spare: v.Spare, Step: v.Step.ASCII(), Solution: v.Solution.ASCII(),
		Message: lang.Verdict(p, v),
	}
	if v.Fault != nil {
		check.Position = v.Fault.Position
	}
	if v.FalseEquals != nil {
		check.Equals, check.Position = v.FalseEquals.Ordinal, v.FalseEquals.Position
	}
	return check
}

// UndecidedCheck returns the object for a claim of "no solution" whose search was stopped by err.
func UndecidedCheck(lang locale.Lang, err error) Check {
	return Check{Reason: make24.Reason(Undecided), Message: lang.Explain(err)}
}
