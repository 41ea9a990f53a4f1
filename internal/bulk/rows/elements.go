package rows

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// This file cuts a JSON array, or a run of objects, into its elements. Unlike json.Decoder,
// it finds its place again after a damaged one, and holds no more than a row.

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

// enterArray moves past the opening bracket.
func (s *source) enterArray() {
	for b, ok := s.peek(); ok && !s.inArray; b, ok = s.peek() {
		s.advance(b)
		s.inArray = b == '['
	}
}

// skipToElement passes what lies between elements, and reports whether one follows.
func (s *source) skipToElement() bool {
	for {
		b, ok := s.peek()
		switch {
		case !ok:
			return false
		case b == ']' && s.inArray, b == '[' && !s.inArray:
			s.inArray = !s.inArray
		case b != ',' && b != endOfFileMark[0] && !isSpace(b):
			return true
		}
		s.advance(b)
	}
}

func (s *source) nextElement() (line, error) {
	if !s.skipToElement() {
		if s.inArray && errors.Is(s.err, io.EOF) {
			s.inArray = false
			return line{number: s.line, err: locale.Errorf(locale.ArrayCutShort)}, nil
		}
		return line{}, s.err
	}
	return s.nextValue()
}

// nextValue reads the JSON value that starts here.
func (s *source) nextValue() (line, error) {
	next := line{number: s.line}
	var nest nesting
	length := 0
	for ended := false; !ended; {
		// The element stays in the buffer until it ends, or proves too long.
		if length == len(s.rest()) {
			if length > s.longestRow() {
				s.tooLong(&next)
				s.skip(length)
				length = 0
			}
			if ended = !s.fill(); ended && !errors.Is(s.err, io.EOF) {
				return line{}, s.err
			}
			continue
		}
		var belongs bool
		if belongs, ended = nest.take(s.rest()[length]); belongs {
			length++
		}
	}
	if length > s.longestRow() {
		s.tooLong(&next)
	} else if next.err == nil {
		next.text = decode(s.rest()[:length])
	}
	s.skip(length)
	return next, nil
}

func (s *source) skip(length int) {
	for _, b := range s.rest()[:length] {
		s.advance(b)
	}
}

// nesting follows the brackets and strings of one element.
type nesting struct {
	open              []byte
	last              byte // outside strings, white space aside
	inString, escaped bool
}

// deepest bounds the memory of a nesting. Deeper brackets are not followed, and their element is refused.
const deepest = 1000

// take says whether the next byte belongs to the element, and whether the element is then over.
func (n *nesting) take(b byte) (belongs, ended bool) {
	if n.inString {
		// No string holds a line break, so one with its quote missing ends there.
		n.inString = (n.escaped || b != '"') && b != '\n'
		n.escaped = !n.escaped && b == '\\' && n.inString
		return true, !n.inString && len(n.open) == 0
	}
	if isSpace(b) {
		return true, false
	}
	depth, last := len(n.open), n.last
	n.last = b
	switch {
	case depth == 0 && last != 0 && (b == ',' || b == ']' || b == '{'):
		return false, true
	case b == '{' && depth > 0 && n.open[depth-1] == '{' && last != ':':
		return false, true // the next element, after one with a brace missing
	case b == '"':
		n.inString = true
	case (b == '{' || b == '[') && depth < deepest:
		n.open = append(n.open, b)
	case b == '}':
		n.open = n.open[:max(0, bytes.LastIndexByte(n.open, '{'))]
		return true, len(n.open) == 0
	case b == ']' && depth > 0 && n.open[depth-1] == '[':
		n.open = n.open[:depth-1]
		return true, depth == 1
	}
	return true, false
}

// close returns the start of a value with the brackets that are open after it closed, or "" if that is not JSON.
func (n *nesting) close(start string) string {
	open := slices.Clone(n.open)
	slices.Reverse(open)
	closed := strings.TrimSpace(start) + strings.NewReplacer("{", "}", "[", "]").Replace(string(open))
	if !isJSON(closed) {
		return ""
	}
	return closed
}

// follow returns the nesting after the start of a value, and the last places at which a list or object ended and a string began.
func follow(start string) (n nesting, lastEnd, lastQuote int) {
	for i := range len(start) {
		wasInString := n.inString
		n.take(start[i])
		switch {
		case wasInString:
		case start[i] == '}', start[i] == ']' && len(n.open) == 2: // a row, or a hand in a column of them
			lastEnd = i + 1
		case n.inString:
			lastQuote = i
		}
	}
	return n, lastEnd, lastQuote
}

// closeJSON makes the start of a long value whole, by ending it after its last whole object.
func closeJSON(start string) string {
	_, end, _ := follow(start)
	n, _, _ := follow(start[:end])
	return n.close(start[:end])
}

// closeString makes the start of a long value whole if it ends within a string, which it replaces with the text.
func closeString(start, text string) string {
	n, _, quote := follow(start)
	if !n.inString {
		return ""
	}
	return n.close(start[:quote] + `"` + text + `"`)
}
