package deck

import (
	"slices"
	"strconv"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/read"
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

// Unfound returns the solutions that are not the same as any of the right answers given.
func (h Hand) Unfound(answers ...make24.Solution) []make24.Solution {
	return slices.DeleteFunc(slices.Clone(h.Solutions), func(solution make24.Solution) bool {
		return slices.ContainsFunc(answers, solution.SameAs)
	})
}
