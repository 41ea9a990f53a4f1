package read

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
)

// try is one statement of a response, with what can be said of it before it is judged.
type try struct {
	Statement
	from, to int
	lead     int  // the part that does the work
	isFull   bool // it is made of the cards and could be the whole answer
	isLong   bool // it is full, or has as many numbers as if it were
	// hasResult says that its writer worked it out, and hitsTarget that they got the target.
	hasResult, hitsTarget bool
	isRejected            bool // by the words after it
}

// isOffered is true unless the writer has shown that the try is no answer.
func (t *try) isOffered() bool { return !t.isRejected && (!t.hasResult || t.hitsTarget) }

func (t *try) work() *Part { return t.Statement[t.lead] }

func (t *try) value() (exact.Number, bool) { return t.work().value() }

func (t *try) comesTo(value exact.Number) bool {
	own, ok := t.value()
	return ok && own.Equal(value)
}

func (p *Part) value() (exact.Number, bool) {
	if p.Tree == nil || p.Tree.Undefined {
		return exact.Number{}, false
	}
	return p.Tree.Value, true
}

func (r Reader) target() exact.Number { return exact.Int(int64(r.Target)) }

// triesOf describes each statement.
func (p *passage) triesOf(statements []Statement) []try {
	tries := take(&p.spareTries, len(statements))
	afterFraction := false // in a later step, a fraction is one number written as two
	for i, statement := range statements {
		first, last := statement[0], statement[len(statement)-1]
		t := try{Statement: statement, from: first.tokens[0].from, to: last.tokens[len(last.tokens)-1].to}
		t.lead = max(0, slices.IndexFunc(statement, func(part *Part) bool { return !part.IsNumber() }))
		if full := slices.IndexFunc(statement, p.isFull); full >= 0 && p.onlyRewrites(statement[t.lead:full+1]) {
			t.lead, t.isFull = full, true
		}
		work := statement[t.lead].tokens
		t.isLong = t.isFull || !afterFraction && countNumbers(work) >= len(p.Cards) && doesArithmetic(work)
		if result, ok := p.resultOf(&t); ok {
			t.hasResult, t.hitsTarget = true, result.Equal(p.target())
			afterFraction = afterFraction || !result.IsInt() && !t.isLong
		}
		tries[i] = t
	}
	return tries
}

// onlyRewrites reports whether the parts all have one value, as in "6×4 = (1+2+3)×4".
func (p *passage) onlyRewrites(parts []*Part) bool {
	value, _ := parts[0].value()
	return !slices.ContainsFunc(parts[1:], func(part *Part) bool {
		other, ok := part.value()
		return !ok || !other.Equal(value)
	})
}

// isFull reports whether a part uses every card and nothing else. Where cards may be left out,
// it need only be made of cards and be longer than one step.
func (r Reader) isFull(part *Part) bool {
	var used [MaxCards]bool
	count := 0
	for i := range part.tokens {
		if part.tokens[i].kind != number {
			continue
		}
		at := 0
		for at < len(r.Cards) && (used[at] || !part.tokens[i].value.Equal(exact.Int(int64(r.Cards[at])).Abs())) {
			at++
		}
		if at == len(r.Cards) {
			return false
		}
		used[at], count = true, count+1
	}
	return (count == len(r.Cards) || r.Subset && count > 2) && slices.ContainsFunc(part.tokens, func(t token) bool { return t.kind != number })
}

// withoutScore drops the "(10)" after a whole expression, if it cannot be a card to multiply by.
func (r Reader) withoutScore(run []token) []token {
	end := len(run) - 3
	for end > 0 && run[end+2].kind == separator {
		end--
	}
	if end < 1 || run[end].char != '(' || run[end+1].kind != number || run[end+2].kind != closing || !run[end-1].endsOperand() || run[end-1].to == run[end].from {
		return run
	}
	if !r.isFull(&Part{tokens: run[:end]}) || r.isFull(&Part{tokens: run}) {
		return run
	}
	return run[:end]
}

// resultOf returns what the writer says that a try comes to.
func (p *passage) resultOf(t *try) (exact.Number, bool) {
	switch last := t.Statement[len(t.Statement)-1]; {
	case len(t.Statement) == 1:
		return p.resultInWords(t.to)
	case t.lead == len(t.Statement)-1:
		return t.Statement[0].value()
	case last.token(0).value.Equal(p.target()) && last.token(1).kind == opening && last.token(1).from > last.token(0).to:
		return p.target(), true // "= 24 (10)" ends in a note
	default:
		return last.value()
	}
}

// resultInWords reads the number in "is 26", ", which gives 26" or "→ 26" that starts at an index of the text.
func (p *passage) resultInWords(from int) (exact.Number, bool) {
	at, _ := slices.BinarySearchFunc(p.tokens, from, func(t token, from int) int { return t.from - from })
	const mostBetween = 2
	for i := at; i <= at+mostBetween && i+1 < len(p.tokens) && p.tokens[i].kind != number; i++ {
		sign, result := p.tokens[i], p.tokens[i+1]
		isArrow := sign.kind == separator && (sign.char == '→' || sign.char == '⇒' || sign.char == '-' || sign.char == '=')
		endsThere := i+2 == len(p.tokens) || p.tokens[i+2].kind != operator
		if (sign.kind == equals || isArrow) && isDigit(result.char) && endsThere {
			return result.value, true
		}
	}
	return exact.Number{}, false
}
