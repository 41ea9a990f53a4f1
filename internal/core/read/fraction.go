package read

import (
	"strings"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// This file reads the ways of writing a fraction that are one number, never a division.

// fractionSign returns the value of a character such as ¾.
func fractionSign(r rune) (exact.Number, bool) {
	const signs = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑"
	const numerators, denominators = "11213123415113571", "23344555566788889"
	if r < '¼' {
		return exact.Number{}, false
	}
	before, _, found := strings.Cut(signs, string(r))
	if !found {
		return exact.Number{}, false
	}
	i := len([]rune(before))
	return exact.Int(int64(numerators[i] - '0')).Div(exact.Int(int64(denominators[i] - '0'))), true
}

// joinMixedNumber turns the tokens of 4又4/5, once the last has come, into one number.
func (s *scanner) joinMixedNumber() {
	den, bar, num, and, whole := s.previous(1), s.previous(2), s.previous(3), s.previous(4), s.previous(5)
	if and.char != '又' || whole.kind != number || num.kind != number || bar.char != '/' || den.kind != number {
		return
	}
	if part, defined := expr.Div.Apply(num.value, den.value); defined {
		whole.value, whole.to = whole.value.Add(part), den.to
		s.tokens = s.tokens[:len(s.tokens)-4]
	}
}

// scanBareFraction reads the two digits of \frac83, in which LaTeX needs no braces.
func (s *scanner) scanBareFraction() {
	s.pos = s.skip(s.pos, isBlank)
	if !isDigit(s.at(s.pos)) {
		return
	}
	for range 2 {
		digit := s.at(s.pos)
		if !isDigit(digit) {
			return
		}
		s.tokens = append(s.tokens,
			token{kind: opening, char: '{', from: s.pos, to: s.pos + 1},
			token{kind: number, char: digit, from: s.pos, to: s.pos + 1, value: exact.Int(int64(digit - '0'))},
			token{kind: closing, char: '}', from: s.pos, to: s.pos + 1})
		s.pos = s.skip(s.pos+1, isBlank)
	}
}
