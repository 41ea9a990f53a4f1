package rows

import (
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// chooser finds the fields of a file: by the user's word, then by their usual names, then by what they hold.
// Its first error stands.
type chooser struct {
	Options
	columns   []column
	hasHeader bool
	chosen    []ref // the response, once it is known
	err       error
}

// unclearError is a choice that only the user can make.
type unclearError struct{ error }

func (e unclearError) Unwrap() error { return e.error }

// want is one of the things to find, as messages speak of it.
type want struct {
	what locale.Text
	flag string
}

var (
	wantCards    = want{locale.TheCards, "--cards-field"}
	wantTarget   = want{locale.TheTarget, "--target-field"}
	wantResponse = want{locale.TheResponse, "--response-field"}
)

func (o Options) choose(columns []column, hasHeader bool) (layout, error) {
	c := chooser{Options: o, columns: columns, hasHeader: hasHeader}
	var response, numbered []column
	if o.NeedResponse {
		response = c.response()
		c.chosen = refs(response)
	}
	targets := slices.Concat(named(columns, targetRole), holding(named(columns, truthRole), isNumeral))
	if o.Target != "" {
		targets = c.find(o.Target)
	}
	free := without(columns, slices.Concat(targets, response)...)
	if o.Hands != nil && len(o.Cards) == 0 && len(holding(free, isSpacedHand)) == 0 {
		numbered = where(free, column.numbersQuestions)
	}
	var cards, target []column
	if len(numbered) != 1 {
		numbered, cards = nil, c.cards(free)
		target = c.target(cards)
	}
	if !hasHeader && len(cards) == 1 && len(o.Cards) == 0 && o.Target == "" {
		target = c.guessTarget(cards[0])
	}
	if len(cards)+len(numbered) == 0 {
		c.missing(wantCards)
	}
	if o.NeedResponse && len(response) == 0 {
		c.missing(wantResponse)
	}
	l := layout{lang: o.Lang, cards: refs(cards), numbered: refs(numbered), target: refs(target), response: refs(response), hands: o.Hands}
	l.mayDoubt = !o.HasTarget && o.Hands == nil
	used := slices.Concat(cards, numbered, target, response)
	if len(target) == 0 && hasHeader || len(target) > 0 && target[0].isEmpty() {
		l.suspects = c.suspects(used)
	}
	if o.keepPupil {
		l.kept = keepPupil(without(columns, used...))
	}
	c.findCopies(&l)
	l.announce()
	return l, c.err
}

// findCopies adds what the user asked to keep to what the layout keeps anyway, and finds the fields to group by.
func (c *chooser) findCopies(l *layout) {
	find := func(wanted []Copy) (found []copied) {
		for _, w := range wanted {
			next := copied{Copy: w}
			isOwn := w.Field == questionField && (l.questions != nil || l.hands != nil) || w.Field == sampleField && len(c.lookUp(w.Field)) == 0
			if !isOwn && !w.IsOfPuzzle() {
				next.from = refs(c.find(w.Field))
			}
			found = append(found, next)
		}
		return found
	}
	asked := find(c.Keep)
	l.kept = slices.DeleteFunc(l.kept, func(own copied) bool {
		return slices.ContainsFunc(asked, func(other copied) bool {
			return other.Name == own.Name || own.from != nil && slices.Equal(other.from, own.from)
		})
	})
	l.kept, l.by = append(l.kept, asked...), find(c.By)
}

// near returns the columns that are the row's own, and not deep within it.
func (c *chooser) near(columns []column) []column {
	given := c.given()
	return where(columns, func(other column) bool { return given.reaches(other.name) })
}

func (c *chooser) response() []column {
	if c.Response != "" {
		return c.find(c.Response)
	}
	if !c.hasHeader {
		texts := where(c.columns, func(c column) bool { return !c.isEmpty() && !c.holds(isCard) && !c.holds(isHand) })
		return c.only(wantResponse, preferring(texts, isArithmetic))
	}
	candidates := where(c.columns, func(c column) bool {
		return c.role.isResponse() && !isInResponse(c.name) && (c.role != chatRole || c.hasReply()) &&
			(c.role != textRole || !c.holds(isNumeral) && !strings.HasPrefix(c.first, "{"))
	})
	// A bare number under "output" is the target or a count, if there is another response that is not the answer key.
	if texts := where(candidates, func(c column) bool { return !c.holds(isNumeral) && c.role < answerRole }); len(texts) > 0 {
		candidates = texts
	}
	for _, isLikelier := range []func(column) bool{
		func(other column) bool { return c.given().reaches(other.name) },
		func(other column) bool {
			return !slices.ContainsFunc(candidates, func(c column) bool { return c.role < other.role })
		},
		column.isOuter,
	} {
		if likelier := where(candidates, isLikelier); len(likelier) > 0 {
			candidates = likelier
		}
	}
	return c.only(wantResponse, candidates)
}

func (c column) hasReply() bool {
	chat := asJSON(c.first)
	if strings.HasPrefix(chat, `"`) {
		chat = asJSON(unquote(chat))
	}
	return strings.HasPrefix(chat, "[") && lastReply(slices.Collect(items(chat))) != ""
}

func (c *chooser) cards(free []column) (cards []column) {
	for _, name := range c.Cards {
		cards = append(cards, c.find(name)...)
	}
	if len(c.Cards) > 0 {
		return cards
	}
	deep := where(holding(named(free, handRole), isSpacedHand), func(c column) bool { return !isInResponse(c.name) })
	free = c.near(free)
	hands, singles := named(free, handRole), named(free, cardRole)
	if len(singles) < 2 {
		singles = nil
	}
	slices.SortStableFunc(singles, func(a, b column) int { return trailingNumber(a.name) - trailingNumber(b.name) })
	switch likely := preferring(holding(hands, isHand), isSpacedHand); {
	case len(likely) > 0 && len(holding(singles, isCard)) > 1 && len(holding(likely, isSpacedHand)) == 0:
		return singles // beside them, "puzzle 1234" is a number
	case len(likely) > 0 && len(holding(singles, isCard)) > 1:
		return c.unclear(wantCards, slices.Concat(likely, singles))
	case len(likely) > 0:
		return c.only(wantCards, likely)
	case singles != nil:
		return singles
	case len(deep) > 0 && len(holding(free, isSpacedHand)) == 0:
		return c.only(wantCards, deep)
	}
	for _, first := range holding(hands, isCard) {
		if spread := spreadFrom(first, free); len(spread) > 1 {
			return spread
		}
	}
	if len(hands) > 0 && len(holding(hands, isCard)) == 0 && len(holding(free, isSpacedHand)) == 0 {
		return c.only(wantCards, hands) // its first rows are bad, and each will say why
	}
	return c.guessCards(without(free, slices.Concat(hands, named(free, numberRole))...))
}

func trailingNumber(name string) int {
	number, _ := strconv.Atoi(name[len(strings.TrimRight(name, "0123456789")):]) // 0 if there is none
	return number
}

// spreadFrom returns the columns under one merged or repeated heading.
func spreadFrom(first column, columns []column) (spread []column) {
	for _, c := range columns {
		if c.index == first.index+len(spread) && (c.name == first.name || c.name == "") && c.holds(isCard) {
			spread = append(spread, c)
		}
	}
	return spread
}

// preferring narrows the columns to those that hold such values, if any do.
func preferring(columns []column, test func(string) bool) []column {
	if passed := holding(columns, test); len(passed) > 0 {
		return passed
	}
	return columns
}

func (c column) isOuter() bool { return !strings.Contains(c.name, ".") }

// only returns the one candidate, if there is any. A copy of it under metadata is no rival.
func (c *chooser) only(w want, candidates []column) []column {
	if len(candidates) < 2 {
		return candidates
	}
	kept := where(candidates, column.isOuter)
	if len(kept) == 0 {
		kept = candidates[:1]
	}
	for _, other := range candidates {
		if len(kept) > 1 || !slices.EqualFunc(kept[0].values, other.values, sameNumbers) {
			return c.unclear(w, candidates)
		}
	}
	return kept
}

func sameNumbers(a, b string) bool {
	if isNumeral(a) && isNumeral(b) {
		a, b = "0 "+a, "0 "+b // 43 and 43.0
	}
	return a == b || isHand(a) && slices.Equal(cardsOf(a), cardsOf(b))
}

// find returns the column that the user named.
func (c *chooser) find(name string) []column {
	found := c.lookUp(name)
	if len(found) == 0 {
		c.fail(locale.Errorf(locale.NoSuchField, locale.Plain(name), labels(c.Lang, refs(c.columns))))
	}
	return found
}

func (c *chooser) lookUp(name string) []column {
	number, _ := strconv.Atoi(name)
	for _, matches := range []func(column) bool{
		func(c column) bool { return c.name == name && number == 0 },
		func(c column) bool { return c.index+1 == number },
		func(c column) bool { return strings.EqualFold(c.name, name) },
		func(c column) bool { return strings.HasSuffix(strings.ToLower(c.name), "."+strings.ToLower(name)) },
		func(c column) bool { return isHeadingFor(c.name, name) },
	} {
		if found := where(c.columns, matches); len(found) > 0 {
			return found[:1]
		}
	}
	return nil
}

func (c *chooser) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *chooser) unclear(w want, candidates []column) []column {
	c.fail(unclearError{locale.Errorf(locale.UnclearField, w.what, labels(c.Lang, refs(candidates)), w.flag)})
	return nil
}

func (c *chooser) missing(w want) {
	c.fail(locale.Errorf(locale.FieldNotFound, w.what, labels(c.Lang, refs(c.columns)), w.flag))
}

func refs(columns []column) (all []ref) {
	for _, c := range columns {
		all = append(all, c.ref)
	}
	return all
}
