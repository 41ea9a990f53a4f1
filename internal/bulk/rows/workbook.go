package rows

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/bulk/xlsx"
	"github.com/make24/make24/internal/locale"
)

// isArchive is true of a zip file, before any of it is read.
func (s *source) isArchive() bool { return startsWith(s.buffer, "PK\x03\x04") }

// openWorkbook reads the sheet that was named, or else the first that has hands in it.
func openWorkbook(s *source, options Options) (reader, error) {
	if options.Filter != nil {
		return nil, locale.Errorf(locale.FilterNeedsJSON)
	}
	options.holdWhole()
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(s.buffer), s.input), xlsx.MaxSize+1))
	if err != nil {
		return nil, err
	}
	book, err := xlsx.Open(data)
	if err != nil {
		return nil, err
	}
	var names []ref
	for i, sheet := range book.Sheets {
		names = append(names, ref{index: i, name: sheet.Name})
		if strings.EqualFold(sheet.Name, options.Sheet) {
			return openSheet(book, sheet, options, false)
		}
	}
	if number, _ := strconv.Atoi(options.Sheet); 0 < number && number <= len(book.Sheets) {
		return openSheet(book, book.Sheets[number-1], options, false)
	}
	if options.Sheet != "" {
		return nil, locale.Errorf(locale.NoSuchSheet, locale.Plain(options.Sheet), labels(options.Lang, names))
	}
	if len(book.Sheets) == 1 {
		return openSheet(book, book.Sheets[0], options, false)
	}
	return openFirstSheet(book, options, labels(options.Lang, names))
}

func openFirstSheet(book *xlsx.Book, options Options, names string) (reader, error) {
	var problem error
	for _, sheet := range book.Sheets[:min(len(book.Sheets), sampleRows)] {
		next, err := openSheet(book, sheet, options, true)
		if err == nil {
			return withNote(next, options.Lang.Say(locale.SheetInUse, excerpt(sheet.Name), names)), nil
		}
		if !errors.Is(err, io.EOF) {
			problem = cmp.Or(problem, locale.Errorf(locale.InSheet, excerpt(sheet.Name), err, names))
		}
		if _, isUnclear := errors.AsType[unclearError](err); isUnclear || errors.Is(err, xlsx.ErrDamaged) {
			return nil, locale.Errorf(locale.InSheet, excerpt(sheet.Name), err, names)
		}
	}
	return nil, cmp.Or(problem, io.EOF)
}

// openSheet returns io.EOF for a sheet that is empty or, if there are others, that has only words.
func openSheet(book *xlsx.Book, sheet xlsx.Sheet, options Options, hasOthers bool) (reader, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	fresh := func([]string) (record, error) { return nextRecord(rows) }
	first, err := newSample(fresh, func() bool { return true }, options)
	if err != nil {
		return nil, err
	}
	again := slices.Clone(first.records)
	next := func([]string) (record, error) {
		if len(again) == 0 {
			return nextRecord(rows)
		}
		r := again[0]
		again = again[1:]
		return r, nil
	}
	if !first.isPlain(options) {
		t, err := newTable(first, []sample{first}, options)
		if err != nil {
			return nil, err
		}
		t.next = next
		return t.nextRows, nil
	}
	if hasOthers && !slices.ContainsFunc(first.data, record.holdsCards) {
		return nil, io.EOF
	}
	nextLine := func() (line, error) {
		r, err := next(nil)
		return r.line, err
	}
	return (&plainLines{next: nextLine, skipTo: first.skipTo, options: options}).nextRows, nil
}

func nextRecord(rows *xlsx.Rows) (record, error) {
	number, cells, err := rows.Next()
	size := 0
	for i, cell := range cells {
		cells[i], size = plainCell(cell), size+len(cell)
	}
	if size > maxRow {
		return record{line: line{number: number, err: errTooLong}}, nil
	}
	return record{line{number: number, text: strings.Join(cells, "\t")}, cells}, err
}

// withNote puts a note before that of the first row.
func withNote(next reader, note string) reader {
	return func(rows []Row) ([]Row, error) {
		rows, err := next(rows)
		if len(rows) > 0 && note != "" {
			rows[0].Note, note = strings.TrimSpace(note+"\n"+rows[0].Note), ""
		}
		return rows, err
	}
}
