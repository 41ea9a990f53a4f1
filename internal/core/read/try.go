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

func (t *try) value() (exact.Number, bool) { return t.Statement[t.lead].value() }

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
	tries := make([]try, len(statements))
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

// lastFull returns the index of the try that gives the whole answer, or -1 if the answer is in steps.
// It goes by place and by what the writer says, never by which try is right.
func (p *passage) lastFull() int {
	last := &p.tries[len(p.tries)-1]
	found := -1
	for i := len(p.tries) - 1; i >= 0; i-- {
		t := &p.tries[i]
		value, isDefined := t.value()
		isWorkedOut := t == last || isDefined && last.comesTo(value)
		switch {
		case p.Subset && !isWorkedOut && (!last.IsResult() || i < len(p.tries)-2):
			// It may be a step on the way.
		case t.isFull, t.isLong && t == last && !p.rewritesEarlier(t), p.Subset && p.terms != nil && t.hitsTarget && p.isOfCards(t):
			if !p.isMarked() || t.isOffered() {
				return p.unlessAbandoned(i)
			}
			found = max(found, i)
		}
	}
	if found < 0 && p.terms != nil && !p.Subset {
		for i := range p.tries {
			if p.tries[i].isLong {
				found = i
			}
		}
	}
	return p.unlessAbandoned(found)
}

// IsResult reports whether the statement is just a number.
func (s Statement) IsResult() bool { return len(s) == 1 && s[0].IsNumber() }

func (p *passage) isOfCards(t *try) bool {
	work := t.Statement[t.lead].tokens
	return len(p.tries) > 1 && !slices.ContainsFunc(work, func(n token) bool {
		return n.kind == number && !slices.ContainsFunc(p.Cards, func(card int) bool { return n.value.Equal(exact.Int(int64(card))) })
	}) && !slices.ContainsFunc(p.tries, func(step try) bool {
		value, _ := step.value()
		return step.from < t.from && slices.ContainsFunc(work, func(n token) bool { return n.kind == number && n.value.Equal(value) })
	})
}

// rewritesEarlier reports whether a try has the value of a full one before it, and so is its working.
func (p *passage) rewritesEarlier(t *try) bool {
	value, isDefined := t.value()
	return isDefined && slices.ContainsFunc(p.tries, func(other try) bool { return other.isFull && other.from < t.from && other.comesTo(value) })
}

// unlessAbandoned returns i, or -1 if that try was given up for steps that reach the target.
func (p *passage) unlessAbandoned(i int) int {
	if last := len(p.tries) - 1; i >= 0 && i < last && !p.tries[i].isOffered() && p.tries[last].hitsTarget && !p.tries[last].isLong {
		return -1
	}
	return i
}

// hasRival reports whether another expression with another value is on offer beside the chosen try, which makes a list of guesses.
func (p *passage) hasRival(chosen *try) bool {
	value, isDefined := chosen.value()
	differs := func(part *Part) bool {
		other, ok := part.value()
		return ok != isDefined || ok && !other.Equal(value)
	}
	for i := range p.tries {
		t := &p.tries[i]
		switch {
		case t == chosen:
			if slices.ContainsFunc(t.Statement, func(part *Part) bool { return part.Tree != nil && !p.Subset && p.isFull(part) && differs(part) }) {
				return true
			}
		case !t.isOffered(), !t.isFull && (!t.isLong || p.terms == nil), !differs(t.Statement[t.lead]):
		case p.Subset && p.isStepOf(t, chosen):
		case p.isMarked() || p.areTogether(t, chosen):
			return true
		}
	}
	return false
}

// isStepOf reports whether a try works out a part of another.
func (p *passage) isStepOf(t, whole *try) bool {
	tree := whole.Statement[whole.lead].Tree
	if tree == nil {
		return false
	}
	for step := range tree.Steps() {
		if !step.Undefined && t.comesTo(step.Value) {
			return true
		}
	}
	return false
}

// areTogether reports whether two tries are items of one list: in one sentence, with no word
// between them, or both said to hit the target with no second thought between.
func (p *passage) areTogether(a, b *try) bool {
	between := p.termsBetween(min(a.to, b.to), max(a.from, b.from))
	return !between.have(stop) || a.hitsTarget && b.hitsTarget && !between.have(reopening|contrast|concluding) || !slices.ContainsFunc(between, func(t term) bool { return isWordCharacter(t.char) && !t.is(arithmetic) })
}

func (p *passage) termsBetween(from, to int) terms {
	at := func(index int) int {
		found, _ := slices.BinarySearchFunc(p.terms, index, func(t term, index int) int { return t.from - index })
		return found
	}
	return p.terms[at(from):at(max(from, to))]
}
