package rows

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A table is judged by its first rows, within these bounds.
const (
	sampleRows  = 50
	sampleBytes = 1 << 20
)

// sample is the start of a file as one delimiter divides it.
type sample struct {
	delimiter string
	records   []record // all that are not blank
	header    record   // its line number is 0 if there is none
	skipTo    int      // the last line of the title and header
	data      []record
}

// takeSamples tries each delimiter. A comma comes late, because it also parts the cards within a cell.
func takeSamples(s *source, options Options) (samples []sample, err error) {
	for _, delimiter := range [...]string{"\t", ";", "|", ",", "，", ":", "："} {
		next, err := takeSample(s, delimiter, options)
		if err != nil {
			return nil, err
		}
		// Otherwise a colon is part of the hand, and comes before its target.
		if !strings.Contains(":：", delimiter) || options.NeedResponse || options.Target != "" || options.countKnown(next.header.cells) > 1 {
			samples = append(samples, next)
		}
	}
	return samples, nil
}

func bestSample(s *source, samples []sample, options Options) sample {
	best := slices.MaxFunc(samples, func(a, b sample) int { return slices.Compare(a.merit(options), b.merit(options)) })
	if best.header.number > 0 || best.dividedRows() > 0 {
		return best
	}
	// These part columns only if some of the numbers on a line are not cards.
	for _, delimiter := range [...]string{"、", " "} {
		parted, err := takeSample(s, delimiter, options)
		if err == nil && parted.dividedRows() > 0 && (len(options.Cards) > 1 || parted.isNumbered()) {
			return parted
		}
	}
	return best
}

func takeSample(s *source, delimiter string, options Options) (sample, error) {
	s.hold()
	defer s.rewind()
	cut := splitter{source: s, delimiter: delimiter}
	found, err := newSample(cut.next, func() bool { return s.sinceHold() < sampleBytes }, options)
	found.delimiter = delimiter
	return found, err
}

// records returns the next record of a table. It may reuse the room in cells.
type records func(cells []string) (record, error)

func newSample(next records, hasRoom func() bool, options Options) (s sample, err error) {
	for cells := 0; len(s.records) < sampleRows && hasRoom() && cells < maxCells; {
		r, err := next(nil)
		if errors.Is(err, io.EOF) && len(s.records) > 0 {
			break
		}
		if err != nil {
			return sample{}, err
		}
		if r.err != nil || r.filled() > 0 && !r.isTotal() {
			s.records, cells = append(s.records, r), cells+len(r.cells)
		}
	}
	s.findHeader(slices.Clone(s.records), options)
	return s, nil
}

// findHeader takes the row with the most known names above the first cards, or else the row just above them.
func (s *sample) findHeader(records []record, options Options) {
	first := slices.IndexFunc(records, func(r record) bool { return r.holdsCards() && !r.numbersItsColumns() })
	if first < 0 {
		first = len(records)
	}
	header, most := -1, 0
	for i, r := range records[:first] {
		known := options.countKnown(r.cells)
		if known > 0 && known >= most || most == 0 && first < len(records) && r.couldHead(records[first]) {
			header, most = i, known
		} else if strings.HasPrefix(r.text, "sep=") {
			s.skipTo = r.number
		}
	}
	if header >= 0 {
		s.skipTo = records[header].number
		// One word above several columns is a title.
		if len(records[header].cells) > 1 || len(options.Cards) > 0 || options.NeedResponse && first < len(records) && len(records[first].cells) == 1 {
			s.header = records[header]
		}
	}
	s.data = slices.DeleteFunc(records, func(r record) bool { return r.number <= s.skipTo || r.err != nil })
	if slices.ContainsFunc(s.data, record.holdsCards) {
		s.data = slices.DeleteFunc(s.data, func(r record) bool { return !r.holdsCards() })
	}
}

// couldHead is true of a row of words that is wide enough to name the cells of another.
func (r record) couldHead(other record) bool {
	isWords := r.filled() > 1 && !slices.ContainsFunc(r.cells, isNumeral) && !slices.ContainsFunc(r.cells, isArithmetic)
	return (isWords || r.numbersItsColumns()) && other.filled() > 1 && len(r.cells) >= other.filled()
}

