package rows

import (
	"cmp"
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/read"
)

const (
	usualCards  = 4
	usualTarget = 24
	longestName = 400 // bytes; no header, card or hand is longer
)

// column is a field with its values in the first rows.
type column struct {
	ref
	values []string // none is empty
	first  string   // as the file has it
}

func (c *column) add(f field) {
	c.first = cmp.Or(c.first, f.value)
	if text, _ := f.hand(); text != "" {
		c.values = append(c.values, text)
	}
}

func (c column) isEmpty() bool { return len(c.values) == 0 }

// holds is true if at least half of the values pass the test, so a few bad rows change nothing.
func (c column) holds(test func(string) bool) bool {
	passed := 0
	for _, value := range c.values {
		if test(value) {
			passed++
		}
	}
	return passed > 0 && 2*passed >= len(c.values)
}

// rises is true of whole numbers that grow from row to row, as row numbers do even with rows left out.
func (c column) rises() bool {
	numbers := c.numbers()
	return len(numbers) > 1 && slices.IsSorted(numbers) && len(slices.Compact(numbers)) == len(c.values)
}

// counts is true of whole numbers that go up in ones.
func (c column) counts() bool {
	numbers := c.numbers()
	return c.rises() && numbers[len(numbers)-1]-numbers[0] == len(numbers)-1
}

// numbers returns the values that are whole numbers.
func (c column) numbers() (numbers []int) {
	for _, value := range c.values {
		if isNumeral(value) {
			n, _ := read.Integer(value)
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func cardsOf(text string) []int {
	if len(text) > longestName {
		return nil
	}
	cards, _, _ := read.Hand(text, usualTarget, 0)
	return cards
}

func isHand(text string) bool { return cardsOf(text) != nil }

// isCard asks whether the text and one more card make a hand of two.
func isCard(text string) bool { return len(cardsOf("1 "+text)) == 2 && !hasTarget("1 "+text) }

// isSpacedHand leaves out 3388, which could as well be a number.
func isSpacedHand(text string) bool { return isHand(text) && !isCard(text) }

func isNumeral(text string) bool {
	if len(text) > longestName {
		return false
	}
	_, err := read.Integer(text)
	return err == nil
}

func isUsualTarget(text string) bool {
	return slices.Equal(cardsOf("1 "+text), []int{1, usualTarget})
}

func isArithmetic(text string) bool {
	return strings.ContainsAny(text, "+*×÷=()（）") && strings.ContainsAny(text, "0123456789")
}

func where(columns []column, test func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !test(c) })
}

func holding(columns []column, test func(string) bool) []column {
	return where(columns, func(c column) bool { return c.holds(test) })
}

func named(columns []column, r role) []column {
	return where(columns, func(c column) bool { return c.role == r })
}

func without(columns []column, taken ...column) []column {
	return where(columns, func(c column) bool {
		return !slices.ContainsFunc(taken, func(other column) bool { return other.ref == c.ref })
	})
}
