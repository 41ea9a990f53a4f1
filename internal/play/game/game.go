package game

import (
	"context"
	"errors"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
)

// Phase is how far a game has got.
type Phase string

// The phases, in order.
const (
	Ready   Phase = "ready" // nothing is dealt, so there is no Game yet
	Playing Phase = "playing"
	Over    Phase = "over"
)

// MaxHints is how many hints a hand has: the last operation, the first step, the answer.
const MaxHints = 3

// Config is what a Game is given.
type Config struct {
	Options Options
	Deal    func() deck.Hand // games in a row share a dealer, so that hands do not repeat
	Solver  *make24.Solver
	Now     func() time.Time
}

// Game is one round: a hand, or in a mode with a time limit a run of them. It is not safe for concurrent use.
type Game struct {
	config Config
	rules  Rules

	started, ended time.Time
	phase          Phase
	hand           deck.Hand
	hands          int // dealt so far
	table          Table
	hints          int
	solved, passed int
	assisted       bool
	answer         make24.Verdict // the latest right one
}

// Start deals and starts the clock.
func Start(config Config) *Game {
	g := &Game{config: config, rules: config.Options.Mode.Rules(), phase: Playing}
	g.deal()
	g.started = config.Now()
	return g
}

func (g *Game) deal() {
	g.hand = g.config.Deal()
	g.table, g.hints = NewTable(g.hand), 0
	g.hands++
}

// Options returns the options that the game is played under.
func (g *Game) Options() Options { return g.config.Options }

// Phase returns the phase. A game is Over as soon as its time is up.
func (g *Game) Phase() Phase {
	if g.phase == Playing && g.rules.Limit > 0 && g.config.Now().Sub(g.started) >= g.rules.Limit {
		g.phase, g.ended = Over, g.started.Add(g.rules.Limit)
	}
	return g.phase
}

// Elapsed returns the time on the clock.
func (g *Game) Elapsed() time.Duration {
	if g.Phase() == Playing {
		return g.config.Now().Sub(g.started)
	}
	return g.ended.Sub(g.started)
}

// Hand returns the present hand, or the last one once the game is Over.
func (g *Game) Hand() deck.Hand { return g.hand }

// HandNumber counts the hands dealt so far.
func (g *Game) HandNumber() int { return g.hands }

// Table returns the cards as they are merged now.
func (g *Game) Table() Table { return g.table }

// Solved returns how many hands have been solved.
func (g *Game) Solved() int { return g.solved }

// PassesLeft returns how many more hands may be passed.
func (g *Game) PassesLeft() int { return g.rules.Passes - g.passed }

// Assisted reports whether the player has had help, which keeps the game off the board.
func (g *Game) Assisted() bool { return g.assisted }

// UseSolver records that the player has turned to a solver.
func (g *Game) UseSolver() { g.assisted = g.assisted || g.Phase() == Playing }

// Play makes a move, which does nothing once the game is Over. A move that goes badly costs only time, and is
// feedback; an error means that it was no move at all.
func (g *Game) Play(move Move) (Feedback, error) {
	if g.Phase() != Playing {
		return Feedback{}, nil
	}
	switch move.Do {
	case Merge:
		op, err := move.Operation()
		if err != nil {
			return Feedback{}, err
		}
		return g.merge(move.First, op, move.Second), nil
	case Step:
		merge, found := g.table.findMerge(move.Text)
		if !found {
			return Feedback{}, locale.Errorf(locale.PlainBadMerge)
		}
		return g.Play(merge)
	case Answer:
		return g.judge(g.config.Solver.Check(context.Background(), g.hand.Puzzle, move.Text)), nil
	case NoSolution:
		return g.judge(g.verdictOnClaim(), nil), nil
	case Pass:
		return g.pass(), nil
	case Undo:
		g.table = g.table.Undo()
	case Hint:
		g.assisted, g.hints = true, min(g.hints+1, MaxHints)
	case Reveal:
		g.reveal()
	default:
		return Feedback{}, locale.Errorf(locale.UnknownCommandSent)
	}
	return Feedback{}, nil
}

func (g *Game) verdictOnClaim() make24.Verdict {
	if len(g.hand.Solutions) == 0 {
		return make24.Verdict{Reason: make24.Correct}
	}
	return make24.Verdict{Reason: make24.HasSolution, Solution: g.hand.Solutions[0]}
}

func (g *Game) judge(verdict make24.Verdict, err error) Feedback {
	feedback := Feedback{Kind: Wrong, Hand: g.hand, verdict: verdict, err: err}
	if verdict.Reason != make24.Correct {
		return feedback
	}
	feedback.Kind, g.answer = Right, verdict
	g.solved++
	if g.rules.Limit > 0 {
		g.deal()
	} else {
		g.end()
	}
	return feedback
}

func (g *Game) end() { g.phase, g.ended = Over, g.config.Now() }

// merge judges the merge that leaves one pile as an answer.
func (g *Game) merge(first int, op expr.Op, second int) Feedback {
	table, err := g.table.Merge(first, op, second)
	switch {
	case errors.Is(err, ErrDivisionByZero):
		return Feedback{Kind: DividesByZero}
	case err != nil:
		return Feedback{}
	}
	g.table = table
	if answer, isComplete := table.Answer(); isComplete {
		return g.judge(g.config.Solver.Check(context.Background(), g.hand.Puzzle, answer))
	}
	if g.rules.Warns && !table.canReach(g.hand.Puzzle) {
		return Feedback{Kind: DeadEnd}
	}
	return Feedback{Kind: Merged}
}

func (g *Game) pass() Feedback {
	switch {
	case g.rules.Passes == 0:
		return Feedback{Kind: NoPasses}
	case g.PassesLeft() == 0:
		return Feedback{Kind: NoPassLeft}
	}
	feedback := Feedback{Kind: Passed, Hand: g.hand}
	g.passed++
	g.deal()
	return feedback
}

// reveal ends a round of one hand. A run of hands goes on, off the board.
func (g *Game) reveal() {
	if g.rules.Limit == 0 {
		g.end()
		return
	}
	g.assisted, g.hints = true, MaxHints
}

// Score returns the result, without a name, if the game is Over and has earned a place on its board.
func (g *Game) Score() (board.Score, bool) {
	if g.Phase() != Over || !g.rules.Board || g.assisted || g.solved == 0 {
		return board.Score{}, false
	}
	return board.Score{Board: g.Options().Board(), Elapsed: g.Elapsed(), Solved: g.solved, At: g.ended}, true
}

// OtherSolutions returns, once the game is Over, the last hand's solutions apart from the one the player found.
func (g *Game) OtherSolutions() []make24.Solution {
	switch {
	case g.Phase() != Over:
		return nil
	case g.rules.Limit > 0: // the last hand of a run is never solved
		return g.hand.Solutions
	}
	return g.hand.Unfound(g.answer.Answer)
}
