package read

import (
	"strings"

	"github.com/make24/make24/internal/core/fault"
)

// Integer reads one whole number within the limit on cards and targets.
// Since it stands alone, it may have separators between its thousands, or a decimal comma before zeros.
func Integer(typed string) (int, *fault.Error) {
	h := handReader{source: newSource(strings.TrimSpace(typed))}
	if len(h.runes) == 0 {
		return 0, &fault.Error{Code: fault.NotAnInteger}
	}
	return h.loneInteger(word{0, len(h.runes)}, fault.NotAnInteger)
}

// loneInteger is integer for a number with no other beside it, so that a comma cannot be parting two.
func (h *handReader) loneInteger(w word, otherwise fault.Code) (int, *fault.Error) {
	const group = 3
	start := h.prefix(w.from, "-", "+")
	end := h.skip(start, isDigit)
	if end == w.to || end == start {
		return h.integer(w, otherwise)
	}
	separator := h.at(end)
	if end-start <= group && h.at(start) != '0' && strings.ContainsRune(", '’_", separator) {
		for end < w.to && h.at(end) == separator && h.skip(end+1, isDigit) == end+1+group {
			end += 1 + group
		}
	}
	if h.prefix(end, ".00", ".0", ",00", ",0") != w.to {
		return h.integer(w, otherwise)
	}
	return h.scaled(w, word{start, end}, 0)
}

// integer reads a whole number, which a program may have written as 3.0 or 3.000000e+00.
// If the word is no number at all, the fault is otherwise.
func (h *handReader) integer(w word, otherwise fault.Code) (int, *fault.Error) {
	if !isDigit(h.at(w.from)) {
		if value, end := h.chineseNumber(w.from); end == w.to {
			return value, nil
		}
	}
	start := h.prefix(w.from, "-", "+")
	point := h.skip(start, isDigit)
	end, places := point, 0
	if point < w.to && h.at(point) == '.' {
		end = min(h.skip(point+1, isDigit), w.to)
		places = end - point - 1
	}
	exponent, last := h.exponent(end)
	switch {
	case point == start:
	case end == w.to && places == 3: // 3.000 is three thousand in much of the world
		otherwise = fault.NotAnInteger
	case end == w.to, last == w.to:
		return h.scaled(w, word{start, end}, exponent-places)
	case h.at(point) == '/' && w.to > point+1 && h.skip(point+1, isDigit) == w.to:
		otherwise = fault.NotAnInteger
	}
	return 0, h.fault(otherwise, w.from, w.to)
}

// exponent reads "e+02" at i. It ends at i if there is none.
func (h *handReader) exponent(i int) (value, end int) {
	start := h.prefix(i, "e+", "e-", "e")
	if start == i || !isDigit(h.at(start)) {
		return 0, i
	}
	value, end = h.ordinal(start)
	if h.at(start-1) == '-' {
		value = -value
	}
	return value, end
}

// scaled returns the value of w: its sign, and its digits times a power of ten. Whatever stands between the digits is passed over.
func (h *handReader) scaled(w, digits word, power int) (int, *fault.Error) {
	for ; power < 0 && digits.to > digits.from; digits.to-- {
		switch r := h.at(digits.to - 1); {
		case r == '0':
			power++
		case isDigit(r):
			return 0, h.fault(fault.NotAnInteger, w.from, w.to)
		}
	}
	var value int64
	for _, r := range h.runes[digits.from:digits.to] {
		if isDigit(r) && value <= MaxValue {
			value = 10*value + int64(r-'0')
		}
	}
	for ; power > 0 && value > 0 && value <= MaxValue; power-- {
		value *= 10
	}
	if value > MaxValue {
		err := h.fault(fault.OutOfRange, w.from, w.to)
		err.Limit = MaxValue
		return 0, err
	}
	if h.at(w.from) == '-' {
		value = -value
	}
	return int(value), nil
}
