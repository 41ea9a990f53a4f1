package read

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/make24/make24/internal/core/fault"
)

// This file finds the answer in a whole response, by these principles:
//
//   - Reasoning is never the answer.
//   - The answer is chosen by its place and by what its writer says of it, never by whether it is right.
//     So no response gains by offering several.
//   - An answer must have been given: not rejected, not left in mid-try, and not one of a list of guesses.
//   - Scratch work before it and a note after it do no harm.
//
// Its searches pass over the response a fixed number of times, and only pieces within the limit on an answer are scanned.

// Source is where an answer was found.
type Source string

// The sources.
const (
	InTag   Source = "tag"
	InBox   Source = "box"
	InLabel Source = "label"
	InSteps Source = "steps"
	InLine  Source = "line"
)

// Found is the answer of a response.
type Found struct {
	Answer
	Text    string // from which the answer was parsed
	Working string // all the equations beside it, if Text leaves any out
	Source  Source // empty if there is nothing like an answer
}

// Response returns the answer in a response. With markedOnly, it must be in a tag or a box, or after a label.
func (r Reader) Response(response string, markedOnly bool) Found {
	earlier, final, hasReasoning := withoutReasoning(response)
	found, isMarked := r.readMarked(final)
	if !isMarked {
		found = r.readUnmarked(final, !hasReasoning)
	}
	if found.Source == "" && !isMarked {
		if draft, ok := r.readMarked(earlier); ok {
			return draft
		}
	}
	switch {
	case hasReasoning && found.Source == "" && found.Text == "":
		return Found{Answer: Answer{Missing: fault.OnlyReasoning}}
	case markedOnly && !isMarked:
		return Found{Answer: Answer{Missing: fault.NotMarked}}
	}
	return found
}

// readMarked reads the answer in the last tag, else a JSON object, else the last box, else after the last label.
// Each later kind is also looked for inside an earlier, and the outermost is the source.
func (r Reader) readMarked(text string) (Found, bool) {
	var at place
	var marks []mark
	isResultOnly, isEmpty := false, false
	for _, find := range [...]func(string) (mark, bool){lastTag, answerField, lastBox, lastLabel} {
		m, ok := find(text)
		if !ok {
			continue
		}
		if at.origin == "" && m.isClosed && strings.Trim(m.inside, " \t\r\n.…") == "" {
			text, isEmpty = m.after, true // the mark may only be spoken of, before another that holds the answer
			continue
		}
		text, isResultOnly = m.inside, m.isResultOnly
		at.isLast = (at.origin == "" || at.isLast) && !m.isClosed && m.after == ""
		at.isOpen = at.isOpen || m.source == InTag && !m.isClosed
		at.origin = cmp.Or(at.origin, m.source)
		if m.before != "" || m.after != "" {
			marks = append(marks, m)
		}
	}
	if at.origin == "" {
		return Found{}, isEmpty
	}
	window := head
	if isResultOnly || isTooLong(text) && strings.Contains(text, "\n") {
		text, _ = r.closingPassage(text)
		window = tail
	} else if strings.Contains(text, "\n") {
		text = withoutMarkupLines(text)
	}
	found := r.readPassage(text, at, window)
	for _, m := range marks {
		if why := r.whyNotMeant(m, found); why != "" {
			return Found{Answer: Answer{Missing: why}, Text: found.Text, Source: at.origin}, true
		}
		if r.isAlternative(m, found) {
			return Found{Answer: Answer{Fault: &fault.Error{Code: fault.SeveralAnswers}}, Text: found.Text, Source: at.origin}, true
		}
		if result := m.statedResult(); result != "" && len(found.Statements) > 0 {
			found.Working = found.Text + " " + result
		}
	}
	return found, true
}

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
	if !found.NoSolution && len(found.Statements) == 0 {
		return ""
	}
	line := m.before[max(0, len(m.before)-nearby):]
	if line = line[strings.LastIndexByte(line, '\n')+1:]; strings.ContainsFunc(line, unicode.IsLetter) {
		sentence := r.termsOf(line).after(stop)
		before := sentence.after(comma | contrast | concluding | arithmetic)
		if !sentence.have(arithmetic) && r.rejects(before) || found.NoSolution && sentence.have(doubt|question|narrowing) {
			return fault.TakenBack
		}
	}
	following := m.after[:min(len(m.after), nearby)]
	if strings.Trim(following, " \t\r\n.$*`\\])") == "" {
		return ""
	}
	sequel := r.prose(following)
	after := sequel.terms
	if next := slices.IndexFunc(after, func(t term) bool { return t.is(arithmetic) && t.try.isLong }); next >= 0 {
		after = after[:next]
	}
	// Further on, and after other arithmetic, the words may be about anything.
	const mostSentences = 2
	sentences := after.upTo(arithmetic).sentences()
	near := slices.Concat(sentences[:min(len(sentences), mostSentences)]...)
	switch {
	case r.stanceOf(near, true) == rejected && !(found.NoSolution && near.have(numeral|puzzle|making)):
		return fault.TakenBack
	case !found.NoSolution && len(sentences) > 0 && sequel.concludes(sentences[0], nil):
		return fault.TakenBack
	case found.NoSolution && (len(near) > 0 && near[0].is(question) || m.isClosed && after.upTo(stop).have(narrowing|doubt)):
		return fault.TakenBack
	case m.source != InTag && after.have(reopening) && !r.endsFinished(m.after) && (len(m.after) > nearby || r.stanceOf(after, true) != standing):
		return fault.CutOff
	}
	return ""
}

