package read

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/fault"
)

// The limits on a hand.
const (
	MinCards = 2
	MaxCards = 12
	MaxValue = 1_000_000_000
)

// usualCards is the size of the only hand that may be typed without separators.
const usualCards = 4

// Hand reads cards and, after an equals sign, a target; without one it returns the target given.
// Faces, if not 0, is the value of J, Q and K.
func Hand(typed string, target, faces int) ([]int, int, *fault.Error) {
	h := handReader{newSource(typed), faces}
	end := len(h.runes)
	for end > 0 && (isSeparator(h.runes[end-1]) || h.runes[end-1] == '.') {
		end--
	}
	h.runes = h.runes[:end]
	equals := slices.Index(h.runes, '=')
	if equals < 0 {
		equals = end
	}
	cards, err := h.cards(equals)
	if err == nil && equals < end {
		target, err = h.target(equals)
	}
	if err != nil {
		return nil, 0, err
	}
	return cards, target, nil
}

type handReader struct {
	source
	faces int
}

// word is the characters from one index up to another.
type word struct{ from, to int }

func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '、', '。', '|', '\n', '(', ')', '[', ']', '{', '}', '"', '\'', '“', '”', '‘', '’',
		'♠', '♥', '♦', '♣', '♤', '♡', '♢', '♧', '❤':
		return true
	}
	return isBlank(r)
}

// separator returns the index after the separator or name of a suit at i, or i if there is none.
func (h *handReader) separator(i int) int {
	switch r := h.at(i); {
	case isSeparator(r):
		return i + 1
	case r < '一':
		return i
	}
	return h.prefix(i, "黑桃", "红桃", "红心", "方块", "方片", "梅花", "草花")
}

// words appends the words between two indexes to list, as many as it has room for.
func (h *handReader) words(list []word, from, to int) []word {
	for i := from; i < to && len(list) < cap(list); {
		if next := h.separator(i); next > i {
			i = next
			continue
		}
		start := i
		for i < to && h.separator(i) == i {
			i++
		}
		list = append(list, word{start, i})
	}
	return list
}

func (h *handReader) cards(end int) ([]int, *fault.Error) {
	var room [MaxCards + 1]word
	words := h.words(room[:0], 0, end)
	switch len(words) {
	case 0:
		return nil, &fault.Error{Code: fault.NoCards}
	case 1:
		return h.runTogether(words[0])
	}
	if err := h.groupedDigits(words); err != nil {
		return nil, err
	}
	cards := make([]int, len(words))
	for i, w := range words {
		var err *fault.Error
		if cards[i], err = h.card(w); err != nil {
			return nil, err
		}
	}
	if len(cards) > MaxCards {
		return nil, &fault.Error{Code: fault.TooManyCards, Limit: MaxCards}
	}
	return cards, nil
}

// groupedDigits refuses 1,000 2 3 and 1,500 2 3, where a comma may not be parting two cards.
func (h *handReader) groupedDigits(words []word) *fault.Error {
	var grouped *fault.Error
	otherGaps := false
	for i, w := range words[1:] {
		before := words[i]
		switch {
		case w.from != before.to+1 || h.at(before.to) != ',':
			otherGaps = true
		case w.to-w.from != 3 || h.skip(w.from, isDigit) != w.to || !isDigit(h.at(before.to-1)):
		case h.at(w.from) == '0':
			return h.fault(fault.GroupedDigits, before.from, w.to)
		case grouped == nil:
			grouped = h.fault(fault.GroupedDigits, before.from, w.to)
		}
	}
	if otherGaps {
		return grouped
	}
	return nil
}

// runTogether reads a hand with no separators, such as 3388 or 10JQK.
func (h *handReader) runTogether(w word) ([]int, *fault.Error) {
	var cards []int
	for i := w.from; i < w.to && len(cards) <= usualCards; i++ {
		card, ok := h.character(h.at(i))
		if h.prefix(i, "10") > i {
			card = 10
			i++
		}
		if !ok {
			if _, err := h.card(w); err != nil {
				return nil, err
			}
			return nil, &fault.Error{Code: fault.TooFewCards, Limit: MinCards}
		}
		cards = append(cards, card)
	}
	switch len(cards) {
	case 1:
		return nil, &fault.Error{Code: fault.TooFewCards, Limit: MinCards}
	case usualCards:
		return cards, nil
	}
	return nil, h.fault(fault.RunTogether, w.from, w.to)
}

// character returns the value of a card written as one character.
func (h *handReader) character(r rune) (int, bool) {
	const firstCardPicture, lastCardPicture = '🂡', '🃞'
	switch {
	case isDigit(r):
		return int(r - '0'), true
	case r == '十':
		return 10, true
	case firstCardPicture <= r && r <= lastCardPicture:
		// Each suit has a row of 16, with a knight between jack and queen.
		if rank := rune("?a23456789tj?qk?"[r%16]); rank != '?' {
			return h.character(rank)
		}
	case isLetter(r):
		return letterValue(r, h.faces)
	}
	return chineseDigit(r)
}

func (h *handReader) card(w word) (int, *fault.Error) {
	rank := w
	if rank.to-rank.from > 1 && strings.ContainsRune("shdc", h.at(w.to-1)) {
		rank.to-- // the suit of 10H or AS
	}
	if value, ok := h.character(h.at(w.from)); ok && rank.to == rank.from+1 {
		return value, nil
	}
	if rank != w && h.prefix(rank.from, "10") == rank.to {
		return 10, nil
	}
	if h.prefix(w.from, "ace", "jack", "queen", "king") == w.to {
		value, _ := letterValue(h.at(w.from), h.faces)
		return value, nil
	}
	return h.integer(w, fault.NotACard)
}

// integer reads a whole number. If the word is no number at all, the fault is otherwise.
func (h *handReader) integer(w word, otherwise fault.Code) (int, *fault.Error) {
	if !isDigit(h.at(w.from)) {
		if value, end := h.chineseNumber(w.from); end == w.to {
			return value, nil
		}
	}
	start := h.prefix(w.from, "-", "+")
	end := h.skip(start, isDigit)
	// Spreadsheets write 3 as 3.0, but 3.000 is three thousand in much of the world.
	if end == start || h.prefix(end, ".00", ".0") != w.to {
		if h.prefix(end, ".", "/") > end && h.skip(end+1, isDigit) == w.to && w.to > end+1 {
			otherwise = fault.NotAnInteger
		}
		return 0, h.fault(otherwise, w.from, w.to)
	}
	var value int64
	for _, digit := range h.runes[start:end] {
		if value = 10*value + int64(digit-'0'); value > MaxValue {
			err := h.fault(fault.OutOfRange, w.from, w.to)
			err.Limit = MaxValue
			return 0, err
		}
	}
	if h.at(w.from) == '-' {
		value = -value
	}
	return int(value), nil
}

func (h *handReader) target(equals int) (int, *fault.Error) {
	var room [2]word
	switch words := h.words(room[:0], equals+1, len(h.runes)); len(words) {
	case 0:
		return 0, h.fault(fault.NoTarget, equals, equals+1)
	case 1:
		return h.integer(words[0], fault.BadTarget)
	default:
		return 0, h.fault(fault.BadTarget, words[0].from, len(h.runes))
	}
}

// Integer reads one whole number within the limit on cards and targets.
func Integer(typed string) (int, *fault.Error) {
	h := handReader{source: newSource(strings.TrimSpace(typed))}
	if len(h.runes) == 0 {
		return 0, &fault.Error{Code: fault.NotAnInteger}
	}
	return h.integer(word{0, len(h.runes)}, fault.NotAnInteger)
}
