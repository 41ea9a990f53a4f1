package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/make24/make24/internal/core/fault"
)

// This file decides what answer a passage gives.

// place is where in its response a passage stands.
type place struct {
	origin  Source
	isAlone bool   // it is the whole response
	isLast  bool   // nothing follows it, so the response may have been cut off there
	isOpen  bool   // it is in a tag that was never closed
	heading string // the line before it
}

// passage is the part of a response that holds its answer, if it has one.
type passage struct {
	Reader
	*scanner
	place
	tries []try
	terms terms // nil if it is nothing but arithmetic
}

func (p *passage) isMarked() bool { return p.origin != InLine }

// isLoose is true of a passage that may be the middle of a search: nothing marks it, and it is not simply an answer as one is typed.
func (p *passage) isLoose() bool {
	startsWithWord := isWordCharacter(p.at(0)) && (len(p.tries) == 0 || p.tries[0].from > 0)
	isSearch := len(p.tries) > 1 && p.tries[0].isFull && !p.tries[0].isOffered() && !p.tries[0].comesTo(p.target())
	return !p.isMarked() && (!p.isAlone || p.terms != nil || startsWithWord || isSearch)
}

// readPassage reads a passage, or the window on it that fits if it is a long one with words in it.
func (r Reader) readPassage(text string, at place, window func(string) string) Found {
	text = strings.TrimSpace(text)
	shown := text
	if isTooLong(text) {
		shown = window(text)
	}
	s, err := scanAnswer(withoutTags(shown), r.Faces)
	isCut := len(shown) < len(text)
	if isCut && (err != nil || !s.dropCutEnd(strings.HasPrefix(text, shown))) {
		err = &fault.Error{Code: fault.AnswerTooLong, Limit: MaxAnswer}
	}
	if err != nil {
		return Found{Answer: Answer{Fault: err}, Source: at.origin}
	}
	p := passage{Reader: r, scanner: s, place: at}
	if isCut || s.has(unknown) || s.has(denial) || len(r.withoutScore(s.tokens)) < len(s.tokens) {
		defer s.release() // what prose gives is parsed anew
		return p.readProse()
	}
	if !s.has(number) {
		s.release()
		return Found{Text: shown}
	}
	statements := s.statements(r.Ops)
	if hasFault(statements) {
		// Words that the scanner knows can be prose too, as in "1*2*3*4 is a solution".
		if prose := (&passage{Reader: r, scanner: s, place: at}).readProse(); prose.Missing != "" || len(prose.Statements) > 0 && !hasFault(prose.Statements) {
			return prose
		}
	}
	if isUsual(statements) && !at.isOpen && (p.isMarked() || at.isAlone && !isWordCharacter(s.at(0))) {
		return Found{Answer: Answer{Statements: statements, scanner: s}, Text: s.typed, Source: at.origin}
	}
	p.tries = p.triesOf(statements)
	return p.answer()
}

// isUsual is true of one readable expression with at most its result, which leaves nothing to choose among.
func isUsual(statements []Statement) bool {
	first := statements[0]
	return len(statements) == 1 && first[0].Fault == nil && (len(first) == 1 || len(first) == 2 && first[1].IsNumber())
}

func hasFault(statements []Statement) bool {
	return slices.ContainsFunc(statements, func(statement Statement) bool {
		return slices.ContainsFunc(statement, func(part *Part) bool { return part.Fault != nil })
	})
}

// findTries reads the passage as words with arithmetic among them.
func (p *passage) findTries() {
	p.tries = p.triesAmongWords()
	p.terms = p.readTerms(p.tries)
	for i := range p.tries {
		p.tries[i].isRejected = p.isRejected(i)
	}
}

// triesAmongWords does not read the words, so it finds no try rejected.
func (p *passage) triesAmongWords() []try {
	first := len(p.spareStatements)
	for run := range p.arithmetic {
		p.addStatements(p.withoutScore(run), p.Ops)
	}
	return p.triesOf(p.spareStatements[first:])
}

func (p *passage) readProse() Found {
	p.findTries()
	switch claim := p.claim(); {
	case claim != nil:
		return Found{Answer: Answer{NoSolution: true}, Text: p.lineAt(claim[0].from), Source: p.origin}
	case len(p.tries) > 0:
		return p.answer()
	case p.breaksOff() && p.has(number):
		return p.none(fault.CutOff)
	}
	return Found{Text: p.lastLines()}
}

// lastLines returns what to show of a passage from which no arithmetic was taken.
func (p *passage) lastLines() string {
	if p.isMarked() {
		return strings.TrimSpace(p.typed)
	}
	return strings.TrimSpace(lastPassage(p.typed))
}