// endsFinished reports whether a text ends as a sentence or a check of the answer does.
func (r Reader) endsFinished(text string) bool {
	text = strings.TrimRight(withoutTags(tail(text)), " \t\r\n*_$`")
	last, _ := utf8.DecodeLastRuneInString(text)
	if isDigit(last) {
		return strings.HasSuffix(text, r.target().String())
	}
	return !unicode.IsLetter(last) && !strings.ContainsRune("+-−×÷/=(,:，：、", last)
}

// readUnmarked reads the answer with which a text ends. isWhole says that the text is the whole response.
func (r Reader) readUnmarked(text string, isWhole bool) Found {
	text = strings.TrimSpace(text)
	passage, heading := r.closingPassage(text)
	at := place{origin: InLine, isAlone: isWhole && heading == "", isLast: true, heading: heading}
	return r.readPassage(withoutBullet(passage), at, tail)
}

// mostClosingLines is how far from the end an answer may start that has words around it and no mark.
const mostClosingLines = 8

// closingPassage returns the lines with which a text ends, as far back as it takes to find enough arithmetic
// for an answer, and on to the start of a run of tries or of bare arithmetic. It also returns the line before them.
func (r Reader) closingPassage(text string) (passage, heading string) {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return text, ""
	}
	var lines []string // from the last
	size, operations, inBareRun := 0, 0, false
	for {
		start, end := lastPassageAt(text)
		line := strings.TrimRight(text[start:end], "\r\n")
		if line == "" {
			break
		}
		size += len(line) + 1
		if len(lines) > 0 && size > MaxAnswer {
			heading = tail(line)
			break
		}
		p := r.prose(line)
		isBare := p.scanner != nil && !p.has(unknown)
		isTry := slices.ContainsFunc(p.tries, func(t try) bool { return t.isLong })
		hasEnough := operations >= len(r.Cards)-1 || len(lines) >= mostClosingLines
		isInList := inBareRun && isBare && (len(p.tries) > 0 || !p.has(number)) || isTry && len(lines) < mostClosingLines
		if hasEnough && !isInList {
			heading = line
			break
		}
		lines, text, inBareRun = append(lines, line), text[:start], isBare
		operations += countOperations(p.tries)
		if isTry {
			operations = len(r.Cards)
		}
		Answer{scanner: p.scanner}.Release()
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n"), heading
}
