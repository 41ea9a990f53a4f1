package rows

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
)

const (
	maxRow   = 8 << 20 // bytes
	readSize = 64 << 10
)

var errTooLong = locale.Errorf(locale.LineTooLong, maxRow>>20)

func (s *source) longestRow() int { return max(s.limit, maxRow) }

// tooLong marks the line that starts here as over the limit.
func (s *source) tooLong(l *line) {
	if l.err == nil {
		l.err, l.start = errTooLong, string(s.rest()[:sampleBytes])
	}
}

// source is buffered input that can go back to a place that it was told to hold.
type source struct {
	place
	input  io.Reader
	err    error // what ended the input
	buffer []byte
	base   int64   // the offset of buffer[0]
	held   []place // oldest first
	limit  int     // of a row, if that is not maxRow
}

type place struct {
	offset  int64
	line    int
	afterCR bool // so a line feed here ends no line
	inArray bool // of JSON, whose closing bracket is still to come
}

// hold keeps everything from here on, until release.
func (s *source) hold() { s.held = append(s.held, s.place) }

func (s *source) release() { s.held = s.held[:len(s.held)-1] }

// rewind goes back to the latest place held, and releases it.
func (s *source) rewind() {
	s.place = s.held[len(s.held)-1]
	s.release()
}

// sinceHold is the number of bytes read since the latest hold.
func (s *source) sinceHold() int64 { return s.offset - s.held[len(s.held)-1].offset }

// rest is what has arrived and is not yet read.
func (s *source) rest() []byte { return s.buffer[s.offset-s.base:] }

// fill waits for more input and reports whether there may be some.
func (s *source) fill() bool {
	if s.err != nil {
		return false
	}
	if cap(s.buffer)-len(s.buffer) < readSize {
		keep := s.offset
		if len(s.held) > 0 {
			keep = s.held[0].offset
		}
		kept := s.buffer[:copy(s.buffer, s.buffer[keep-s.base:])]
		s.buffer, s.base = slices.Grow(kept, readSize+len(kept)/8), keep
	}
	var n int
	n, s.err = s.input.Read(s.buffer[len(s.buffer) : len(s.buffer)+readSize])
	s.buffer = s.buffer[:len(s.buffer)+n]
	return n > 0 || s.err == nil
}

// peek returns the next byte, unless the input has ended.
func (s *source) peek() (byte, bool) {
	for len(s.rest()) == 0 {
		if !s.fill() {
			return 0, false
		}
	}
	return s.rest()[0], true
}

// advance moves past b, the next byte.
func (s *source) advance(b byte) {
	if b == '\r' || b == '\n' && !s.afterCR {
		s.line++
	}
	s.offset++
	s.afterCR = b == '\r'
}

// line is a piece of the file, or the reason why it could not be taken.
type line struct {
	number int
	text   string
	err    error
	start  string // of one that is too long
}

// nextLine reads up to a line feed, a carriage return or both.
func (s *source) nextLine() (line, error) {
	if b, _ := s.peek(); b == '\n' && s.afterCR {
		s.advance(b)
	}
	length := 0
	for {
		length += lineLength(s.rest()[length:])
		if length < len(s.rest()) {
			break
		}
		// Of a line that is too long, keep only enough to show that it is.
		length = min(length, s.longestRow()+1)
		s.buffer = s.buffer[:int(s.offset-s.base)+length]
		if !s.fill() {
			if length == 0 || !errors.Is(s.err, io.EOF) {
				return line{}, s.err
			}
			break
		}
	}
	next := line{number: s.line}
	if length <= s.longestRow() {
		next.text = decode(s.rest()[:length])
	} else {
		s.tooLong(&next)
	}
	s.offset, s.afterCR = s.offset+int64(length), false
	if rest := s.rest(); len(rest) > 0 {
		s.advance(rest[0])
	}
	return next, nil
}

// lineLength searches a window at a time, so that a file with only one kind of ending is not searched far for the other.
func lineLength(data []byte) (length int) {
	for window := range slices.Chunk(data, 256) {
		text, _, hasLF := bytes.Cut(window, []byte{'\n'})
		text, _, hasCR := bytes.Cut(text, []byte{'\r'})
		if length += len(text); hasLF || hasCR {
			break
		}
	}
	return length
}

// filledLine returns the next line that is not blank.
func (s *source) filledLine() (line, error) {
	for {
		next, err := s.nextLine()
		if err != nil || next.err != nil || strings.TrimSpace(next.text) != "" {
			return next, err
		}
	}
}

// isAside is true of a comment, and of the fence around text that was copied from a chat.
func isAside(text string) bool {
	return strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "// ") || strings.HasPrefix(text, "```") && !strings.ContainsAny(text, ",;\t")
}

// skipAsides passes any that start the file, so that they do not hide its format.
func (s *source) skipAsides() {
	for {
		if b, _ := s.peek(); !strings.ContainsRune("#/`\n", rune(b)) {
			return
		}
		s.hold()
		if next, _ := s.nextLine(); !isAside(next.text) {
			s.rewind()
			return
		}
		s.release()
	}
}
