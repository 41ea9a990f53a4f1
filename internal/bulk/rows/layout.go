package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

// field is a cell of a table or a member of a JSON object.
type field struct {
	name, value string
	isJSON      bool // the value is still encoded
}

// ref says where a field is. The order of members may change from one JSON object to the next.
type ref struct {
	index int
	name  string
	role  role
}

func newRef(index int, name string) ref {
	if len(name) >= longestName {
		return ref{index, name, noRole}
	}
	return ref{index, name, roleOf(name)}
}

func (r ref) isNamedLike(other ref) bool { return r.name == other.name }

func (r ref) in(fields []field) (field, bool) {
	if r.index < len(fields) && fields[r.index].name == r.name {
		return fields[r.index], true
	}
	for _, f := range fields {
		if r.name != "" && f.isJSON && strings.EqualFold(f.name, r.name) {
			return f, true
		}
	}
	return field{}, false
}

// labels lists fields for a message, which stays short however many or long they are.
func labels(lang locale.Lang, refs []ref) string {
	const most = 24
	var said []string
	for _, r := range refs[:min(len(refs), most)] {
		if r.name == "" {
			said = append(said, lang.Say(locale.ColumnNumber, r.index+1))
		} else {
			said = append(said, "“"+excerpt(r.name)+"”")
		}
	}
	if len(refs) > most {
		said = append(said, "…")
	}
	return cmp.Or(lang.List(said), "—")
}

func excerpt(text string) string { return locale.Plain(fmt.Sprintf("%.48s", text)) }

// layout is the fields in use. A row has either questions, or a response and the cards or the number of a question.
type layout struct {
	lang            locale.Lang
	cards, response []ref
	target          []ref // a row's is the first of these that it has
	questions       []question
	numbered        []ref // the column with the number of a question among the hands
	hands           []make24.Puzzle
	kept, by        []copied

	suspects []ref // which may hold the target of a row that seems to have none
	mayDoubt bool  // one warning is enough
	// For the next row to carry.
	note, firstDoubt string
}

// copied is a Copy with its field found. One that the file lacks has no from.
type copied struct {
	Copy
	from []ref
}

// announce says which fields are used.
func (l *layout) announce() {
	var uses []string
	for _, use := range []struct {
		what locale.Text
		refs []ref
	}{{locale.TheCards, l.cards}, {locale.TheQuestion, l.numbered}, {locale.TheTarget, l.target}, {locale.TheResponse, l.response}} {
		if len(use.refs) > 0 {
			uses = append(uses, l.lang.Say(locale.FieldInUse, use.what, labels(l.lang, use.refs)))
		}
	}
	l.note = l.lang.Say(locale.FieldsInUse, strings.Join(uses, l.lang.Say(locale.Semicolon)))
}

// paths lists the fields that are looked at.
func (l *layout) paths() (all paths) {
	used := slices.Concat(l.cards, l.response, l.target, l.suspects)
	for _, c := range slices.Concat(l.kept, l.by) {
		used = append(used, c.from...)
	}
	for _, r := range used {
		if strings.Contains(r.name, ".") {
			all = append(all, r.name)
		}
	}
	return all
}

// appendRows appends a Row for each response or question among the fields.
func (l *layout) appendRows(rows []Row, line int, fields []field) []Row {
	first := len(rows)
	if l.questions != nil {
		rows = l.appendQuestions(rows, line, fields)
	} else {
		rows = l.appendSamples(rows, l.puzzle(line, fields), fields)
	}
	for i := first; i < len(rows); i++ {
		rows[i].Kept, rows[i].Group = rows[i].copy(l.kept, fields), rows[i].copy(l.by, fields)
	}
	rows[first].Note, rows[first].Doubt = l.note, cmp.Or(l.firstDoubt, rows[first].Doubt)
	l.note, l.firstDoubt = "", ""
	return rows
}

// badRow returns a row that could not be cut into fields.
func (l *layout) badRow(line int, err error) Row {
	row := Row{Line: line, Err: err}
	row.Kept = row.copy(l.kept, nil)
	return row
}

