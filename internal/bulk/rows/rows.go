// Package rows streams hands, with any targets and responses, out of plain lines, CSV, TSV and JSON.
// It tells the encoding, the format and the fields from the contents, and holds one row at a time.
//
// A bad row spoils no other: it is yielded with its error, and reading goes on. Where a file can be read in two ways,
// reading ends with an error that names the candidates and the flag that decides. The package opens no file itself.
package rows

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

// Row is one puzzle as it was written, or the reason why it could not be taken.
type Row struct {
	Line     int // where it starts
	Hand     string
	Target   string // empty if the row gives none
	Response string
	Err      error
	Note     string // says which fields are used from this row on, if that is news
}

// Puzzle reads the row's puzzle. The target given is for a row without one: its own field outranks that, and "= 10" in its hand outranks both.
func (r Row) Puzzle(target int, rules make24.Rules) (make24.Puzzle, error) {
	if r.Err != nil {
		return make24.Puzzle{}, r.Err
	}
	if r.Target != "" {
		own, err := read.Integer(r.Target)
		if err != nil {
			if err.Code == fault.NotAnInteger {
				err.Code = fault.BadTarget
			}
			return make24.Puzzle{}, err
		}
		target = own
	}
	return make24.ParsePuzzle(r.Hand, target, rules)
}

// Options say what to look for. A field is given by its name, by a path such as
// "metadata.numbers", or by the number of its column. One that is not given is found.
type Options struct {
	Cards        []string // one field that holds the hand, or one for each card
	Target       string
	Response     string
	NeedResponse bool
	Lang         locale.Lang
}

// reader returns the next row. Its error ends the file, and is io.EOF if all went well.
type reader func() (Row, error)

// Read yields the rows of a file in any format. An error that ends the reading comes last, as the second value.
func Read(input io.Reader, options Options) iter.Seq2[Row, error] {
	return stream(input, func(s *source) (reader, error) {
		s.skipAsides()
		if next := openJSON(s, options); next != nil {
			return next, nil
		}
		return openTable(s, options)
	})
}

// Lines is like [Read] for a hand a line. It never looks ahead, so each line can be answered as it arrives.
func Lines(input io.Reader) iter.Seq2[Row, error] {
	return stream(input, func(s *source) (reader, error) {
		return func() (Row, error) {
			line, err := s.filledLine()
			return Row{Line: line.number, Hand: strings.TrimRight(line.text, " \t"), Err: line.err}, err
		}, nil
	})
}

func stream(input io.Reader, open func(*source) (reader, error)) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var next reader
		s, err := newSource(input)
		if err == nil {
			next, err = open(s)
		}
		for err == nil {
			var row Row
			if row, err = next(); err == nil && !yield(row, nil) {
				return
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(Row{}, err)
		}
	}
}
