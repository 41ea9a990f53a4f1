package trace

import (
	"errors"

	"github.com/make24/make24"
)

// Status is how a search ended, by any method. Its text appears in JSON and CSV.
type Status string

// The statuses of a valid puzzle.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Undecided  Status = "undecided"
)

// StatusOf returns the status of a search that ended with this error.
func StatusOf(err error) Status {
	switch {
	case err == nil:
		return Solved
	case errors.Is(err, make24.ErrNoSolution):
		return Unsolvable
	}
	return Undecided
}
