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
	next    func() (line, error)
	ahead   []line // that were read to look ahead, and are still to be taken
	ended   error  // what looking ahead met after those
	hasRows bool

	layout layout
	open   paths
	fields []field
	names  []string        // of the fields of the last object
	known  map[string]bool // of all the objects so far
}

// openJSON returns nil if the file is not JSON.
func openJSON(s *source, options Options) reader {
	j := &jsonRows{options: options}
	switch start := firstMarks(s); {
	case strings.HasPrefix(start, "[") && startsWithPair(s):
		j.next = s.filledLine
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
	return j.nextRows
}

// startsWithPair tells lines such as [[12, 40, 9], 43] from a list of hands.
func startsWithPair(s *source) bool {
	s.hold()
	defer s.rewind()
	var first []byte
	for b, ok := s.peek(); ok && len(first) < longestName && (b != '\n' || len(first) == 0); b, ok = s.peek() {
		s.advance(b)
		first = append(first, b)
	}
	text := strings.TrimSpace(string(first))
	return isJSON(text) && pairAsHand(text) != text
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

// peek returns the value that is so many ahead, from 0.
func (j *jsonRows) peek(ahead int) (line, error) {
	for len(j.ahead) <= ahead && j.ended == nil {
		var next line
		next, j.ended = j.next()
		if j.ended == nil && !isAside(next.text) {
			next.text = strings.TrimSuffix(strings.TrimSpace(next.text), ",")
			j.ahead = append(j.ahead, next)
		}
	}
	if len(j.ahead) <= ahead {
		return line{}, j.ended
	}
	return j.ahead[ahead], nil
}

func (j *jsonRows) nextRows(rows []Row) ([]Row, error) {
	next, err := j.peek(0)
	if err != nil {
		return nil, err
	}
	j.ahead = slices.Delete(j.ahead, 0, 1)
	row := Row{Line: next.number, Err: next.err}
	switch value := next.text; {
	case next.start != "":
		return j.longRow(rows, next)
	case next.err != nil:
	case !isJSON(value):
		row.Err = locale.Errorf(locale.BadJSON)
	case value[0] == '{':
		return j.objectRows(rows, next.number, value)
	case j.options.Filter != nil && value[0] == '[' && strings.HasPrefix(firstItem(value), "{"):
		return nil, locale.Errorf(locale.FilterGivesList)
	case j.options.NeedResponse:
		row.Err = locale.Errorf(locale.NotAnObject)
	default:
		row.Hand, row.Err = field{value: value, isJSON: true}.hand()
	}
	return append(rows, row), nil
}

// longRow makes what it can of a row past the limit. It may be a whole document of rows. Or its response may have run
// away, which is a wrong answer: as a bad row it would leave the denominator, and flatter the model.
func (j *jsonRows) longRow(rows []Row, long line) ([]Row, error) {
	if !j.hasRows {
		if err := j.options.rowsInside(closeJSON(long.start)); err != nil && j.isLast() {
			return nil, err
		}
	}
	const standIn = "\uFFFF"
	if object := closeString(long.start, standIn); strings.HasPrefix(object, "{") && j.options.NeedResponse && (j.hasRows || j.options.serves(object)) {
		found, err := j.objectRows(nil, long.number, object)
		if err == nil && len(found) == 1 && found[0].Response == standIn {
			found[0].Response, found[0].IsRunaway = "", true
			return append(rows, found...), nil
		}
	}
	return append(rows, Row{Line: long.number, Err: long.err}), nil
}

func (j *jsonRows) isLast() bool {
	_, err := j.peek(0)
	return err != nil
}

func (j *jsonRows) objectRows(rows []Row, number int, object string) ([]Row, error) {
	if !j.hasRows {
		bad, fatal := j.chooseLayout(object)
		if bad != nil || fatal != nil {
			return append(rows, Row{Line: number, Err: bad}), fatal
		}
	}
	j.fields = appendMembers(j.fields[:0], "", object, j.open)
	if j.hasNewNames() {
		if err := j.layout.learnTarget(j.options, columnsIn(object)); err != nil {
			j.known, j.names = nil, nil // so that the rows like it are bad too
			return append(rows, j.layout.badRow(number, err)), nil
		}
		j.open = j.layout.paths()
		j.fields = appendMembers(j.fields[:0], "", object, j.open)
	}
	return j.layout.appendRows(rows, number, j.fields), nil
}

// chooseLayout finds the fields in the first object that has them. Otherwise it says what is wrong with this row, or with the file.
func (j *jsonRows) chooseLayout(object string) (bad, fatal error) {
	columns := j.withLaterCopies(columnsIn(object))
	found, err := j.options.choose(columns, true)
	// What passes for the cards of the only object in a file may be a setting, beside the real rows.
	if isGuess := len(j.options.Cards) == 0 && len(holding(where(named(columns, handRole), column.isOuter), isHand)) == 0; err != nil || isGuess {
		if inside := j.options.rowsInside(object); inside != nil && (err != nil || j.isLast()) {
			return nil, inside
		}
	}
	if err == nil {
		j.layout, j.open, j.hasRows = found, found.paths(), true
		return nil, nil
	}
	if _, isUnclear := errors.AsType[unclearError](err); isUnclear {
		return nil, err
	}
	if !slices.ContainsFunc(j.laterObjects(), j.options.serves) {
		return nil, locale.Errorf(locale.TwoSentences, err, locale.FilterReshapes)
	}
	return err, nil
}

// withLaterCopies adds any field to keep or group by that this object lacks, and one of the next has.
func (j *jsonRows) withLaterCopies(columns []column) []column {
	for _, wanted := range slices.Concat(j.options.Keep, j.options.By) {
		isOwn := wanted.IsOfPuzzle() || wanted.Field == sampleField
		if isOwn || len((&chooser{columns: columns}).lookUp(wanted.Field)) > 0 {
			continue
		}
		for _, object := range j.laterObjects() {
			if found := (&chooser{columns: columnsIn(object)}).lookUp(wanted.Field); len(found) > 0 {
				columns = append(columns, column{ref: ref{index: len(columns), name: found[0].name}})
				break
			}
		}
	}
	return columns
}

// laterObjects looks ahead. One with the fields that this one lacks makes this a bad row, and not a bad file.
func (j *jsonRows) laterObjects() (objects []string) {
	for i, size := 0, 0; i < sampleRows && size < sampleBytes; i++ {
		next, err := j.peek(i)
		if err != nil {
			break
		}
		if size += len(next.text) + len(next.start); strings.HasPrefix(next.text, "{") && isJSON(next.text) {
			objects = append(objects, next.text)
		}
	}
	return objects
}

func (o Options) serves(object string) bool {
	_, err := o.choose(columnsIn(object), true)
	return err == nil
}

// hasNewNames reports whether the fields have a name that no object before had. Most have just those of the last.
func (j *jsonRows) hasNewNames() (found bool) {
	if slices.EqualFunc(j.fields, j.names, func(f field, name string) bool { return f.name == name }) {
		return false
	}
	if j.known == nil || len(j.known) > maxCells {
		j.known = map[string]bool{}
	}
	j.names = j.names[:0]
	for _, f := range j.fields {
		if j.names = append(j.names, f.name); !j.known[f.name] {
			j.known[strings.Clone(f.name)], found = true, true
		}
	}
	return found
}

// columnsIn returns every field of an object, however deep. Its own come first, so that each keeps its number.
func columnsIn(object string) []column {
	fields := appendMembers(nil, "", object, nil)
	isOwn := map[string]bool{}
	for _, f := range fields {
		isOwn[f.name] = true
	}
	for _, f := range appendMembers(nil, "", object, everyPath) {
		if !isOwn[f.name] {
			fields = append(fields, f)
		}
	}
	columns := make([]column, len(fields))
	for i, f := range fields {
		columns[i].ref = newRef(i, f.name)
		columns[i].add(f)
	}
	return columns
}
