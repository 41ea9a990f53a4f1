package read

import (
	"slices"

	"github.com/make24/make24/internal/core/expr"
)

// This file tells the conclusion that a puzzle has no solution from a doubt, a question, a denial or a remark about one
// step. It does not list the ways of falling short, which have no end. It lists the words that a conclusion needs, and
// a statement with any other word or number in it is about something else.

// mostAfterClaim is how many sentences may follow a conclusion that no mark points out.
const mostAfterClaim = 3

// claim returns the sentence in which the passage concludes that there is no solution, if it stands by that to its end.
func (p *passage) claim() terms {
	if !p.terms.have(negation) {
		return nil
	}
	sentences := p.terms.sentences()
	for i, sentence := range slices.Backward(sentences) {
		var previous terms
		if i > 0 {
			previous = sentences[i-1]
		}
		if p.concludes(sentence, previous) {
			if p.isMarked() && slices.ContainsFunc(p.tries, func(t try) bool { return t.isLong && t.isOffered() }) {
				return nil // beside a try that is still on offer, it hedges its bets
			}
			return sentence
		}
		isCutOff := !p.isMarked() && !sentence.have(stop|arithmetic)
		if !p.onlyExplains(sentence) || isCutOff || !p.isMarked() && len(sentences)-i > mostAfterClaim {
			break
		}
	}
	return nil
}

// concludes reports whether a sentence says plainly that the whole puzzle has no solution.
func (p *passage) concludes(sentence, previous terms) bool {
	if sentence.have(doubt | question | reopening) {
		return false
	}
	lead, core, rest := p.divide(sentence)
	if core == nil || !p.namesOnlyThePuzzle(core) || !p.onlyExplains(rest) || !p.namesEveryOperation(slices.Concat(core, rest.upTo(explaining))) {
		return false
	}
	isDrawn, isSpecific := core.have(concluding), p.isSpecific(core)
	if len(lead) > 0 && (!isDrawn && !lead[0].is(explaining) || p.isOneBranch(lead)) {
		return false
	}
	if p.isMarked() {
		return true
	}
	// "That is impossible" and "it cannot be done" are about whatever came just before.
	subject := core[slices.IndexFunc(core, func(t term) bool { return !t.is(concluding | contrast | comma | aside) })]
	context, isSameLine := lead, true
	if len(lead) == 0 {
		context, isSameLine = previous, !slices.ContainsFunc(previous, func(t term) bool { return t.char == '\n' })
	}
	switch {
	case subject.is(pointing):
		return false
	case isSpecific:
		return !isSameLine || !p.isOneBranch(context) || isDrawn && core.have(solving)
	case core.have(contrast | means | topic | pointing), len(rest) > 0 && !rest.have(overall), p.isOneBranch(context):
		return false
	}
	return context.have(overall) || context.have(arithmetic) && isDrawn && len(lead) == 0 || !context.have(arithmetic) && len(lead) == 0 && p.namesOnlyThePuzzle(context)
}

// divide finds the clauses of plain words around the first denial of a sentence. The core is nil if there are none.
func (p *passage) divide(sentence terms) (lead, core, rest terms) {
	tried := 0 // the end of the last run of plain words, so that each is read once
	for at := range sentence {
		if !sentence[at].is(negation) || at < tried {
			continue
		}
		start, end := at, at
		for start > 0 && p.isPlain(sentence[start-1]) {
			start--
		}
		for end < len(sentence) && p.isPlain(sentence[end]) {
			end++
		}
		for start > 0 && start <= at && !sentence[start].is(concluding) && !sentence[start-1].is(comma|aside) {
			start++
		}
		tried = end
		if start > at { // a later clause of the run may still start afresh
			tried = at + len(sentence[at:end].upTo(comma|aside|concluding))
		}
		for end < len(sentence) && end > at && !sentence[end].is(explaining|aside|contrast) {
			end--
		}
		if start <= at && at < end && denies(sentence[start:end]) {
			return sentence[:start], sentence[start:end], sentence[end:]
		}
	}
	return nil, nil, nil
}

