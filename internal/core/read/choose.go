package read

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
)

// This file chooses the try that is the answer. It goes by place and by what the writer says, never by which is right.

// lastFull returns the index of the try that gives the whole answer, or -1 if the answer is in steps.
// Under a mark, one that is still on offer is preferred to a later one that is not.
func (p *passage) lastFull() int {
	found := -1
	for i := range slices.Backward(p.tries) {
		if !p.couldBeAll(i) {
			continue
		}
		if !p.isMarked() || p.tries[i].isOffered() {
			return p.unlessAbandoned(i)
		}
		found = max(found, i)
	}
	if found >= 0 || p.terms == nil || p.Subset {
		return p.unlessAbandoned(found)
	}
	for i := range slices.Backward(p.tries) {
		if p.tries[i].isLong { // it has the wrong cards
			return p.unlessAbandoned(i)
		}
	}
	return -1
}

// couldBeAll reports whether a try could be the whole answer, rather than a step or some working.
func (p *passage) couldBeAll(i int) bool {
	t, last := &p.tries[i], &p.tries[len(p.tries)-1]
	if p.Subset {
		// Here any expression of cards may be a step on the way, unless the passage ends at its value.
		value, isDefined := t.value()
		if t != last && (!isDefined || !last.comesTo(value)) {
			return false
		}
		if p.terms != nil && t.hitsTarget && p.standsAlone(i) {
			return true
		}
	}
	return t.isFull || t.isLong && t == last && !p.rewritesEarlier(t)
}

// standsAlone reports whether each number of a try is a card, and none the result of an earlier try.
func (p *passage) standsAlone(i int) bool {
	return !slices.ContainsFunc(p.tries[i].work().tokens, func(n token) bool {
		isCard := slices.ContainsFunc(p.Cards, func(card int) bool { return n.value.Equal(exact.Int(int64(card))) })
		isResult := slices.ContainsFunc(p.tries[:i], func(step try) bool { return step.comesTo(n.value) })
		return n.kind == number && (!isCard || isResult)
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
		case !t.isOffered(), !t.isFull && (!t.isLong || p.terms == nil), !differs(t.work()):
		case p.Subset && p.isStepOf(t, chosen):
		case p.isMarked() || p.areTogether(t, chosen):
			return true
		}
	}
	return false
}

// isStepOf reports whether a try works out a part of another.
func (p *passage) isStepOf(t, whole *try) bool {
	tree := whole.work().Tree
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