// lineAt returns the line that holds an index of the folded text, as it was typed.
func (s *source) lineAt(i int) string {
	line := strings.Count(string(s.runes[:i]), "\n")
	return strings.TrimSpace(strings.SplitN(s.typed, "\n", line+2)[line])
}

func (p *passage) none(why fault.Code) Found {
	return Found{Answer: Answer{Missing: why}, Text: p.lastLines(), Source: p.origin}
}

// answer chooses among the tries, of which there is at least one.
func (p *passage) answer() Found {
	if p.breaksOff() {
		return p.none(fault.CutOff)
	}
	full := p.lastFull()
	if full < 0 {
		return p.steps()
	}
	chosen := &p.tries[full]
	if why := p.whyNotGiven(chosen); why != "" {
		return p.none(why)
	}
	if (chosen.isOffered() || chosen.comesTo(p.target())) && p.hasRival(chosen) {
		return Found{Answer: Answer{Fault: &fault.Error{Code: fault.SeveralAnswers}}, Text: p.lastLines(), Working: p.quote(p.tries), Source: p.origin}
	}
	taken := p.tries[full:]
	if p.terms != nil || slices.ContainsFunc(taken[1:], func(t try) bool { return t.isLong && !t.isOffered() }) {
		taken = taken[:1]
	}
	if chosen.lead > 0 && !chosen.Statement[chosen.lead-1].IsNumber() {
		taken = []try{*chosen} // less what was rewritten into it
		taken[0].from = chosen.work().tokens[0].from
	}
	return p.found(taken, p.origin)
}

// steps takes the tries since the last that was given up.
func (p *passage) steps() Found {
	start := len(p.tries)
	for start > 0 && !p.tries[start-1].isRejected && (!p.tries[start-1].isFull || p.tries[start-1].isOffered() || p.Subset) {
		start--
	}
	steps := p.tries[start:]
	if len(steps) == 0 {
		return p.none(fault.TakenBack)
	}
	last := &steps[len(steps)-1]
	isPartial := !last.hitsTarget && !last.comesTo(p.target()) && (p.Subset || countOperations(steps) < len(p.Cards)-1)
	if isPartial && (p.isLoose() || p.isOpen) && !hasFault([]Statement{last.Statement}) {
		return p.none(fault.CutOff)
	}
	if why := p.whyNotGiven(last); why != "" {
		return p.none(why)
	}
	if len(steps) > 1 && !p.isMarked() {
		return p.found(steps, InSteps)
	}
	return p.found(steps, p.origin)
}

func countOperations(tries []try) (count int) {
	for _, t := range tries {
		for _, part := range t.Statement {
			count += max(0, countNumbers(part.tokens)-1)
		}
	}
	return count
}

// found parses the tries that were taken as an answer of their own, so that it is judged exactly as if it had been typed.
func (p *passage) found(taken []try, source Source) Found {
	if p.terms == nil && len(taken) == len(p.tries) && taken[0].from == p.tries[0].from {
		statements := make([]Statement, len(taken))
		for i := range taken {
			statements[i] = taken[i].Statement
		}
		return Found{Answer: Answer{Statements: statements, scanner: p.scanner}, Text: p.typed, Source: source}
	}
	found := Found{Text: p.quote(taken), Source: source}
	var err *fault.Error
	found.Answer, err = ParseAnswer(found.Text, p.Faces, p.Ops)
	if err != nil {
		found.Fault = err
	}
	if len(taken) < len(p.tries) || taken[0].from > p.tries[0].from {
		found.Working = p.quote(slices.DeleteFunc(slices.Clone(p.tries), func(t try) bool { return t.isRejected || len(t.Statement) == 1 }))
	}
	return found
}

// around reads the start of some text from around a passage. The caller may release it.
func (r Reader) around(text string) *passage {
	if strings.ContainsFunc(text, func(r rune) bool { return isDigit(r) || r == '<' || r >= utf8.RuneSelf }) {
		return r.prose(text)
	}
	s := newScanner(head(text), r.Faces) // with no number, there is no arithmetic to scan for
	return &passage{Reader: r, scanner: s, terms: s.readTerms(nil)}
}

// prose reads the start of a text as words with arithmetic among them.
func (r Reader) prose(text string) *passage {
	s, err := scanAnswer(withoutTags(head(text)), r.Faces)
	p := &passage{Reader: r, scanner: s, place: place{origin: InLine}}
	if err == nil {
		p.findTries()
	}
	return p
}
