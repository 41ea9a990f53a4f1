package read

import (
	"strings"
	"unicode/utf8"

	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
)

// This file finds the answer in a whole response. Its searches pass over the response a fixed
// number of times, and only pieces within the limit on an answer are scanned.

// ResponseReader reads responses to one puzzle.
type ResponseReader struct {
	Cards int // how many the hand has
	Faces int // if not 0, the value of J, Q and K
	Ops   expr.OpSet
}

// Read returns the answer in a response, and the text that it was read from. That is in the last
// <answer> tag, else the last \boxed{}, else the last "Answer:" line, else a response made only of
// steps, else the last line. The only errors are passed limits.
func (r ResponseReader) Read(response string) (Answer, string, *fault.Error) {
	text := response
	if inside, found := lastTag(text); found {
		text = inside
	}
	if inside, before, after, found := lastBox(text); found {
		restOfLine, _, _ := strings.Cut(after, "\n")
		switch {
		case startsWithDenial(restOfLine):
			return Answer{}, head(inside), nil
		case holdsOnlyResult(inside, before):
			text = text[:len(text)-len(after)+len(restOfLine)]
		default:
			text = inside
		}
	}
	if after, found := afterLastLabel(text); found {
		return r.readPassage(firstPassage(after), head)
	}
	text = strings.TrimSpace(text)
	if strings.Contains(text, "\n") && !isTooLong(text) {
		steps := withoutMarkupLines(text)
		if answer, ok := r.readSteps(steps); ok {
			return answer, steps, nil
		}
	}
	passage := lastPassage(text)
	if len(passage) < len(text) || len(text) == len(strings.TrimSpace(response)) {
		passage = withoutBullet(passage) // alone in a tag or a box, it would be a minus sign
	}
	return r.readPassage(passage, tail)
}

// readSteps reads a response that has nothing in it but steps.
func (r ResponseReader) readSteps(text string) (Answer, bool) {
	s, err := scanAnswer(text, r.Faces)
	if err != nil || !strings.Contains(text, "\n") || s.has(unknown) || s.has(denial) {
		return Answer{}, false
	}
	statements := s.statements(r.Ops)
	attempts := 0
	for _, statement := range statements {
		if len(statement) == 1 && statement[0].Tree == nil {
			return Answer{}, false
		}
		if countNumbers(statement[0].tokens) >= r.Cards {
			attempts++
		}
	}
	// Lines that each use the whole hand are one try after another.
	return Answer{Statements: statements}, len(statements) > 0 && (attempts < 2 || r.Cards == MinCards)
}

// lastTag returns what the last <answer> tag holds. One left open counts if an answer plainly
// starts in it, since the closing tag is often the signal to stop writing.
func lastTag(text string) (inside string, found bool) {
	const opener, closer = "<answer>", "</answer>"
	if !strings.Contains(text, "<") { // searching forwards is far faster
		return "", false
	}
	closed := lastIndexFold(text, closer)
	if open := lastIndexFold(text[closed+1:], opener); open >= 0 {
		inside = strings.TrimSpace(text[closed+1+open+len(opener):])
		if first, _ := utf8.DecodeRuneInString(inside); strings.ContainsRune(`0123456789(（[$\-`, first) {
			return inside, true
		}
	}
	if open := lastIndexFold(text[:max(0, closed)], opener); open >= 0 {
		inside = text[open+len(opener) : closed]
		for again := lastIndexFold(inside, closer); again >= 0; again = lastIndexFold(inside, closer) {
			inside = inside[:again] // the closing tag was repeated
		}
		return inside, true
	}
	return "", false
}

// lastIndexFold finds an ASCII word that starts with a sign, in any letter case.
func lastIndexFold(text, word string) int {
	for end := len(text); ; {
		end = strings.LastIndexByte(text[:end], word[0])
		if end < 0 || hasPrefixFold(text[end:], word) {
			return end
		}
	}
}

func hasPrefixFold(text, word string) bool {
	return len(text) >= len(word) && strings.EqualFold(text[:len(word)], word)
}

// lastBox divides the text around the last \boxed{} that is closed.
func lastBox(text string) (inside, before, after string, found bool) {
	const command = `\boxed`
	first := strings.Index(text, command) // searching forwards is far faster
	for end := len(text); 0 <= first && first < end; {
		start := strings.LastIndex(text[:end], command)
		// A box that is still open where a later open one starts is never closed.
		group := strings.TrimLeft(text[start+len(command):end], " ")
		if length := groupLength(group); length > 0 {
			return group[1 : length-1], text[:start], text[end-len(group)+length:], true
		}
		end = start
	}
	return "", "", "", false
}

// groupLength returns the length of the {...} that text starts with, or 0.
func groupLength(text string) int {
	depth := 0
	for i := 0; i < len(text) && text[0] == '{'; i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// holdsOnlyResult is true of the box in "4 × 6 = \boxed{24}", where the answer stands before it.
func holdsOnlyResult(inside, before string) bool {
	return strings.HasSuffix(strings.TrimRight(before, " $"), "=") && strings.Trim(inside, "-0123456789 ") == ""
}

func startsWithDenial(text string) bool {
	text = strings.TrimLeft(text, " $*")
	return strings.HasPrefix(text, "≠") || strings.HasPrefix(text, "!=") || strings.HasPrefix(text, `\neq`) || strings.HasPrefix(text, `\ne `)
}

// afterLastLabel returns what follows the last "Answer:" or "答案：", which may be in bold.
func afterLastLabel(text string) (after string, found bool) {
	for i := len(text) - 1; i > 0; i-- {
		if text[i] == ':' && endsInLabel(text[:i]) {
			return text[i+1:], true
		}
		if text[i] == "："[0] && strings.HasPrefix(text[i:], "：") && endsInLabel(text[:i]) {
			return text[i+len("："):], true
		}
	}
	return "", false
}

func endsInLabel(text string) bool {
	text = strings.TrimRight(text, " *_}】")
	for _, label := range [...]string{"answer", "answer is", "答案", "答案是", "答案为"} {
		if len(text) >= len(label) && strings.EqualFold(text[len(text)-len(label):], label) {
			return true
		}
	}
	return false
}
