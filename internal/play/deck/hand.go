package deck

import (
	"context"
	"slices"
	"strconv"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/technique"
)

// Suits are in the order that a new pack has them.
var Suits = [...]string{"♠", "♥", "♣", "♦"}

// Card is a playing card, as every front end draws it.
type Card struct {
	Rank  int    `json:"rank"`
	Label string `json:"label"` // the rank as it is printed
	Suit  string `json:"suit"`
	Value int    `json:"value"` // what it counts
}

// Card returns the card of this rank and suit.
func (o Options) Card(rank int, suit string) Card {
	label := strconv.Itoa(rank)
	if rank == 1 {
		label = "A"
	} else if read.Jack <= rank && rank <= read.King {
		label = string("JQK"[rank-read.Jack])
	}
	return Card{rank, label, suit, read.RankValue(rank, o.Faces)}
}

// IsRed reports whether the suit is hearts or diamonds.
func (c Card) IsRed() bool { return c.Suit == "♥" || c.Suit == "♦" }

// Hand is the cards that were dealt, and what is known about them.
type Hand struct {
	Cards     []Card
	Puzzle    make24.Puzzle
	Solutions []make24.Solution // simplest first; none if it is unsolvable
}

// Solve returns the hand of these cards, which make this puzzle.
func Solve(solver *make24.Solver, cards []Card, p make24.Puzzle) Hand {
	hand := Hand{Cards: cards, Puzzle: p}
	for solution, err := range solver.Solutions(context.Background(), p) { // a playable hand takes milliseconds at most
		if err == nil {
			hand.Solutions = append(hand.Solutions, solution)
		}
	}
	return hand
}

// HandOf lays out a playable puzzle that was not dealt from a pack, such as one of a set.
func HandOf(solver *make24.Solver, p make24.Puzzle) Hand { return Solve(solver, CardsOf(p), p) }

// CardsOf returns cards that count what the puzzle's do. Equal ones differ in suit.
func CardsOf(p make24.Puzzle) (cards []Card) {
	for i, value := range p.Cards {
		card := Options{}.Card(value, Suits[i%len(Suits)])
		if read.RankValue(value, p.Rules.Faces) != value { // a J would count something else
			card.Label = strconv.Itoa(value)
		}
		cards = append(cards, card)
	}
	return cards
}

// CheckPlayable returns an error unless the puzzle is valid, and small enough to lay on a table.
func CheckPlayable(p make24.Puzzle) error {
	if len(p.Cards) < make24.MinCards || len(p.Cards) > technique.MaxCards {
		return locale.Errorf(locale.HandTooLarge, technique.MaxCards)
	}
	_, err := make24.Check(context.Background(), p, "") // which looks at the puzzle first
	return err
}

// Unfound returns the solutions that are not the same as any of the right answers given.
func (h Hand) Unfound(answers ...make24.Solution) []make24.Solution {
	return slices.DeleteFunc(slices.Clone(h.Solutions), func(solution make24.Solution) bool {
		return slices.ContainsFunc(answers, solution.SameAs)
	})
}
