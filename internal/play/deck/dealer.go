package game

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/make24/make24"
)

// HandSize is how many cards are dealt.
const HandSize = 4

// Card is a playing card.
type Card struct {
	Rank  int  // 1 to 13
	Suit  rune // ♠, ♥, ♣ or ♦
	Value int  // what it counts
}

// Label returns the rank as it is printed on the card.
func (c Card) Label() string {
	if c.Rank == 1 || c.Rank > 10 {
		return string("JQKA"[(c.Rank+2)%13])
	}
	return strconv.Itoa(c.Rank)
}

// IsRed reports whether the suit is hearts or diamonds.
func (c Card) IsRed() bool { return c.Suit == '♥' || c.Suit == '♦' }

// Hand is four cards, and what the game knows about them.
type Hand struct {
	Cards     [HandSize]Card
	Puzzle    make24.Puzzle
	Solutions []make24.Solution // simplest first; none if it is unsolvable
}

// Dealer deals hands from a real deck, shuffled afresh each time.
type Dealer struct {
	options Options
	solver  *make24.Solver
	random  *rand.Rand
	recent  [][HandSize]int
}

const (
	// recentHands is how many of the latest hands are not dealt again. Every choice of options has more.
	recentHands = 80
	// unsolvableOneIn is about how often a real deck gives a hand with no solution.
	unsolvableOneIn = 5
)

// NewDealer returns a dealer for Valid options.
func NewDealer(options Options, solver *make24.Solver, random *rand.Rand) *Dealer {
	return &Dealer{options: options, solver: solver, random: random}
}

// Deal draws until it has a hand that suits the options.
func (d *Dealer) Deal() Hand {
	solvable := d.options.Mode != Practice || !d.options.Unsolvable || d.random.IntN(unsolvableOneIn) > 0
	for {
		hand := d.draw()
		values := [HandSize]int(slices.Sorted(slices.Values(hand.Puzzle.Cards)))
		if slices.Contains(d.recent, values) || !d.suits(hand.Puzzle, solvable) {
			continue
		}
		d.recent = append(d.recent[max(0, len(d.recent)+1-recentHands):], values)
		for solution, err := range d.solver.Solutions(context.Background(), hand.Puzzle) {
			if err == nil {
				hand.Solutions = append(hand.Solutions, solution)
			}
		}
		return hand
	}
}

func (d *Dealer) draw() Hand {
	hand := Hand{Puzzle: make24.Puzzle{Target: make24.DefaultTarget, Rules: d.options.rules()}}
	for i, place := range d.random.Perm(4 * d.options.MaxCard)[:HandSize] {
		card := Card{Rank: place/4 + 1, Suit: []rune("♠♥♣♦")[place%4], Value: place/4 + 1}
		if d.options.FacesTen {
			card.Value = min(card.Value, 10)
		}
		hand.Cards[i] = card
		hand.Puzzle.Cards = append(hand.Puzzle.Cards, card.Value)
	}
	return hand
}

func (d *Dealer) suits(p make24.Puzzle, solvable bool) bool {
	ctx := context.Background() // four cards take microseconds
	if _, err := d.solver.Solve(ctx, p); err != nil || !solvable {
		return err != nil && !solvable
	}
	if d.options.Level != AnyLevel {
		if rating, _ := d.solver.Rate(ctx, p); string(rating.Level) != d.options.Level {
			return false
		}
	}
	p.Rules.Whole = p.Rules.Whole || !d.options.Fractions
	_, err := d.solver.Solve(ctx, p)
	return err == nil
}
