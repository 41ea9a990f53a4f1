package read

import "slices"

// stance is what the words after a try make of it.
type stance int

const (
	standing stance = iota
	doubted         // "but", "wait", "?"
	rejected        // "no", "too high", "≠"
)

// stanceOf follows the words after a try to the last stance that they take. Working that reaches the target
// settles a doubt. With knownOnly, a clause counts only if it has no word that could name another subject.
func (r Reader) stanceOf(ts terms, knownOnly bool) stance {
	now := standing
	for i, sentence := range ts.sentences() {
		// Within a later sentence, "but" is about that sentence.
		isObjection := !sentence.have(overall) && (i == 0 && !ts[0].is(stop) || sentence[0].is(contrast))
		for clause := range sentence.clauses() {
			isKnown := !slices.ContainsFunc(clause, func(t term) bool { return t.sense == 0 })
			switch last := clause[len(clause)-1]; {
			case knownOnly && !isKnown && !clause.have(reopening):
			case r.rejects(clause) && (isKnown || !knownOnly):
				now = rejected
			case isKnown && clause.have(confirming) && !clause.have(negation|reopening|narrowing) && !sentence.have(question):
				now = standing
			case now == doubted && last.is(arithmetic) && last.try.hitsTarget:
				now = standing
			case clause.have(reopening), clause.have(contrast) && isObjection:
				now = max(now, doubted)
			}
		}
		if sentence.have(question) {
			now = max(now, doubted)
		}
	}
	return now
}

// rejects reports whether a clause says that something is wrong, or not right.
func (r Reader) rejects(clause terms) bool {
	if last := len(clause) - 1; 0 <= last && last < 3 && clause[last].is(negation) && !clause[last].is(possibility) && !clause.have(narrowing) {
		return true // "No", "still no"
	}
	at := clause.index(negation | rejecting)
	if at < 0 || clause[at].is(rejecting) {
		return at >= 0
	}
	if clause[at].is(absence) || clause.have(overall) {
		return false // "no number is used twice", "no mistake", "not the only one"
	}
	for _, t := range clause[at+1:] {
		if t.is(fitting|making) || r.isTarget(t) {
			return true
		}
		if !t.is(slight) {
			break
		}
	}
	return false
}
