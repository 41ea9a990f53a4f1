package xlsx

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// The size of a sheet in Excel.
const (
	maxRows    = 1 << 20
	maxColumns = 1 << 14
)

// Rows reads a sheet from top to bottom.
type Rows struct {
	book    *Book
	decoder *xml.Decoder
	number  int  // of the latest row
	isWhole bool // the end of the rows was seen
}

// Rows starts to read a sheet.
func (b *Book) Rows(sheet Sheet) (*Rows, error) {
	decoder, _ := b.open(sheet.part)
	if decoder == nil {
		return nil, ErrDamaged
	}
	return &Rows{book: b, decoder: decoder}, nil
}

// Next returns the number of the next row, and its cells up to the last that is filled. Its error is io.EOF after the last.
func (r *Rows) Next() (number int, cells []string, err error) {
	for column := 0; r.number <= maxRows; {
		token, err := r.decoder.RawToken()
		if errors.Is(err, io.EOF) && r.isWhole {
			return 0, nil, io.EOF
		}
		if err != nil {
			break
		}
		switch e := token.(type) {
		case xml.EndElement:
			if e.Name.Local == "row" && !r.isWhole {
				return r.number, cells, nil
			}
			r.isWhole = r.isWhole || e.Name.Local == "sheetData"
		case xml.StartElement:
			if e.Name.Local == "row" && !r.isWhole {
				stated, _ := strconv.Atoi(attribute(e, "r")) // a row or a cell that gives no place has the next
				r.number = max(r.number+1, stated)
			}
			if e.Name.Local != "c" || r.isWhole {
				continue
			}
			column = max(column+1, columnOf(attribute(e, "r")))
			text, err := r.cell(e)
			if err != nil || column > maxColumns {
				return 0, nil, ErrDamaged
			}
			if text != "" {
				cells = append(append(cells, make([]string, column-1-len(cells))...), text)
			}
		}
	}
	return 0, nil, ErrDamaged
}

// columnOf reads the letters of a place such as AB12.
func columnOf(place string) (column int) {
	for _, letter := range place {
		if 'A' <= letter && letter <= 'Z' && column <= maxColumns {
			column = 26*column + int(letter-'A') + 1
		}
	}
	return column
}

func (r *Rows) cell(e xml.StartElement) (string, error) {
	found, err := readContent(r.decoder, "c")
	kind := attribute(e, "t")
	switch {
	case err != nil:
		return "", err
	case strings.ContainsAny(found.formula, "+-*/") && strings.Trim(found.formula, "0123456789+-*/()= ") == "":
		return "=" + found.formula, nil
	case kind == "inlineStr" || found.value == "":
		return found.text, nil
	case kind == "s":
		index, err := strconv.Atoi(found.value)
		if err != nil || index < 0 || index >= len(r.book.texts) {
			return "", ErrDamaged
		}
		return r.book.texts[index], nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(found.value != "0")), nil
	case kind == "" || kind == "n":
		style, _ := strconv.Atoi(attribute(e, "s"))
		return r.book.show(found.value, style), nil
	}
	return found.value, nil
}

// content is what a cell or a shared text holds.
type content struct{ value, formula, text string }

// readContent reads up to the end of the element with this name.
func readContent(d *xml.Decoder, name string) (content, error) {
	var value, formula, text []byte
	inside, isPhonetic := "", false // a guide to pronunciation is no part of the text
	for {
		token, err := d.RawToken()
		if err != nil {
			return content{}, ErrDamaged
		}
		switch e := token.(type) {
		case xml.StartElement:
			inside, isPhonetic = e.Name.Local, isPhonetic || e.Name.Local == "rPh"
		case xml.EndElement:
			if e.Name.Local == name {
				return content{string(value), string(formula), unescape(string(text))}, nil
			}
			inside, isPhonetic = "", isPhonetic && e.Name.Local != "rPh"
		case xml.CharData:
			switch {
			case inside == "v":
				value = append(value, e...)
			case inside == "f":
				formula = append(formula, e...)
			case inside == "t" && !isPhonetic:
				text = append(text, e...)
			}
		}
	}
}

var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

// unescape reads the _x000D_ that stands for a character which XML cannot hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape().ReplaceAllStringFunc(text, func(code string) string {
		r, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(r))
	})
}
