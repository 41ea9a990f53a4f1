package trace

import (
	"fmt"

	"github.com/make24/make24/internal/core/textbook"
	"github.com/make24/make24/internal/locale"
)

// MaxDiscs is the tallest tower that is worth watching: it takes 63 moves.
const MaxDiscs = 6

// hanoi names the program among the listings.
const hanoi = "hanoi"

// The kinds of a TowerStep.
const (
	towerStart   = "start"
	towerClear   = "clear"   // a call takes the smaller discs off the largest
	towerSingle  = "single"  // the base case
	towerLargest = "largest" // the largest disc of a call goes across
	towerRestack = "restack" // a call puts the smaller discs back on it
	towerEnd     = "end"
)

// Tower is the whole solution of a Tower of Hanoi.
type Tower struct {
	Steps   []TowerStep `json:"steps"`
	Listing Listing     `json:"listing"`
}

// TowerStep is how things stand once a call has begun or a disc has moved.
type TowerStep struct {
	Event string   `json:"event"` // a key of the listing's marks
	Text  string   `json:"text"`
	Pegs  [3][]int `json:"pegs"`  // the sizes of the discs on each, from the bottom up
	Discs int      `json:"discs"` // the step is about the discs up to this size
	Calls []string `json:"calls"` // those in progress, the first one first
	Moves int      `json:"moves"`
}

// SolveTower moves a tower from the first peg to the last.
func SolveTower(lang locale.Lang, discs int) (Tower, error) {
	if discs < 1 || discs > MaxDiscs {
		return Tower{}, locale.Errorf(locale.TowerHeight, MaxDiscs)
	}
	solver := textbook.Hanoi{}
	for size := discs; size > 0; size-- {
		solver.Pegs[0] = append(solver.Pegs[0], size)
	}
	var steps []TowerStep
	var calls []string
	var previous textbook.HanoiEvent
	moves := 0
	add := func(event, text string, size int, open []string) {
		step := TowerStep{Event: event, Text: text, Discs: size, Calls: append([]string{}, open...), Moves: moves}
		for i, peg := range solver.Pegs {
			step.Pegs[i] = append([]int{}, peg...)
		}
		steps = append(steps, step)
	}
	solver.Watch = func(e textbook.HanoiEvent) {
		from, to, spare := pegName(e.From), pegName(e.To), pegName(3-e.From-e.To)
		calls = append(calls[:discs-e.Discs], fmt.Sprintf("Move(%d, %s, %s, %s)", e.Discs, from, to, spare))
		text := locale.TowerCall.With(e.Discs, from, to)
		switch {
		case e.IsLift:
			moves++
			text = locale.TowerLift.With(e.Discs, from, to)
		case e.Discs == 1:
			text = locale.TowerCallOne.With(from, to)
		}
		add(towerEvent(previous, e), lang.Say(text), e.Discs, calls)
		previous = e
	}
	solver.Move(discs, 0, 2, 1)
	add(towerEnd, lang.Count(moves, locale.TowerDoneOne, locale.TowerDoneMany), discs, nil)
	return Tower{steps, ListingOf(lang, hanoi)}, nil
}

// towerEvent tells the two calls of Move apart by what came before: only the second follows a lift.
func towerEvent(previous, e textbook.HanoiEvent) string {
	switch {
	case e.IsLift && e.Discs == 1:
		return towerSingle
	case e.IsLift:
		return towerLargest
	case previous.Discs == 0:
		return towerStart
	case previous.IsLift:
		return towerRestack
	}
	return towerClear
}

func pegName(peg textbook.Peg) string { return string(rune('A' + peg)) }
