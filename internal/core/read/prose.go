package read

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// This file takes the arithmetic out of a passage that has words around it.

// dropCutEnd drops the tokens between the cut end of a window and the nearest word, so that
// no expression is judged by a part of it. It reports whether there is such a word.
func (s *scanner) dropCutEnd(cutAtEnd bool) bool {
	first, last := -1, -1
	for i, t := range s.tokens {
		if t.kind == unknown && s.isBreak(i) {
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	if first >= 0 && cutAtEnd {
		s.tokens = s.tokens[:last+1]
	} else if first >= 0 {
		s.tokens = s.tokens[first:]
	}
	return first >= 0
}

// arithmetic yields each run of tokens that does some.
func (s *scanner) arithmetic(yield func([]token) bool) {
	if countNumbers(s.tokens) < 2 {
		return
	}
	start, ofNotes := 0, s.marksOfNotes()
	for i := range len(s.tokens) + 1 {
		if i == len(s.tokens) || ofNotes[i] || s.isBreak(i) {
			run := trimProse(s.tokens[start:i])
			if doesArithmetic(run) && !yield(run) {
				return
			}
			start = i + 1
		}
	}
}

// marksOfNotes says of each token whether it sets off a note: a bracket with words in it, or a dash before them.
func (s *scanner) marksOfNotes() []bool {
	marks := slices.Grow(s.spareMarks[:0], len(s.tokens))[:len(s.tokens)]
	clear(marks)
	s.spareMarks = marks
	open := make([]int, 0, 8)
	for i := range s.tokens {
		switch t := &s.tokens[i]; {
		case t.kind == opening:
			open = append(open, i)
		case t.kind == closing && len(open) > 0:
			marks[i], open = marks[open[len(open)-1]], open[:len(open)-1]
		case t.kind == lineBreak:
			open = open[:0]
		case t.isMinus():
			marks[i] = s.isDash(i)
		case len(open) > 0 && (s.isProseWord(i) || t.kind == equals && open[len(open)-1] == i-1):
			marks[open[len(open)-1]] = true
		case t.kind == number && i > 1 && s.tokens[i-1].kind == number && s.tokens[i-2].kind == equals:
			marks[i] = s.isProseWord(i + 1) // "= 24 10 points"
		}
	}
	return marks
}

// isProseWord is true of a word that is no part of any arithmetic, as the letter of a variable may be.
func (s *scanner) isProseWord(i int) bool {
	if i >= len(s.tokens) {
		return false
	}
	t := s.tokens[i]
	return isWord(t) && (t.kind == unknown || t.kind == separator) && (t.to > t.from+1 || !isLetter(t.char))
}

// isDash tells the dash of "6×4 - well done" and "6×4 - 2 points" from a minus sign.
func (s *scanner) isDash(i int) bool {
	t := s.tokens[i]
	switch {
	case isWord(t), i+1 == len(s.tokens), !isBlank(s.at(t.from-1)) && !isWordCharacter(s.at(t.to)) && s.at(t.to) != '-':
		return false
	case s.isProseWord(i + 1):
		return true
	case s.tokens[i+1].isMinus():
		return s.tokens[i+1].from == t.to && (isBlank(s.at(t.to+1)) || isWordCharacter(s.at(t.to+1)))
	case s.tokens[i+1].kind != number || !s.isProseWord(i+2):
		return false
	}
	var counted term
	if next := s.tokens[i+2]; isLetter(next.char) {
		counted, _ = s.englishAt(next.from)
	} else {
		counted, _ = s.signOrChineseAt(next.from)
	}
	followsResult := i > 1 && s.tokens[i-2].kind == equals
	return followsResult || isWord(s.tokens[i+1]) || counted.is(unit)
}

// isBreak is true of a token that ends a run of arithmetic.
func (s *scanner) isBreak(i int) bool {
	switch t := &s.tokens[i]; {
	case t.kind == unknown && isLetter(t.char):
		isVariable := t.to == t.from+1 && i+1 < len(s.tokens) && s.tokens[i+1].kind == operator && !isWord(s.tokens[i+1])
		return !isVariable && !isDigit(s.at(t.from-1)) && !isDigit(s.at(t.to)) // nor the e of 1e5
	case t.kind == unknown && !isWord(*t):
		// A strange sign between two numbers may be an operation.
		return i == 0 || t.char == '?' && !isBlank(s.at(t.from-1)) && isBlank(s.at(t.to)) || !s.tokens[i-1].endsOperand() || !s.operandFollows(t.to)
	case t.char == ':':
		return !isBlank(s.at(t.from-1)) || !isBlank(s.at(t.to))
	case t.kind == equals:
		return isWord(*t)
	default:
		return t.kind == unknown || t.kind == separator || t.kind == lineBreak || t.kind == denial
	}
}

func isWord(t token) bool { return isWordCharacter(t.char) }

func isWordCharacter(r rune) bool { return isLetter(r) || '一' <= r && r <= '鿿' }

// trimProse drops from the ends of a run what belongs to the sentence: the article "a", an
// aside's bracket, a dash, a star for italics, an exclamation char.
func trimProse(run []token) []token {
	for len(run) > 1 {
		first, second, beforeLast, last := &run[0], &run[1], &run[len(run)-2], &run[len(run)-1]
		followsResult := len(run) > 2 && run[len(run)-3].kind == equals
		switch {
		case first.char == '*' && last.char == '*':
			run = run[1 : len(run)-1]
		case first.kind == equals, first.kind == closing, first.char == '*', first.char == '!',
			first.kind == number && isWord(*first) && second.kind != operator,
			first.isMinus() && second.from > first.to && !isWord(*first):
			run = run[1:]
		case last.kind == equals, last.kind == opening,
			last.kind == number && isWord(*last) && beforeLast.kind != operator && beforeLast.kind != equals,
			followsResult && (last.char == '!' || last.isMinus() || last.kind == closing && openBrackets(run) < 0):
			run = run[:len(run)-1]
		default:
			return run
		}
	}
	return run
}

func openBrackets(run []token) (open int) {
	for _, t := range run {
		switch t.kind {
		case opening:
			open++
		case closing:
			open--
		}
	}
	return open
}

// doesArithmetic is true if the run joins two numbers by an operation. A "24-point" or a "1-13" in a sentence does not.
func doesArithmetic(run []token) bool {
	if len(run) == 3 && run[1].isMinus() && run[0].to == run[1].from {
		return false
	}
	return countNumbers(run) > 1 && slices.ContainsFunc(run[:len(run)-1], func(t token) bool {
		return t.kind == operator || t.kind == frac || t.kind == forbidden
	})
}

func countNumbers(tokens []token) (count int) {
	for i := range tokens {
		if tokens[i].kind == number {
			count++
		}
	}
	return count
}

// quote returns the tries as they were typed, parted by commas.
func (s *source) quote(tries []try) string {
	var quotes strings.Builder
	rest, index := s.typed, 0 // the tries are in order, so the text is read once
	for i := range tries {
		t := &tries[i]
		if i > 0 {
			quotes.WriteString(", ")
		}
		quotes.Grow(t.to - t.from)
		for index < t.to {
			r, size := utf8.DecodeRuneInString(rest)
			rest = rest[size:]
			switch {
			case isInvisible(r):
				continue
			case index < t.from:
			case s.runes[index] == ' ': // what the scanner wiped out, such as the braces of \text{}, stays out
				quotes.WriteByte(' ')
			default:
				quotes.WriteRune(r)
			}
			index++
		}
	}
	return quotes.String()
}
