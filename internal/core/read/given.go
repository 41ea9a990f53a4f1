package read

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/fault"
)

// This file tells an answer that was given from a try that was rejected, hedged or left unfinished.

// isRejected reports whether the words around a try say that it is wrong.
func (p *passage) isRejected(i int) bool {
	t, end := &p.tries[i], len(p.runes)
	if next := slices.IndexFunc(p.tries[i+1:], func(next try) bool { return next.isLong || !t.isLong || !t.isOffered() }); next >= 0 {
		end = p.tries[i+1+next].from
	}
	if p.stanceOf(p.termsBetween(t.to, end), false) == rejected {
		return true
	}
	sentence := p.termsBetween(0, t.from).after(stop)
	before := sentence.after(comma | contrast | concluding)
	return !sentence.have(arithmetic) && len(before) > 0 && (p.rejects(before) || before[len(before)-1].is(negation))
}

// whyNotGiven says why the try that would be the answer was not given as one. It returns "" if it was.
func (p *passage) whyNotGiven(t *try) fault.Code {
	before, after := p.termsBetween(0, t.from), p.termsBetween(t.to, len(p.runes))
	if p.isMarked() {
		after = slices.Clone(after)
		if next := slices.IndexFunc(after, func(a term) bool { return a.is(arithmetic) && a.try.isLong }); next >= 0 {
			after = after[:next]
		}
	}
	switch {
	case t.isRejected, p.isHedged(before, after):
		return fault.TakenBack
	case p.isLoose() && !t.isOffered() && (t.comesTo(p.target()) || after.have(stop) && len(after.after(stop).upTo(stop)) > 0 || len(after.sentences()) > 1):
		return fault.TakenBack // by its writer's own sum, it misses
	case !p.isLoose():
		return ""
	case p.stanceOf(after, false) == doubted, p.movesOn(t, after), p.isOnlyProposed(t, before, after):
		return fault.CutOff
	}
	return ""
}

// isHedged reports whether a try comes with the claim that there is no solution.
func (p *passage) isHedged(before, after terms) bool {
	for _, sentence := range after.sentences() {
		if denies(sentence) && !sentence.have(overall) {
			return true
		}
	}
	if before.have(contrast | reopening) {
		return false
	}
	return denies(before.after(stop|concluding)) || p.isMarked() && slices.ContainsFunc(before.sentences(), func(s terms) bool { return p.concludes(s, nil) })
}

// movesOn reports whether the response ends in other arithmetic than the working of a try.
func (p *passage) movesOn(t *try, after terms) bool {
	last := &p.tries[len(p.tries)-1]
	isApart := p.terms == nil || after.upTo(arithmetic).have(stop)
	return last != t && isApart && !last.hitsTarget && !last.comesTo(p.target()) && !p.isStepOf(last, t)
}

// isOnlyProposed is true of "Let me try (1+2+3)*4" where the response ends before the try is worked out.
func (p *passage) isOnlyProposed(t *try, before, after terms) bool {
	isWorkedOut := t.hasResult || p.tries[len(p.tries)-1].hitsTarget || slices.ContainsFunc(after, p.isTarget)
	if isWorkedOut || t.work().Tree == nil || after.have(confirming) {
		return false
	}
	introduction := before.after(stop)
	if len(after) == 0 && (strings.Count(lastPassage(p.typed), "**")%2 == 1 || p.continuesSearch(introduction)) {
		return true
	}
	if !slices.ContainsFunc(introduction, func(t term) bool { return isWordCharacter(t.char) }) && t == &p.tries[0] {
		introduction = slices.Concat(p.around(p.heading).terms, before)
	}
	isAdvice := len(after) == 1 && after[0].is(stop) && !introduction.have(reopening|doubt)
	return introduction.have(trying|question) && !introduction.have(concluding) && !isAdvice
}

// continuesSearch reports whether the last try is just the next of several that were each worked out and missed.
func (p *passage) continuesSearch(introduction terms) bool {
	missed := 0
	for _, t := range p.tries {
		if t.isLong && !t.isOffered() {
			missed++
		}
	}
	line := strings.TrimSpace(p.typed[strings.LastIndexByte(p.typed, '\n')+1:])
	isItem := strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") || strings.HasPrefix(strings.TrimLeft(line, "0123456789"), ". ")
	return (missed > 1 || missed == 1 && isItem) && !introduction.have(concluding|solving|confirming)
}

// breaksOff reports whether the response ends in the middle of an expression. An answer that is marked, or that
// is the whole response, may be mistyped instead, and is taken for that if it has used the whole hand.
func (p *passage) breaksOff() bool {
	end := p.previous(1)
	var part *Part // that the response ends in
	if n := len(p.tries); n > 0 && p.tries[n-1].to == end.to {
		part = p.tries[n-1].Statement[len(p.tries[n-1].Statement)-1]
	}
	isUnfinished := part != nil && part.Fault != nil && (end.kind == operator || end.kind == frac || openBrackets(part.tokens) > 0)
	switch {
	case !p.isLast:
		return false
	case !p.isLoose() && !p.isOpen:
		return isUnfinished && (countNumbers(part.tokens) < len(p.Cards) || part.token(0).char == '{')
	case end.kind == operator && end.char == '*':
		return isUnfinished || isBlank(p.at(end.from-1)) // else it ends italics
	}
	isInNote := end.kind == unknown && isWord(*end) && bracketsLeftOpen(lastPassage(p.typed)) > 0
	return isUnfinished || isInNote || end.kind == operator || end.kind == opening || end.kind == equals || end.kind == frac
}
