package rows

import (
	"slices"

	"github.com/make24/make24/internal/locale"
)

// openTable reads CSV, TSV or plain lines.
func openTable(s *source, options Options) (reader, error) {
	samples, err := takeSamples(s, options)
	if err != nil {
		return nil, err
	}
	best := bestSample(s, samples, options)
	if best.isPlain(options) {
		return (&plainLines{next: s.filledLine, skipTo: best.skipTo, options: options}).nextRows, nil
	}
	t, err := newTable(best, samples, options)
	if err != nil {
		return nil, err
	}
	t.next = (&splitter{source: s, delimiter: t.sample.delimiter}).next
	return t.nextRows, nil
}

// isPlain is true if each line is just a hand.
func (s sample) isPlain(o Options) bool {
	return !o.NeedResponse && len(o.Cards) == 0 && o.Target == "" && len(o.Keep) == 0 && s.header.number == 0 && s.isHandALine()
}

// table reads the rows of a file whose layout is known.
type table struct {
	next   records
	sample sample
	names  []string
	layout layout
	open   paths
	cells  []string
	fields []field
}

// newTable finds the layout. A table of questions is known by its headings, so any of the samples may prove to be one.
func newTable(best sample, samples []sample, options Options) (*table, error) {
	t := &table{sample: best, names: best.names()}
	var err error
	t.layout, err = options.choose(t.columns(), best.header.number > 0)
	t.open = t.layout.paths()
	if err != nil || best.header.number == 0 {
		if stated, err := questionTable(samples, options, handsInHeadings); stated != nil || err != nil {
			return stated, err
		}
	}
	if isGuess := options.Hands != nil && t.layout.numbered == nil && len(holding(t.columns(), isSpacedHand)) == 0; err != nil || isGuess {
		if numbered, err := questionTable(samples, options, numbersInHeadings); numbered != nil || err != nil {
			return numbered, err
		}
	}
	return t, err
}

func (t *table) columns() []column {
	columns := make([]column, len(t.names))
	for i, name := range t.names {
		columns[i].ref = newRef(i, name)
	}
	for row, r := range t.sample.data {
		for i, f := range t.fieldsOf(r, everyPath) {
			if i == len(columns) && row == 0 {
				columns = append(columns, column{ref: newRef(i, f.name)})
			}
			if i < len(columns) && columns[i].name == f.name {
				columns[i].add(f)
			}
		}
	}
	return columns
}

// fieldsOf names the cells. After them come the members of any JSON in a column that is opened.
func (t *table) fieldsOf(r record, open paths) []field {
	t.fields = t.fields[:0]
	for i, cell := range r.cells[:min(len(r.cells), len(t.names))] {
		t.fields = append(t.fields, field{name: t.names[i], value: cell})
	}
	for _, f := range t.fields {
		if f.name != "" {
			t.fields = f.appendInner(t.fields, open)
		}
	}
	return t.fields
}

func (t *table) nextRows(rows []Row) ([]Row, error) {
	r, err := t.next(t.cells)
	t.cells = r.cells
	switch {
	case err != nil, r.number <= t.sample.skipTo:
		return rows, err
	case r.err != nil:
		return append(rows, t.layout.badRow(r.number, r.err)), nil
	case r.filled() == 0, r.isTotal(), slices.Equal(r.cells, t.sample.header.cells): // files joined end to end repeat the header
		return rows, nil
	case len(r.cells) > len(t.names) && (record{cells: r.cells[len(t.names):]}).filled() > 0:
		return append(rows, t.layout.badRow(r.number, locale.Errorf(locale.ExtraCells, len(r.cells), len(t.names)))), nil
	}
	return t.layout.appendRows(rows, r.number, t.fieldsOf(r, t.open)), nil
}
