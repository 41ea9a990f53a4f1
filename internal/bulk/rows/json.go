package rows

import (
	"errors"
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// jsonRows reads a row from each JSON value.
type jsonRows struct {
	options Options
	given   []string
	source  *source
	next    func() (line, error)
	layout  layout
	fields  []field
}

// openJSON returns nil if the file is not JSON.
func openJSON(s *source, options Options) reader {
	j := &jsonRows{options: options, given: options.given(), source: s}
	switch start := firstMarks(s); {
	case start == "[{", start == "[[", start == "[]", start == `["` && !startsWithCard(s), start == `{"` && isSpreadOut(s):
		if start[0] == '[' {
			s.enterArray()
		}
		j.next = s.nextElement
	case start == `{"`, objectsFollow(s):
		j.next = s.filledLine
	default:
		return nil
	}
	return j.nextRow
}

// firstMarks returns the first two characters that are not white space.
func firstMarks(s *source) string {
	s.hold()
	defer s.rewind()
	var marks []byte
	for b, ok := s.peek(); ok && s.sinceHold() < sampleBytes; b, ok = s.peek() {
		if s.advance(b); !isSpace(b) {
			if marks = append(marks, b); len(marks) == 2 {
				break
			}
		}
	}
	return string(marks)
}

// startsWithCard tells ["A","5","5","5"], which is a hand, from a list of hands.
func startsWithCard(s *source) bool {
	s.hold()
	defer s.rewind()
	s.enterArray()
	first, _ := s.nextElement()
	card := strings.Trim(first.text, `" `)
	return isCard(card) && !isHand(card)
}

// isSpreadOut is true if the first object is printed over several lines.
func isSpreadOut(s *source) bool {
	s.hold()
	defer s.rewind()
	first, _ := s.filledLine()
	if first.err != nil || isJSON(strings.TrimSuffix(strings.TrimSpace(first.text), ",")) {
		return false
	}
	second, _ := s.filledLine()
	return !strings.HasPrefix(second.text, "{")
}

// objectsFollow is true of JSON Lines whose first line is damaged, or is a title.
func objectsFollow(s *source) bool {
	s.hold()
	defer s.rewind()
	for range 3 {
		next, err := s.filledLine()
		if err != nil || strings.Count(next.text, `"`)%2 == 1 && !strings.Contains(next.text, `":`) { // a quoted cell may hold anything
			return false
		}
		if strings.HasPrefix(next.text, `{"`) && isJSON(next.text) {
			return true
		}
	}
	return false
}

func (j *jsonRows) nextRow() (Row, error) {
	next, err := j.next()
	for err == nil && isAside(next.text) {
		next, err = j.next()
	}
	if err != nil || next.err != nil {
		return Row{Line: next.number, Err: next.err}, err
	}
	value := strings.TrimSuffix(strings.TrimSpace(next.text), ",")
	row := Row{Line: next.number}
	switch {
	case !isJSON(value):
		row.Err = locale.Errorf(locale.BadJSON)
	case value[0] == '{':
		return j.objectRow(next.number, value)
	case j.options.NeedResponse:
		row.Err = locale.Errorf(locale.NotAnObject)
	default:
		row.Hand, row.Err = field{value: value, isJSON: true}.hand()
	}
	return row, nil
}

func (j *jsonRows) objectRow(number int, object string) (Row, error) {
	j.fields = appendMembers(j.fields[:0], "", object, j.given)
	var err error
	switch {
	case j.layout.cards == nil:
		var found layout
		if found, err = j.options.choose(columnsOf(j.fields), true); err == nil {
			j.layout = found
		} else if _, isUnclear := errors.AsType[unclearError](err); isUnclear || !j.laterRowServes() {
			return Row{}, err
		}
	case j.layout.target == nil && slices.ContainsFunc(j.fields, func(f field) bool { return roleOf(f.name) == targetRole }):
		// The rows before this one left the target out.
		c := chooser{Options: j.options, columns: columnsOf(j.fields)}
		if j.layout.target, err = refs(c.target()), c.err; c.err == nil {
			j.layout.announce()
		}
	}
	if err != nil {
		return Row{Line: number, Err: err}, nil
	}
	return j.layout.row(number, j.fields), nil
}

// laterRowServes looks ahead for an object with the fields that this one lacks, which makes this a bad row and not a bad file.
func (j *jsonRows) laterRowServes() bool {
	j.source.hold()
	defer j.source.rewind()
	for i := 0; i < sampleRows && j.source.sinceHold() < sampleBytes; i++ {
		next, err := j.next()
		if err != nil {
			break
		}
		if object := strings.TrimSpace(next.text); strings.HasPrefix(object, "{") && isJSON(object) {
			if _, err := j.options.choose(columnsOf(appendMembers(nil, "", object, j.given)), true); err == nil {
				return true
			}
		}
	}
	return false
}

func columnsOf(fields []field) []column {
	columns := make([]column, len(fields))
	for i, f := range fields {
		columns[i].ref = ref{i, f.name}
		columns[i].add(f)
	}
	return columns
}
