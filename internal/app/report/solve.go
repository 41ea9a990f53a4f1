// Package report writes the JSON objects that the commands and the web API share.
package report

import (
	"encoding/json"
	"strconv"

	"github.com/make24/make24"
)

// Status is how a search ended.
type Status string

// The statuses of a valid puzzle.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Undecided  Status = "undecided"
)

// Solution is what the report needs of a solution, whichever solver found it.
type Solution interface {
	ASCII() string
	ASCIISteps() []string
}

// A solve object is written in three parts, so that a long list of solutions can stream.
// Its strings hold only digits, operators and brackets, which need no escaping.

// AppendSolveStart opens the object and its list of solutions.
func AppendSolveStart(out []byte, p make24.Puzzle, status Status) []byte {
	out = append(out, `{"cards":[`...)
	for i, card := range p.Cards {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(out, int64(card), 10)
	}
	out = strconv.AppendInt(append(out, `],"target":`...), int64(p.Target), 10)
	out = append(append(out, `,"status":"`...), status...)
	return append(out, `","solutions":[`...)
}

// AppendSolution adds the solution with this index to the list.
func AppendSolution(out []byte, index int, s Solution, withSteps bool) []byte {
	if index > 0 {
		out = append(out, ',')
	}
	out = append(append(append(out, `{"expression":"`...), s.ASCII()...), '"')
	if withSteps {
		out = append(out, `,"steps":[`...)
		for i, step := range s.ASCIISteps() {
			if i > 0 {
				out = append(out, ',')
			}
			out = append(append(append(out, '"'), step...), '"')
		}
		out = append(out, ']')
	}
	return append(out, '}')
}

// Ending is what follows the list of solutions.
type Ending struct {
	All      bool // every solution was asked for
	Complete bool
	Closest  make24.Solution // of an unsolvable hand, if it was asked for
	Message  string          // why the search stopped early, if it did
}

// AppendSolveEnd closes the list and the object.
func AppendSolveEnd(out []byte, end Ending) []byte {
	out = append(out, ']')
	if end.All {
		out = strconv.AppendBool(append(out, `,"complete":`...), end.Complete)
	}
	if value := end.Closest.Value(); value != "" {
		out = append(out, `,"closest":{"expression":"`+end.Closest.ASCII()+`","value":"`+value+`"}`...)
	}
	if end.Message != "" {
		quoted, _ := json.Marshal(end.Message) // a string always encodes
		out = append(append(out, `,"message":`...), quoted...)
	}
	return append(out, "}\n"...)
}

// Invalid stands in the place of an object whose input was bad.
type Invalid struct {
	Status string `json:"status"`
	Line   int    `json:"line"`
	Error  string `json:"error"`
}

// NewInvalid returns the object for a bad line.
func NewInvalid(line int, message string) Invalid { return Invalid{"invalid", line, message} }