// numbersItsColumns is true of the header ",0,1,2,3" that data-frame libraries write.
func (r record) numbersItsColumns() bool {
	for i, cell := range r.cells {
		if i == 0 && cell != "" || i > 0 && cell != strconv.Itoa(i-1) {
			return false
		}
	}
	return len(r.cells) > 2
}

// merit ranks the delimiters. Cards come before names, since a wrong delimiter can find a "header" inside a long response.
func (s sample) merit(options Options) []int {
	return []int{min(1, s.dividedRows()), options.countKnown(s.header.cells), s.dividedRows()}
}

// dividedRows counts the rows with cards that the delimiter divides, if they are the greater part.
func (s sample) dividedRows() (count int) {
	for _, r := range s.data {
		if len(r.cells) > 1 && r.holdsCards() {
			count++
		}
	}
	if 2*count <= len(s.data) {
		return 0
	}
	return count
}

// width is the header's number of cells or, without one, the commonest.
func (s sample) width() (width int) {
	rows := map[int]int{}
	for _, r := range s.data {
		if rows[len(r.cells)]++; rows[len(r.cells)] > rows[width] {
			width = len(r.cells)
		}
	}
	if s.header.number > 0 {
		return len(s.header.cells)
	}
	return width
}

func (s sample) names() []string {
	names := make([]string, s.width())
	copy(names, s.header.cells)
	return names
}

func (s sample) columns() []column {
	t := table{sample: s, names: s.names()}
	return t.columns()
}

// isNumbered is true if the lines seem to start with their own numbers.
func (s sample) isNumbered() bool {
	columns := s.columns()
	return len(columns) > usualCards && len(s.data) > 2 && columns[0].counts()
}

// isHandALine is true unless the rows have columns, and some of those may hold something other than a card.
func (s sample) isHandALine() bool {
	s.data = slices.Clone(s.data)
	for i, r := range s.data {
		s.data[i].cells = r.withTargetWhole()
	}
	if s.dividedRows() == 0 || !slices.ContainsFunc(s.data, func(r record) bool { return !r.isCutInThousands() && len(r.cells) > 1 }) {
		return true
	}
	if !slices.ContainsFunc(s.data, func(r record) bool { return !r.isCardsThenTarget() }) {
		return true
	}
	columns := slices.DeleteFunc(s.columns(), column.isEmpty)
	for i, c := range columns {
		endsInTarget := i == len(columns)-1 && slices.ContainsFunc(c.values, func(value string) bool { return hasTarget("1 " + value) })
		if !c.holds(isCard) && !endsInTarget || len(columns) < usualCards && c.holds(isHand) {
			return len(columns) == 1
		}
	}
	hasGap := func(r record) bool {
		return slices.ContainsFunc(columns, func(c column) bool {
			return c.index < len(r.cells) && r.cells[c.index] == "" && (record{cells: r.cells[c.index:]}).filled() > 0
		})
	}
	return len(columns) < 2 || !slices.ContainsFunc(s.data, hasGap) && !mayBeRowNumbers(columns) && !mayEndInTarget(columns)
}

// withTargetWhole returns the cells with the "= 1,000" that a comma parted joined again.
func (r record) withTargetWhole() []string {
	i := slices.IndexFunc(r.cells, func(cell string) bool { return hasTarget("1 " + cell) })
	if i < 0 || !hasTarget(r.text) || !strings.HasSuffix(r.text, strings.Join(r.cells[i:], ",")) {
		return r.cells
	}
	return append(r.cells[:i:i], strings.Join(r.cells[i:], ","))
}

// isCardsThenTarget is true of "9, 7, 5 : 61", which says itself where its cards end.
func (r record) isCardsThenTarget() bool {
	return hasTarget(r.text) && len(cardsOf(r.text)) == len(r.cells)
}

// isCutInThousands is true of "1,000 2 3", whose comma parts no columns.
func (r record) isCutInThousands() bool {
	return len(r.cells) > 1 && slices.ContainsFunc(r.cells[1:], func(cell string) bool {
		return strings.HasPrefix(cell, "0") && strings.Contains(r.text, ","+cell) && len(cell)-len(strings.TrimLeft(cell, "0123456789")) == 3 &&
			(isSpacedHand(cell) || isSpacedHand(r.cells[0]))
	})
}
