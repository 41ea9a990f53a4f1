package worksheet

import (
	"cmp"
	"strconv"

	"github.com/make24/make24/internal/play/game"
)

const (
	cardWidth  = 39
	cardHeight = 50
	cardGap    = 5
	jack       = 11
)

// The red suits are hollow, to tell them apart without colour.
var suits = []rune("♠♡♣♢")

func (o Options) maxCard() int { return cmp.Or(o.Deal.MaxCard, game.FullDeck) }

// value returns what a rank counts.
func (o Options) value(rank int) int {
	if o.Deal.Rules.Faces != 0 && jack <= rank && rank <= game.FullDeck {
		return o.Deal.Rules.Faces
	}
	return rank
}

// cards chooses a rank and a suit for each value. The hand's number varies the choice, and no card comes twice.
func (o Options) cards(values []int, number int) (cards []game.Card) {
	for i, value := range values {
		var ranks []int
		for rank := 1; rank <= o.maxCard(); rank++ {
			if o.value(rank) == value {
				ranks = append(ranks, rank)
			}
		}
		cards = append(cards, game.Card{Rank: ranks[(number+i)%len(ranks)], Suit: suits[(number+i)%len(suits)], Value: value})
	}
	return cards
}

// drawCard shows the rank in the corner and what it counts in the middle, so that nobody has to remember.
func (d document) drawCard(x, y float64, card game.Card) {
	const inset, cornerSize, valueSize = 3.5, 8.5, 20
	label := strconv.Itoa(card.Rank)
	if card.Rank <= game.FullDeck {
		label = card.Label()
	}
	d.roundedBox(x, y, cardWidth, cardHeight)
	d.write(x+inset, y+inset+7, cornerSize, label)
	value := strconv.Itoa(card.Value)
	size := d.fit(value, valueSize, cardWidth-2*inset)
	d.writeCentred(x+cardWidth/2.0, y+cardHeight/2+0.37*size, size, value)
	d.writeBefore(x+cardWidth-inset+1, y+cardHeight-inset-1, cornerSize+1, string(card.Suit))
}
