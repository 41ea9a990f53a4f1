package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
}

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

// layout is the fields in use. There is at most one target and one response.
type layout struct {
	lang                    locale.Lang
	cards, target, response []ref
	note                    string // for the next row to carry
}

func (l *layout) announce() {
	uses := []string{l.lang.Say(locale.FieldInUse, locale.TheCards, labels(l.lang, l.cards))}
	if len(l.target) > 0 {
		uses = append(uses, l.lang.Say(locale.FieldInUse, locale.TheTarget, labels(l.lang, l.target)))
	}
	if len(l.response) > 0 {
		uses = append(uses, l.lang.Say(locale.FieldInUse, locale.TheResponse, labels(l.lang, l.response)))
	}
	l.note = l.lang.Say(locale.FieldsInUse, strings.Join(uses, l.lang.Say(locale.Semicolon)))
}

func (l *layout) row(line int, fields []field) Row {
	row := Row{Line: line, Note: l.note}
	l.note = ""
	var targetErr, responseErr error
	row.Hand, row.Err = l.hand(fields)
	for _, r := range l.target {
		f, _ := r.in(fields)
		row.Target, targetErr = f.text()
	}
	for _, r := range l.response {
		f, found := r.in(fields)
		if row.Response, responseErr = f.text(); !found {
			responseErr = l.lacks(r)
		}
	}
	row.Err = cmp.Or(row.Err, targetErr, responseErr)
	return row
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
	for _, card := range cards {
		if strings.TrimLeft(card, "0123456789AJQK") != "" && !isCard(card) || card == "" {
			return "", locale.Errorf(locale.NotOneCard, excerpt(card))
		}
	}
	if len(cards) == 1 && isHand(cards[0]) {
		return "", locale.Errorf(locale.NotOneCard, excerpt(cards[0]))
	}
	return strings.Join(cards, " "), nil
}
