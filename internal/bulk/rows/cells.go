package rows

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/make24/make24/internal/bulk/sheet"
	"github.com/make24/make24/internal/locale"
)

var errOpenQuote = locale.Errorf(locale.OpenQuote)

// splitter cuts lines into cells. It stands in for encoding/csv, which has no limit on a row,
// and lets one stray quote swallow the rows after it.
type splitter struct {
	*source
	delimiter string
	doomed    int64 // a quote left open before this offset is known to come to no good
}

// record is one row of a table.
type record struct {
	line  // with the text of its first line
	cells []string
}

func (r record) filled() (count int) {
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// next returns the next record, which may be blank. It reuses the room in cells.
func (s *splitter) next(cells []string) (record, error) {
	first, err := s.nextLine()
	r := record{first, cells[:0]}
	if err != nil || first.err != nil || isAside(first.text) {
		return r, err
	}
	if s.delimiter == " " {
		r.cells = strings.Fields(first.text)
		return r, nil
	}
	s.hold()
	if r.cells, r.err = s.split(r.cells, first.text); r.err == nil {
		s.release()
		return r, nil
	}
	if s.err != nil && !errors.Is(s.err, io.EOF) {
		return r, s.err
	}
	// Only the first line is lost. Remembering how far the search went keeps the reading linear.
	s.doomed = max(s.doomed, s.offset)
	s.rewind()
	return r, nil
}

// maxCells is the width of an Excel sheet.
const maxCells = 16384

func (s *splitter) split(cells []string, text string) (_ []string, err error) {
	for more := true; more; {
		cell, isQuoted := "", false
		if inside, opens := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); opens {
			var after string
			if cell, after, err = s.quoted(inside); err != nil {
				return nil, err
			}
			after, more = strings.CutPrefix(strings.TrimLeft(after, " "), s.delimiter)
			if isQuoted = more || after == ""; isQuoted {
				text = after
			} else if s.sinceHold() > 0 {
				return nil, errOpenQuote
			}
		}
		if !isQuoted {
			cell, text, more = strings.Cut(text, s.delimiter)
		}
		if cells = append(cells, plainCell(cell)); len(cells) > maxCells {
			return nil, locale.Errorf(locale.TooManyCells, locale.Grouped(maxCells))
		}
	}
	return cells, nil
}

// quoted reads from after an opening quote, over as many lines as it takes, and returns what follows the closing one.
func (s *splitter) quoted(text string) (cell, after string, err error) {
	var whole strings.Builder
	for {
		piece, rest, found := strings.Cut(text, `"`)
		isDoubled := strings.HasPrefix(rest, `"`)
		if found && !isDoubled && whole.Len() == 0 {
			return piece, rest, nil
		}
		whole.WriteString(piece)
		switch {
		case isDoubled:
			whole.WriteByte('"')
			text = rest[1:]
		case found:
			return whole.String(), rest, nil
		default:
			whole.WriteByte('\n')
			if text, err = s.continuation(); err != nil {
				return "", "", err
			}
		}
	}
}

func (s *splitter) continuation() (string, error) {
	if s.offset < s.doomed {
		return "", errOpenQuote
	}
	next, err := s.nextLine()
	switch {
	case err != nil:
		return "", errOpenQuote
	case s.sinceHold() > maxRow:
		return "", locale.Errorf(locale.OpenQuoteOrTooLong, maxRow>>20)
	}
	return next.text, nil
}

// plainCell undoes the two ways of making a spreadsheet keep text as text: 'text and ="text".
func plainCell(cell string) string {
	cell = strings.TrimSpace(cell)
	if inside, ok := strings.CutPrefix(cell, `="`); ok {
		return strings.TrimSuffix(inside, `"`)
	}
	return sheet.Unguard(cell)
}

// isTotal is true of the sums under a table, which would otherwise pass for cards.
func (r record) isTotal() bool {
	first := r.cells[0]
	return strings.EqualFold(first, "total") || first == "合计" || first == "总计"
}

// holdsCards is true of a record with a hand in one cell or across several.
func (r record) holdsCards() bool {
	cards := 0
	for _, cell := range r.cells {
		if isCard(cell) {
			cards++
		}
	}
	return cards >= 2 || slices.ContainsFunc(r.cells, isHand)
}
