package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/make24/make24/internal/core/fault"
)

// This file reads the words around a mark, which may show that it holds only a draft.

// isAlternative is true of the second box in "\boxed{1+2+3+4} or \boxed{1*2*3*4}", unless both have one value.
func (r Reader) isAlternative(m mark, found Found) bool {
	before := strings.TrimRight(m.before[max(0, len(m.before)-nearby):], " \t\r\n$\\([")
	if !strings.HasSuffix(before, " or") && !strings.HasSuffix(before, "\nor") && !strings.HasSuffix(strings.TrimSuffix(before, "者"), "或") {
		return false
	}
	others, own := r.prose(before).tries, r.prose(found.Text).tries
	if len(others) == 0 || !others[len(others)-1].isLong || !others[len(others)-1].isOffered() {
		return false
	}
	value, _ := others[len(others)-1].value()
	return len(own) == 0 || !own[len(own)-1].comesTo(value)
}

// nearby is how many bytes on each side of a mark are read for what they say of it.
const nearby = 400

// whyNotMeant says why the words around a mark show that it holds a draft. It returns "" if they do not.
func (r Reader) whyNotMeant(m mark, found Found) fault.Code {
	switch {
	case !found.NoSolution && len(found.Statements) == 0:
		return ""
	case r.isDisowned(m, found.NoSolution):
		return fault.TakenBack
	case strings.Trim(m.after[:min(len(m.after), nearby)], " \t\r\n.$*`\\])") == "":
		return ""
	}
	sequel := r.prose(m.after[:min(len(m.after), nearby)])
	defer sequel.release()
	if sequel.takesBack(found.NoSolution) {
		return fault.TakenBack
	}
	return r.whyUnsettled(m, sequel.terms)
}

// isDisowned reports whether the words that lead up to a mark reject it, or doubt the claim in it.
func (r Reader) isDisowned(m mark, isClaim bool) bool {
	line := m.before[max(0, len(m.before)-nearby):]
	line = line[strings.LastIndexByte(line, '\n')+1:]
	if !strings.ContainsFunc(line, unicode.IsLetter) {
		return false
	}
	lead := r.around(line)
	defer lead.release()
	sentence := lead.terms.after(stop)
	isRejected := !sentence.have(arithmetic) && r.rejects(sentence.after(comma|contrast|concluding))
	return isRejected || isClaim && sentence.have(doubt|question|narrowing)
}

// takesBack reports whether a passage starts by taking back the marked answer before it.
// Further on, and after other arithmetic, its words may be about anything.
func (p *passage) takesBack(isClaim bool) bool {
	const mostSentences = 2
	sentences := p.terms.upTo(arithmetic).sentences()
	if len(sentences) == 0 {
		return false
	}
	near := slices.Concat(sentences[:min(len(sentences), mostSentences)]...)
	if !isClaim {
		return p.stanceOf(near, true) == rejected || p.concludes(sentences[0], nil)
	}
	// "They cannot make 24" rejects an expression, but agrees with a claim.
	isRejected := p.stanceOf(near, true) == rejected && !near.have(numeral|puzzle|making)
	return isRejected || near[0].is(question) || p.terms.upTo(stop).have(narrowing|doubt)
}

// whyUnsettled says why the search that a response takes up again after a mark leaves it with no answer, if it does.
func (r Reader) whyUnsettled(m mark, start terms) fault.Code {
	ending := start
	if len(m.after) > nearby {
		ending = r.around(m.after[len(m.after)-nearby:]).terms
	}
	isReopened := start.have(reopening) || ending.have(reopening)
	if sentences := start.sentences(); m.source == InTag {
		// A model that does not stop at its closing tag rambles on about other things.
		isReopened = len(sentences) > 0 && sentences[0].have(reopening)
	}
	switch {
	case !isReopened:
		return ""
	case r.stanceOf(ending.after(arithmetic), true) == rejected && !ending.have(overall):
		return fault.TakenBack
	case !r.endsFinished(m.after) && (len(m.after) > nearby || r.stanceOf(start, true) != standing):
		return fault.CutOff
	}
	return ""
}

// endsFinished reports whether a text ends as a sentence or a check of the answer does.
func (r Reader) endsFinished(text string) bool {
	text = strings.TrimRight(withoutTags(tail(text)), " \t\r\n")
	if strings.HasSuffix(text, " *") {
		return false
	}
	text = strings.TrimRight(text, "*_$`")
	last, _ := utf8.DecodeLastRuneInString(text)
	if isDigit(last) {
		return strings.HasSuffix(text, r.target().String())
	}
	return !unicode.IsLetter(last) && !strings.ContainsRune("+-−×÷/=(,:，：、", last)
}
