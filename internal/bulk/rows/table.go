package rows

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// openTable reads CSV, TSV or plain lines.
func openTable(s *source, options Options) (reader, error) {
	best, err := bestSample(s, options)
	if err != nil {
		return nil, err
	}
	isPlain := !options.NeedResponse && len(options.Cards) == 0 && options.Target == ""
	if best.header.number == 0 && isPlain && best.isHandALine() {
		return plainLines(s, best.skipTo), nil
	}
	t := table{splitter: splitter{source: s, delimiter: best.delimiter}, sample: best, names: best.names()}
	if t.layout, err = options.choose(t.columns(), best.header.number > 0); err != nil {
		return nil, err
	}
	return t.nextRow, nil
}

// table reads the rows of a file whose layout is known.
type table struct {
	splitter splitter
	sample   sample
	names    []string
	layout   layout
	cells    []string
	fields   []field
}

func (t *table) columns() []column {
	columns := make([]column, len(t.names))
	for i, name := range t.names {
		columns[i].ref = ref{i, name}
	}
	for row, r := range t.sample.data {
		for i, f := range t.fieldsOf(r) {
			if i == len(columns) && row == 0 {
				columns = append(columns, column{ref: ref{i, f.name}})
			}
			if i < len(columns) && columns[i].name == f.name {
				columns[i].add(f)
			}
		}
	}
	return columns
}

// fieldsOf names the cells. After them come the members of any JSON in a column such as metadata.
func (t *table) fieldsOf(r record) []field {
	t.fields = t.fields[:0]
	for i, cell := range r.cells[:min(len(r.cells), len(t.names))] {
		t.fields = append(t.fields, field{name: t.names[i], value: cell})
	}
	for _, f := range t.fields {
		if strings.HasPrefix(f.value, "{") && isContainer(f.name) {
			t.fields = appendEmbedded(t.fields, f.name, f.value, nil)
		}
	}
	return t.fields
}

func (t *table) nextRow() (Row, error) {
	for {
		r, err := t.splitter.next(t.cells)
		t.cells = r.cells
		switch {
		case err != nil:
			return Row{}, err
		case r.number <= t.sample.skipTo:
		case r.err != nil:
			return Row{Line: r.number, Err: r.err}, nil
		case r.filled() == 0, r.isTotal(), slices.Equal(r.cells, t.sample.header.cells): // files joined end to end repeat the header
		case len(r.cells) > len(t.names) && (record{cells: r.cells[len(t.names):]}).filled() > 0:
			return Row{Line: r.number, Err: locale.Errorf(locale.ExtraCells, len(r.cells), len(t.names))}, nil
		default:
			return t.layout.row(r.number, t.fieldsOf(r)), nil
		}
	}
}

// plainLines reads a hand a line, after a title.
func plainLines(s *source, skipTo int) reader {
	return func() (Row, error) {
		for {
			next, err := s.filledLine()
			isBlank := strings.Trim(next.text, ",;\"\t ") == "" || isAside(next.text)
			if err != nil || next.number > skipTo && (next.err != nil || !isBlank) {
				return Row{Line: next.number, Hand: withoutListNumber(plainCell(next.text)), Err: next.err}, err
			}
		}
	}
}

// withoutListNumber drops the "1." of "1. 3 3 8 8", or a "1)", "(1)", "1:" or "1、".
func withoutListNumber(text string) string {
	number := strings.TrimLeft(text, "(（")
	rest := strings.TrimLeft(number, "0123456789")
	for _, mark := range [...]string{". ", ".\t", ")", "）", ":", "：", "、"} {
		hand, found := strings.CutPrefix(rest, mark)
		if found && rest != number && !strings.Contains(hand, mark) && isSpacedHand(hand) {
			return strings.TrimSpace(hand)
		}
	}
	return text
}
