package game

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/store/scores"
)

// Phase is how far a game has got.
type Phase string

// The phases, in order.
const (
	Ready   Phase = "ready" // the cards are face down
	Playing Phase = "playing"
	Over    Phase = "over"
)

// MaxHints is how many hints a hand has: the last operation, the first step, the answer.
const MaxHints = 3

// Game is one round of Classic or Practice, or one whole Sprint. It is not safe for concurrent use.
// Its moves do nothing unless it is Playing.
type Game struct {
	dealer *Dealer
	now    func() time.Time

	started, ended time.Time
	phase          Phase
	hand           Hand
	table          Table
	hints          int
	solved, passed int
	assisted       bool
	answer         make24.Verdict // the latest right one
}

// New returns a game that is Ready. Games in a row share a dealer, so that hands do not repeat.
func New(dealer *Dealer, now func() time.Time) *Game {
	return &Game{dealer: dealer, now: now, phase: Ready}
}

// Options returns the options that the game is played under.
func (g *Game) Options() Options { return g.dealer.options }

// Start deals and starts the clock. Until then there are no cards for anyone to peek at.
func (g *Game) Start() {
	if g.phase == Ready {
		g.deal()
		g.phase, g.started = Playing, g.now()
	}
}

func (g *Game) deal() {
	g.hand = g.dealer.Deal()
	g.table, g.hints = NewTable(g.hand), 0
}

// Phase returns the phase. A sprint is Over as soon as its time is up.
func (g *Game) Phase() Phase {
	if g.phase == Playing && g.Options().Mode == Sprint && g.now().Sub(g.started) >= SprintTime {
		g.phase, g.ended = Over, g.started.Add(SprintTime)
	}
	return g.phase
}

// Elapsed returns the time on the clock.
func (g *Game) Elapsed() time.Duration {
	if g.Phase() == Playing {
		return g.now().Sub(g.started)
	}
	return g.ended.Sub(g.started)
}

// Remaining returns the time left in a sprint.
func (g *Game) Remaining() time.Duration { return SprintTime - g.Elapsed() }

// Hand returns the present hand, or the last one once the game is Over.
func (g *Game) Hand() Hand { return g.hand }

// Table returns the cards as they are merged now.
func (g *Game) Table() Table { return g.table }

// Solved returns how many hands have been solved.
func (g *Game) Solved() int { return g.solved }

// PassesLeft returns how many more hands of a sprint may be passed.
func (g *Game) PassesLeft() int {
	if g.Options().Mode != Sprint {
		return 0
	}
	return SprintPasses - g.passed
}

// Assisted reports whether help has taken the game off the board.
func (g *Game) Assisted() bool { return g.assisted }

// Answer judges a typed answer. A wrong one costs only time.
func (g *Game) Answer(typed string) Feedback {
	if g.Phase() != Playing {
		return Feedback{}
	}
	verdict, err := g.dealer.solver.Check(context.Background(), g.hand.Puzzle, typed)
	feedback := Feedback{Kind: Wrong, Hand: g.hand, verdict: verdict, err: err}
	if verdict.Reason != make24.Correct {
		return feedback
	}
	feedback.Kind, g.answer = Right, verdict
	if g.solved++; g.Options().Mode == Sprint {
		g.deal()
	} else {
		g.end()
	}
	return feedback
}

func (g *Game) end() { g.phase, g.ended = Over, g.now() }

// Merge combines two piles. The merge that leaves one pile is judged as an answer.
func (g *Game) Merge(first int, op expr.Op, second int) Feedback {
	if g.Phase() != Playing {
		return Feedback{}
	}
	var err error
	switch g.table, err = g.table.Merge(first, op, second); {
	case errors.Is(err, ErrDivisionByZero):
		return Feedback{Kind: DividesByZero}
	case err != nil:
		return Feedback{}
	}
	if answer, isComplete := g.table.Answer(); isComplete {
		return g.Answer(answer)
	}
	if g.Options().Mode == Practice && !g.table.canReach(g.hand.Puzzle.Target) {
		return Feedback{Kind: DeadEnd}
	}
	return Feedback{Kind: Merged}
}

// Undo takes back the last merge.
func (g *Game) Undo() {
	if g.Phase() == Playing {
		g.table = g.table.Undo()
	}
}

// Pass skips a hand of a sprint.
func (g *Game) Pass() Feedback {
	if g.Phase() != Playing || g.Options().Mode != Sprint {
		return Feedback{}
	}
	if g.PassesLeft() == 0 {
		return Feedback{Kind: NoPassLeft}
	}
	feedback := Feedback{Kind: Passed, Hand: g.hand}
	g.passed++
	g.deal()
	return feedback
}

// UseSolver records that the player has turned to a solver, which takes the game off the board.
func (g *Game) UseSolver() { g.assisted = g.assisted || g.Phase() == Playing }

// Hint gives the next hint, which takes the game off the board. Hints returns it.
func (g *Game) Hint() {
	if g.Phase() == Playing {
		g.assisted, g.hints = true, min(g.hints+1, MaxHints)
	}
}

// Reveal shows the answer. That ends a single round; a sprint goes on, off the board.
func (g *Game) Reveal() {
	switch {
	case g.Phase() != Playing:
	case g.Options().Mode == Sprint:
		g.assisted, g.hints = true, MaxHints
	default:
		g.end()
	}
}

// Score returns the result, without a name, if the game is Over and has earned a place on its board.
func (g *Game) Score() (scores.Score, bool) {
	if g.Phase() != Over || g.Options().Mode == Practice || g.assisted || g.solved == 0 {
		return scores.Score{}, false
	}
	return scores.Score{Board: g.Options().Board(), Elapsed: g.Elapsed(), Solved: g.solved, At: g.ended}, true
}

// OtherSolutions returns, once the game is Over, the last hand's solutions apart from the one the player found.
func (g *Game) OtherSolutions() []make24.Solution {
	switch {
	case g.Phase() != Over:
		return nil
	case g.Options().Mode == Sprint:
		return g.hand.Solutions
	}
	return g.hand.Unfound(g.answer.Answer)
}

// Unfound returns the solutions that are not the same as any of the right answers given.
func (h Hand) Unfound(answers ...make24.Solution) []make24.Solution {
	return slices.DeleteFunc(slices.Clone(h.Solutions), func(solution make24.Solution) bool {
		return slices.ContainsFunc(answers, solution.SameAs)
	})
}
