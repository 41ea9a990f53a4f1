package rows

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// maxDocument is the most bytes of JSON that a filter is given at once. Decoded, they take about ten times as many.
const maxDocument = 64 << 20

// filtered gives the values that a filter makes of a file's documents. Each has the line on which its document starts.
type filtered struct {
	options  Options
	document func() (line, error)
	number   int
	output   func() (string, error) // nil between documents
}

func openFiltered(s *source, options Options) (reader, error) {
	s.limit = maxDocument
	f := &filtered{options: options, document: s.filledLine}
	switch start := firstMarks(s); {
	case strings.HasPrefix(start, "["), strings.HasPrefix(start, "{") && isSpreadOut(s):
		f.document = s.nextDocument
	case start != "" && start[0] != '{' && !objectsFollow(s):
		return nil, locale.Errorf(locale.FilterNeedsJSON)
	}
	return (&jsonRows{options: options, next: f.next}).nextRows, nil
}

// nextDocument reads a whole JSON value, even if it is an array.
func (s *source) nextDocument() (line, error) {
	for b, ok := s.peek(); ok; b, ok = s.peek() {
		if b == '{' || b == '[' {
			return s.nextValue()
		}
		if !isSpace(b) && b != ',' {
			return s.nextLine()
		}
		s.advance(b)
	}
	return line{}, s.err
}

func (f *filtered) next() (line, error) {
	for {
		if f.output == nil {
			document, err := f.document()
			text := strings.TrimSuffix(strings.TrimSpace(document.text), ",")
			switch {
			case errors.Is(document.err, errTooLong):
				return line{}, locale.Errorf(locale.DocumentTooLarge, maxDocument>>20)
			case err != nil, isAside(text), !isJSON(text):
				return document, err
			case len(text) > sampleBytes:
				f.options.holdWhole()
			}
			f.number, f.output = document.number, f.options.Filter(withoutNaN(text))
		}
		value, err := f.output()
		switch {
		case errors.Is(err, io.EOF):
			f.output = nil
		case errors.Is(err, context.Canceled):
			return line{}, context.Canceled
		case len(value) > maxRow:
			return line{number: f.number, err: errTooLong}, nil
		default:
			return line{number: f.number, text: value, err: err}, nil
		}
	}
}
