package make24

import (
	"strconv"

	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/core/search"
)

// DefaultTarget is the number that the game is named for.
const DefaultTarget = 24

// The limits on a puzzle.
const (
	MinCards = read.MinCards // 2
	MaxCards = read.MaxCards // 12
	MaxValue = read.MaxValue // cards and targets lie within ±1,000,000,000
)

// Puzzle is a hand of cards, the number to make from them, and the rules.
type Puzzle struct {
	Cards  []int
	Target int // 0 means a target of 0; [NewPuzzle] sets 24
	Rules  Rules
}

// Rules are variations on the game. The zero value is the usual game.
type Rules struct {
	// Whole requires every step to give a whole number, none below zero.
	Whole bool
	// Subset lets cards be left out. Solutions with the fewest cards come first.
	Subset bool
	// Ops lists the operators that may be used, such as "+-". Empty means all four.
	Ops string
	// Faces is what the letters J, Q and K all count. Zero means 11, 12 and 13.
	Faces int
}

// NewPuzzle returns the puzzle of making 24 from the cards by the usual rules.
func NewPuzzle(cards ...int) Puzzle { return Puzzle{Cards: cards, Target: DefaultTarget} }

// ParsePuzzle reads a hand as people type it: "3 3 8 8", "A,5,5,5", "10JQK" or "1 2 3 4 = 10".
// The target applies unless the text gives its own. Any error is an [*InputError].
func ParsePuzzle(text string, target int, rules Rules) (Puzzle, error) {
	cards, target, err := read.Hand(text, target, rules.Faces)
	if err != nil {
		return Puzzle{}, inputError(err)
	}
	p := Puzzle{Cards: cards, Target: target, Rules: rules}
	if _, err := p.problem(); err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

// String returns the cards and the target as [ParsePuzzle] reads them: "3 3 8 8 = 24". It leaves out the rules.
func (p Puzzle) String() string {
	var text []byte
	for _, card := range p.Cards {
		text = append(strconv.AppendInt(text, int64(card), 10), ' ')
	}
	return string(text) + "= " + strconv.Itoa(p.Target)
}

// problem validates the puzzle and puts it in the form that the inner packages take.
func (p Puzzle) problem() (search.Problem, error) {
	ops, err := read.Operators(p.Rules.Ops)
	if err == nil {
		err = p.passedLimit()
	}
	if err != nil {
		return search.Problem{}, inputError(err)
	}
	return search.Problem{Cards: p.Cards, Target: p.Target, Ops: ops, Whole: p.Rules.Whole, Subset: p.Rules.Subset}, nil
}

func (p Puzzle) passedLimit() *fault.Error {
	switch {
	case len(p.Cards) < MinCards:
		return &fault.Error{Code: fault.TooFewCards, Limit: MinCards}
	case len(p.Cards) > MaxCards:
		return &fault.Error{Code: fault.TooManyCards, Limit: MaxCards}
	case p.Rules.Faces < 0 || p.Rules.Faces > MaxValue:
		return &fault.Error{Code: fault.BadFaces, Text: strconv.Itoa(p.Rules.Faces), Limit: MaxValue}
	}
	for _, card := range p.Cards {
		if !inRange(card) {
			return outOfRange(card)
		}
	}
	if !inRange(p.Target) {
		return outOfRange(p.Target)
	}
	return nil
}

func inRange(value int) bool { return -MaxValue <= value && value <= MaxValue }

func outOfRange(value int) *fault.Error {
	return &fault.Error{Code: fault.OutOfRange, Text: strconv.Itoa(value), Limit: MaxValue}
}
