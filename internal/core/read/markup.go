package read

import "slices"

// This file skips what surrounds the arithmetic: list markers, labels, remarks and LaTeX's wrappers.

// blankListMarkers wipes out the "1." or "-" before each line of a list.
func (s *scanner) blankListMarkers() {
	var markers []word
	for i := 0; i < len(s.runes); i = s.skip(i, func(r rune) bool { return r != '\n' }) + 1 {
		i = s.skip(i, isBlank)
		if end := s.afterListMarker(i); end > i && s.at(s.skip(end, isBlank)) > '\n' {
			markers = append(markers, word{i, end})
		}
	}
	for _, marker := range markers {
		// A lone "-" or "(1)" is arithmetic; a lone "1." cannot be.
		if len(markers) > 1 || s.at(marker.to-1) == '.' {
			s.blank(marker.from, marker.to)
		}
	}
}

// afterListMarker returns the index after a "-", "1.", "1、" or "(1)" at i, or i if there is none.
// A count is a marker only if arithmetic or a word starts after it: the "(1)" of "(1)*2" is not one.
func (s *scanner) afterListMarker(i int) int {
	if r := s.at(i); (r == '-' || r == '*') && isBlank(s.at(i+1)) {
		return i + 1
	}
	start := s.prefix(i, "(")
	end := s.skip(start, isDigit)
	if end == start {
		return i
	}
	closesCount := s.at(end) == ')' || start == i && (s.at(end) == '、' || s.at(end) == '.' && isBlank(s.at(end+1)))
	if !closesCount {
		return i
	}
	item := s.prefix(s.skip(end+1, isBlank), "**", "$", "`", `\(`)
	startsItem := s.operandFollows(item) || isWordCharacter(s.at(item)) && s.at(item) != 'x' && s.at(item) != '乘' && s.at(item) != '加' && s.at(end) != ')'
	if startsItem && (start == i || isBlank(s.at(end+1)) || isDigit(s.at(end+1))) {
		return end + 1
	}
	return i
}

// blank turns characters into spaces, which keeps the positions of the rest.
func (s *scanner) blank(from, to int) {
	for i := from; i < to; i++ {
		s.runes[i] = ' '
	}
}

// skipLabelEnding skips what joins a label such as "Answer" to the answer.
func (s *scanner) skipLabelEnding() {
	for {
		start := s.skip(s.pos, isBlank)
		s.pos = s.prefix(start, ":", "=", "**", "is", "是", "为")
		if s.pos == start {
			return
		}
	}
}

// afterRemark returns the index after a remark such as "(left: 6 10 20)" whose text starts at i, or i if there is none.
func (s *scanner) afterRemark(i int) int {
	start := s.skip(i, isBlank)
	if isDigit(s.at(start)) || s.prefix(start, "left", "remaining", "剩", "还剩", "余下") == start {
		return i
	}
	if end := s.skip(start, func(r rune) bool { return r != ')' && r != ']' && r != '\n' }); s.at(end) > '\n' {
		return end + 1
	}
	return i
}

func (s *scanner) scanLaTeX() {
	start := s.pos + 1
	end := s.skip(start, isLetter)
	switch name := string(s.runes[start:end]); name {
	case "":
		s.scanEscape()
	case "boxed", "text", "textbf", "mathbf", "mathrm", "operatorname", "fbox":
		// Their braces show as nothing, so they must not act as brackets.
		if open := s.skip(end, isBlank); s.at(open) == '{' {
			if closer := s.closingBrace(open); closer > open {
				s.runes[open], s.runes[closer] = ' ', ' '
			}
		}
		s.emit(token{kind: filler}, end)
	case "begin", "end":
		s.emit(token{kind: filler}, max(end, s.closingBrace(end)+1))
	default:
		s.emit(wordToken(name), end)
		if s.previous(1).kind == frac {
			s.scanBareFraction()
		}
	}
}

// scanEscape reads a backslash that no letter follows.
func (s *scanner) scanEscape() {
	switch r := s.at(s.pos + 1); r {
	case '\\':
		s.emit(token{kind: lineBreak}, s.pos+2)
	case ',', ';', ':', '!', ' ':
		s.emit(token{kind: filler}, s.pos+2)
	case '(', '[':
		// Around an equation these are LaTeX's delimiters. Otherwise they may be
		// Markdown's escaped brackets, and as brackets they do no harm.
		closer := s.pos + 2
		for closer < len(s.runes) && (s.at(closer) != '\\' || s.at(closer+1) != closerOf(r)) {
			closer++
		}
		if closer < len(s.runes) && slices.Contains(s.runes[s.pos:closer], '=') {
			s.blank(closer, closer+2)
			s.pos++
		}
		s.pos++
	case ')', ']', '{', '}', '*', '+', '-', '/', '=', '.', '$':
		s.pos++
	default:
		s.emit(token{kind: unknown}, s.pos+1)
	}
}

// closingBrace returns the index of the brace that closes the one at open, or -1.
func (s *source) closingBrace(open int) int {
	depth := 0
	for i := open; s.at(open) == '{' && i < len(s.runes); i++ {
		switch s.runes[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}

func closerOf(opener rune) rune {
	switch opener {
	case '[':
		return ']'
	case '{':
		return '}'
	}
	return ')'
}
