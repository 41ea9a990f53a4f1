package census

import (
	"cmp"
	"iter"
	"math/big"
	"slices"

	"github.com/make24/make24/internal/core/read"
)

// Rank is a card value and how many cards of a deck have it.
type Rank struct{ Value, Copies int }

// Deck lists its ranks in ascending order.
type Deck []Rank

// Cards returns a deck with four of each card from lowest to highest. Faces, if not 0, is what 11, 12 and 13 count.
func Cards(lowest, highest, faces int) Deck {
	copies := map[int]int{}
	for card := lowest; card <= highest; card++ {
		copies[read.RankValue(card, faces)] += 4
	}
	var deck Deck
	for value, n := range copies {
		deck = append(deck, Rank{value, n})
	}
	slices.SortFunc(deck, func(a, b Rank) int { return cmp.Compare(a.Value, b.Value) })
	return deck
}

// CountdownTiles returns the tiles of the television game.
func CountdownTiles() (deck Deck) {
	for small := 1; small <= 10; small++ {
		deck = append(deck, Rank{small, 2})
	}
	for large := 25; large <= 100; large += 25 {
		deck = append(deck, Rank{large, 1})
	}
	return deck
}

// CountHands returns how many different hands of this size the deck has.
func (d Deck) CountHands(size int) *big.Int {
	ways := make([]big.Int, size+1) // by size, using the ranks so far
	ways[0].SetInt64(1)
	for _, rank := range d {
		for n := size; n > 0; n-- {
			for taken := 1; taken <= min(n, rank.Copies); taken++ {
				ways[n].Add(&ways[n], &ways[n-taken])
			}
		}
	}
	return &ways[size]
}

// hands yields each different hand in order, with the number of deals that give it.
func (d Deck) hands(size int) iter.Seq2[[]int, float64] {
	return func(yield func([]int, float64) bool) { d.extend(make([]int, 0, size), 1, yield) }
}

func (d Deck) extend(hand []int, deals float64, yield func([]int, float64) bool) bool {
	if len(hand) == cap(hand) {
		return yield(slices.Clone(hand), deals)
	}
	for i, rank := range d {
		for taken := min(rank.Copies, cap(hand)-len(hand)); taken > 0; taken-- {
			longer := hand
			for range taken {
				longer = append(longer, rank.Value)
			}
			if !d[i+1:].extend(longer, deals*choose(rank.Copies, taken), yield) {
				return false
			}
		}
	}
	return true
}

func choose(n, k int) float64 {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return float64(ways)
}
