package tui

import (
	"strconv"
	"strings"

	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

const (
	cardWidth, cardHeight = 11, 7
	cardGap               = 3
)

// face is how one card looks.
type face struct {
	rows  [cardHeight]string
	style style
	click func()
}

// pips gives the five middle rows of each number card: 1 is a pip in the centre, 2 one at each side, 3 all three.
var pips = [...]string{1: "00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "23032"}

func (a *model) cardFace(card deck.Card) face {
	f := face{style: cardBlack}
	if card.IsRed() {
		f.style = cardRed
	}
	suit := a.pad(card.Suit, 2) // two cells, however wide the terminal draws it
	f.rows[0] = " " + card.Label
	f.rows[cardHeight-1] = spaces(cardWidth-1-len(card.Label)) + card.Label
	if card.Rank >= len(pips) {
		f.rows[1], f.rows[5] = " "+suit, spaces(cardWidth-3)+suit
		f.rows[3] = a.centre(card.Label+" = "+strconv.Itoa(card.Value), cardWidth)
		return f
	}
	for i, kind := range pips[card.Rank] {
		f.rows[i+1] = "   " + strings.ReplaceAll([...]string{"", "  *", "*  *", "***"}[kind-'0'], "*", suit)
	}
	return f
}

func backFace() face {
	f := face{style: cardBack}
	for i := 1; i < cardHeight-1; i++ {
		f.rows[i] = [...]string{`  \/\/\/\`, `  /\/\/\/`}[i%2]
	}
	f.rows[cardHeight/2] = `  / 2 4 /`
	return f
}

// pileFace shows the result of a merge, with the move that made it if that fits.
func (a *model) pileFace(pile *game.Pile) face {
	f := face{style: cardMerged}
	f.rows[cardHeight/2] = a.centre(pile.Value, cardWidth)
	if a.textWidth(pile.Move) <= cardWidth-2 {
		f.rows[1] = a.centre(pile.Move, cardWidth)
	}
	return f
}

// cardRows draws cards side by side. They are blocks of colour, because line-drawing
// characters are among those whose width differs from terminal to terminal.
func (a *model) cardRows(faces []face) []line {
	rows := make([]line, cardHeight)
	for y := range rows {
		for i, f := range faces {
			if i > 0 {
				rows[y] = append(rows[y], span{text: spaces(cardGap - a.outlineWidth())})
			}
			rows[y] = append(rows[y], span{text: a.outlined(f, y), style: f.style, click: f.click})
		}
	}
	return rows
}

func (a *model) outlineWidth() int {
	if a.noColour {
		return 2
	}
	return 0
}

// outlined returns a row of a card. Without colour it has an edge, which is dotted once the card is used.
func (a *model) outlined(f face, y int) string {
	row := a.pad(f.rows[y], cardWidth)
	side, edge := "|", "-"
	switch {
	case !a.noColour:
		return row
	case f.style == normal:
		side, edge = " ", " "
	case f.style == cardUsed:
		side, edge = ":", "."
	}
	// The edge keeps clear of the rank, which it would turn into a negative number.
	switch rank := strings.TrimSpace(row); {
	case y > 0 && y < cardHeight-1:
	case rank == "":
		row = strings.Repeat(edge, cardWidth)
	case y == 0:
		row = " " + rank + " " + strings.Repeat(edge, cardWidth-2-len(rank))
	default:
		row = strings.Repeat(edge, cardWidth-2-len(rank)) + " " + rank + " "
	}
	return side + row + side
}
