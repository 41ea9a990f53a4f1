package report

import (
	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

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
	return check
}

// UndecidedCheck returns the object for a claim of "no solution" whose search was stopped by err.
func UndecidedCheck(lang locale.Lang, err error) Check {
	return Check{Reason: make24.Reason(Undecided), Message: lang.Explain(err)}
}
