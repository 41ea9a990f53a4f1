package make24

import (
	"errors"

	"github.com/make24/make24/internal/core/fault"
)

var (
	// ErrNoSolution means that the puzzle has been proved to have no solution.
	ErrNoSolution = errors.New("make24: no solution")
	// ErrUndecided means that a search was stopped early. It is wrapped together with the cause:
	// the context's error, [context.DeadlineExceeded] for [Solver.Timeout], or [ErrMemoryLimit].
	ErrUndecided = errors.New("make24: undecided")
	// ErrMemoryLimit means that a search needed more than [Solver.MaxMemory].
	ErrMemoryLimit = errors.New("memory limit reached")
)

// InputError says what is wrong with a puzzle or an answer, and where.
type InputError struct {
	// Code names the kind of fault, such as [CodeNotACard], which is "not_a_card". Codes never change, but new ones may appear.
	Code string
	// Text is the part of the input at fault, if any, cut short if it is long.
	Text string
	// Position is where Text starts, counting characters from 1. It is 0 if the fault lies nowhere in particular.
	Position int
	// Limit is the limit that was passed, if any.
	Limit int
}

func inputError(err *fault.Error) *InputError {
	return &InputError{Code: string(err.Code), Text: err.Text, Position: err.Position, Limit: err.Limit}
}

func (e *InputError) Error() string {
	return "make24: " + (&fault.Error{Code: fault.Code(e.Code), Text: e.Text, Position: e.Position, Limit: e.Limit}).Error()
}
