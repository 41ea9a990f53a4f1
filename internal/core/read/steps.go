package read

import (
	"slices"
	"strconv"

	"github.com/make24/make24/internal/core/exact"
)

// This file finds where one step ends and the next begins when the punctuation does not say.

// afterResult reports whether the tokens, less the last few, end in an equals sign and a result such as 3 or −8/3.
func (s *scanner) afterResult(less int) bool {
	back := less + 1
	if s.previous(back).kind != number {
		return false
	}
	back++
	if s.previous(back).char == '/' && s.previous(back+1).kind == number {
		back += 2
	}
	if s.previous(back).isMinus() {
		back++
	}
	return s.previous(back).kind == equals
}

// startsStep reports whether only a space parts t from the step before, as in "1+2=3 3+3=6".
func (s *scanner) startsStep(t *token) bool {
	if t.kind != number && t.kind != opening || !isBlank(s.at(t.from-1)) || !s.afterResult(0) {
		return false
	}
	end := s.skip(t.from, func(r rune) bool { return !slices.Contains([]rune("=等得,;\n"), r) })
	if slices.Contains([]rune("=等得"), s.at(end)) {
		return true
	}
	// With no result of its own it must have an operator. It may still be the fraction of a mixed number, 4 4/5,
	// or the rest of a product that follows its result, 24 = 4 (1+2+3).
	rest := s.runes[t.from:end]
	isFraction := s.at(s.skip(t.from, isDigit)) == '/' && s.skip(s.skip(t.from, isDigit)+1, isDigit) >= end && t.value.Cmp(exact.Int(10)) < 0
	followsWork := s.previous(4) != &noToken && s.previous(4).kind != separator && s.previous(4).kind != lineBreak
	return followsWork && !isFraction && slices.ContainsFunc(rest, func(r rune) bool { return signToken(r).kind == operator })
}

// resumesChain reports whether the operator t goes on from the result before a comma, as in "1+2=3, ×4=12".
// A minus sign there starts a negative number instead.
func (s *scanner) resumesChain(t *token) bool {
	return t.kind == operator && t.char != '-' && t.char != '负' && s.previous(1).kind == separator && s.afterResult(1)
}

// blankInlineNumbers parts the steps of a numbered list that is typed on one line: "(1)1+2=3 (2)3+3=6".
func (s *scanner) blankInlineNumbers() {
	start := s.skip(0, isBlank)
	end := s.afterListMarker(start)
	if end == start || s.at(s.prefix(start, "(")) != '1' {
		return
	}
	open, closer := string(s.runes[start:s.prefix(start, "(")]), string(s.at(end-1))
	markers, sawEquals := []word{{start, end}}, false
	for i := end; i < len(s.runes) && s.at(i) != '\n'; i++ {
		sawEquals = sawEquals || s.at(i) == '='
		if !sawEquals || !isBlank(s.at(i-1)) && signToken(s.at(i-1)).kind != separator {
			continue
		}
		if after := s.prefix(i, open+strconv.Itoa(len(markers)+1)+closer); after > i && s.afterListMarker(i) == after {
			markers, sawEquals = append(markers, word{i, after}), false
		}
	}
	for i := 0; i < len(markers) && len(markers) > 1; i++ {
		s.blank(markers[i].from, markers[i].to)
		s.runes[markers[i].from] = ';'
	}
}
