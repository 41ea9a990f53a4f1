package worksheet

import (
	"strconv"

	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/play/deck"
)

const (
	cardWidth  = 39
	cardHeight = 50
	cardGap    = 5
)

// The red suits are hollow, to tell them apart without colour.
var suits = []string{"♠", "♡", "♣", "♢"}

// cards chooses a rank and a suit for each value. The hand's number varies the choice, and no card comes twice.
func (d document) cards(values []int, number int) (cards []deck.Card) {
	for i, value := range values {
		var ranks []int
		for rank := 1; rank <= d.Deck.MaxCard; rank++ {
			if read.RankValue(rank, d.Deck.Faces) == value {
				ranks = append(ranks, rank)
			}
		}
		cards = append(cards, d.Deck.Card(ranks[(number+i)%len(ranks)], suits[(number+i)%len(suits)]))
	}
	return cards
}

// drawCard shows the rank in the corner and what it counts in the middle, so that nobody has to remember.
func (d document) drawCard(x, y float64, card deck.Card) {
	const inset, cornerSize, valueSize = 3.5, 8.5, 20
	d.roundedBox(x, y, cardWidth, cardHeight)
	d.write(x+inset, y+inset+7, cornerSize, card.Label)
	value := strconv.Itoa(card.Value)
	size := d.fit(value, valueSize, cardWidth-2*inset)
	d.writeCentred(x+cardWidth/2.0, y+cardHeight/2+0.37*size, size, value)
	d.writeBefore(x+cardWidth-inset+1, y+cardHeight-inset-1, cornerSize+1, card.Suit)
}