func (p *passage) isPlain(t term) bool {
	if t.is(numeral) {
		return p.isTarget(t) || t.value == len(p.Cards) || slices.Contains(p.Cards, t.value) || slices.Contains(p.Cards, -t.value)
	}
	return t.is(plain|comma|aside|stop) || t.is(opinion) && p.isMarked()
}

func (r Reader) isTarget(t term) bool { return t.is(numeral) && t.value == max(r.Target, -r.Target) }

// denies reports whether some clause says that a thing cannot be done, and none negates twice, as "not impossible" does.
func denies(ts terms) (found bool) {
	isOfMaking, hasObject := ts.have(making), ts.have(making|existence|puzzle|numeral) // which a list may part from the denial
	for clause := range ts.clauses() {
		at := clause.index(negation)
		if at < 0 {
			continue
		}
		before, denied := clause[:at], clause[at:]
		if denied[1:].have(negation) {
			return false
		}
		// "I have no solution" tells of the writer, not the puzzle.
		isOwn := before.have(writer) && len(before) <= 2 && clause.have(existence)
		isAbsent := denied[0].is(absence) || clause.have(existence)
		found = found || denied.have(possibility) || clause.have(ability) && isOfMaking ||
			isAbsent && clause.have(solving) && !isOwn && (denied.have(solving) || denied.have(existence)) ||
			isAbsent && clause.have(means) && !isOwn && hasObject && (denied.have(means) || denied.have(existence))
	}
	return found
}

// isSpecific reports whether a denial itself says what it is about.
func (p *passage) isSpecific(core terms) bool {
	return core.have(solving|puzzle|numeral) || core.have(means) && core.have(existence)
}

// namesOnlyThePuzzle reports whether the numbers are the target and either all the cards or none.
func (p *passage) namesOnlyThePuzzle(ts terms) bool {
	var named []int
	isCounted := false // "four 1s" names each card once for all
	for i, t := range ts {
		switch isCount := i+1 < len(ts) && (ts[i+1].is(puzzle|topic) || !isDigit(t.char) && (!isLetter(ts[i+1].char) || ts[i+1].is(plain))); {
		case !t.is(numeral):
		case isCount && t.value == len(p.Cards):
			isCounted = true
		default:
			named = append(named, t.value)
		}
	}
	isOther := func(value int) bool { return !p.isTarget(term{sense: numeral, value: value}) }
	if !slices.ContainsFunc(named, isOther) {
		return true
	}
	for i, card := range p.Cards {
		at := slices.Index(named, max(card, -card))
		if at >= 0 {
			named = slices.Delete(named, at, at+1)
		} else if !isCounted || !slices.Contains(p.Cards[:i], card) {
			return false
		}
	}
	return !slices.ContainsFunc(named, isOther)
}

// namesEveryOperation is false of "no solution by addition", and true if no operation is named.
func (p *passage) namesEveryOperation(ts terms) bool {
	var named expr.OpSet
	isList := false // a dash or a star alone is punctuation
	for _, t := range ts {
		if op, ok := operatorFor(t.sign); ok {
			named, isList = named.With(op), isList || t.char != '-' && t.char != '*'
		}
	}
	return !isList || named&p.Ops == p.Ops
}

// isOneBranch reports whether words are about a part of the search.
func (p *passage) isOneBranch(ts terms) bool {
	return slices.ContainsFunc(ts, func(t term) bool {
		return t.is(narrowing) || t.is(trying) && !t.is(plain) || t.is(arithmetic) && !t.try.isLong
	})
}

// onlyExplains reports whether words that follow a conclusion leave it standing.
func (p *passage) onlyExplains(ts terms) bool {
	isUnsettled := ts.have(doubt|question|reopening|narrowing|trying) || ts.have(contrast) && !ts.have(overall)
	isReversed := ts.have(solving|possibility) && !ts.have(negation|overall|explaining) || !ts.have(arithmetic) && p.stanceOf(ts, true) == rejected && !ts.have(puzzle|numeral)
	return !isUnsettled && !isReversed && !slices.ContainsFunc(ts, func(t term) bool {
		return t.is(arithmetic) && (t.try.isLong && t.try.isOffered() || !t.try.isLong && !ts.have(explaining|overall))
	})
}