func (l *layout) puzzle(line int, fields []field) Row {
	row := Row{Line: line}
	if l.numbered != nil {
		f, _ := l.numbered[0].in(fields)
		text, _ := f.text()
		number, _ := read.QuestionNumber(text)
		return l.ofSet(row, number, text)
	}
	row.Hand, row.Err = l.hand(fields)
	for i := 0; i < len(l.target) && row.Target == ""; i++ {
		f, _ := l.target[i].in(fields)
		text, err := f.text()
		if l.target[i].role != truthRole || isNumeral(text) {
			row.Target, row.Err = text, cmp.Or(row.Err, err)
		}
	}
	if row.Target == "" && l.mayDoubt && row.Err == nil && !hasTarget(row.Hand) {
		row.Doubt = l.doubt(line, fields)
		l.mayDoubt = row.Doubt == ""
	}
	row.findIn(l.hands)
	return row
}

// ofSet gives a row the hand with this number.
func (l *layout) ofSet(row Row, number int, written string) Row {
	if number < 1 || number > len(l.hands) {
		row.Err = locale.Errorf(locale.NoSuchQuestion, excerpt(written), len(l.hands))
		return row
	}
	row.Question, row.fromSet, row.Hand = number, &l.hands[number-1], l.hands[number-1].String()
	return row
}

func (l *layout) appendSamples(rows []Row, row Row, fields []field) []Row {
	if row.Err != nil || l.response == nil {
		return append(rows, row)
	}
	f, found := l.response[0].in(fields)
	var room [1]string
	samples, isList, err := f.responses(room[:0])
	if row.Err = err; !found || err == nil && len(samples) == 0 {
		row.Err = l.lacks(l.response[0])
	}
	if row.Err != nil {
		return append(rows, row)
	}
	for i, sample := range samples {
		if row.Response = sample; isList {
			row.Sample = i + 1
		}
		rows = append(rows, row)
		row.Doubt = ""
	}
	return rows
}

func (r *Row) copy(wanted []copied, fields []field) []Value {
	if len(wanted) == 0 {
		return nil
	}
	values := make([]Value, len(wanted))
	for i, c := range wanted {
		values[i] = Value{c.Name, null, true}
		switch {
		case c.from != nil:
			if f, found := c.from[0].in(fields); found {
				values[i] = f.copyAs(c.Name)
			}
		case c.Field == questionField && r.Question > 0:
			values[i] = IntValue(c.Name, r.Question)
		case c.Field == sampleField && r.Err == nil:
			values[i] = IntValue(c.Name, max(1, r.Sample))
		}
	}
	return values
}

func (l *layout) hand(fields []field) (string, error) {
	if len(l.cards) == 1 {
		f, found := l.cards[0].in(fields)
		if !found {
			return "", l.lacks(l.cards[0])
		}
		return f.hand()
	}
	cards := make([]string, len(l.cards))
	for i, r := range l.cards {
		f, _ := r.in(fields)
		cards[i], _ = f.hand()
	}
	// Hands of several sizes may share a wide table, but a gap among four cards is a slip.
	for len(cards) > usualCards && cards[len(cards)-1] == "" {
		cards = cards[:len(cards)-1]
	}
	if gap := slices.Index(cards, ""); gap >= 0 {
		return "", l.lacks(l.cards[gap])
	}
	return joinCards(cards)
}

func (l *layout) lacks(r ref) error { return locale.Errorf(locale.RowLacks, labels(l.lang, []ref{r})) }

// joinCards makes a hand of single cards. It refuses one such as "3,5" that would be read as two.
func joinCards(cards []string) (string, error) {
	for i, card := range cards {
		if card != "" && (strings.TrimLeft(card, "0123456789AJQK") == "" || isCard(card)) {
			continue
		}
		number, err := read.Integer(card) // such as 1,000
		if err != nil {
			return "", locale.Errorf(locale.NotOneCard, excerpt(card))
		}
		cards[i] = strconv.Itoa(number)
	}
	if len(cards) == 1 && isHand(cards[0]) {
		return "", locale.Errorf(locale.NotOneCard, excerpt(cards[0]))
	}
	return strings.Join(cards, " "), nil
}
