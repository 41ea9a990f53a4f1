package read

import (
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// This file finds the marks by which a response points out its answer.

// mark divides a text around a marked answer.
type mark struct {
	source                Source
	before, inside, after string
	isClosed              bool // the mark has an end, and it is there
	isResultOnly          bool // it holds only the result, so inside is all the text up to there
}

// lastTag finds the last <answer> tag. One left open counts if an answer plainly
// starts in it, since the closing tag is often the signal to stop writing.
func lastTag(text string) (mark, bool) {
	const opener, closer = "<answer>", "</answer>"
	if !strings.Contains(text, "<") { // searching forwards is far faster
		return mark{}, false
	}
	closed := lastIndexFold(text, closer)
	if open := lastIndexFold(text[closed+1:], opener); open >= 0 {
		open += closed + 1
		inside := strings.TrimSpace(text[open+len(opener):])
		first, _ := utf8.DecodeRuneInString(inside)
		if strings.ContainsRune(`0123456789(（[$\-`, first) || closed < 0 && strings.TrimSpace(text[strings.LastIndexByte(text[:open], '\n')+1:open]) == "" {
			return mark{source: InTag, before: text[:open], inside: inside}, true
		}
	}
	for closed >= 0 {
		open := lastIndexFold(text[:closed], opener)
		if open < 0 {
			break
		}
		inside := text[open+len(opener) : closed]
		for again := lastIndexFold(inside, closer); again >= 0; again = lastIndexFold(inside, closer) {
			inside = inside[:again] // the closing tag was repeated
		}
		if words := strings.TrimSpace(inside); words != "and" && words != "和" { // else the tags are only spoken of
			return mark{source: InTag, before: text[:open], inside: inside, after: text[closed+len(closer):], isClosed: true}, true
		}
		closed = lastIndexFold(text[:open], closer)
	}
	return mark{}, false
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

// answerKeys are the fields of a JSON object that may hold its answer, best first.
var answerKeys = [...]string{"final_answer", "answer", "答案", "expression", "equation", "solution", "算式"}

// answerField finds the answer in the JSON object with which a text ends. Its other fields are reasoning.
func answerField(text string) (mark, bool) {
	if !strings.Contains(text, ":") || !strings.Contains(text, "{") { // searching forwards is far faster
		return mark{}, false
	}
	end := strings.LastIndexByte(text, '}') + 1
	if end == 0 || !isMarkup(withoutTags(text[end:])) {
		return mark{}, false
	}
	object := text[:end]
	if !strings.Contains(object, `"`) {
		object = strings.ReplaceAll(object, "'", `"`) // as Python prints it
	}
	fields := lastObject(object)
	var result string // such as "answer": 24, which counts only if no field has more
	for _, key := range answerKeys {
		value, ok := fields[key]
		var steps []string
		var inside string
		switch {
		case !ok:
			continue
		case json.Unmarshal(value, &inside) == nil:
		case json.Unmarshal(value, &steps) == nil:
			inside = strings.Join(steps, "\n")
		default:
			inside = string(value)
		}
		if inside == "" || strings.Trim(inside, "-0123456789") != "" {
			return mark{source: InLabel, inside: inside, isClosed: true}, true
		}
		result = inside
	}
	return mark{source: InLabel, inside: result, isClosed: true}, result != ""
}

// lastObject returns the fields of the JSON object with which a text ends, by their names in lower case.
func lastObject(text string) map[string]json.RawMessage {
	const mostTries = 4 // each may read to the end
	for tries, start := 0, 0; tries < mostTries; start++ {
		next := strings.IndexByte(text[start:], '{')
		if next < 0 {
			break
		}
		start += next
		if !strings.HasPrefix(strings.TrimLeft(text[start+1:], " \t\r\n"), `"`) {
			continue
		}
		tries++
		var fields map[string]json.RawMessage
		if json.Unmarshal([]byte(text[start:]), &fields) != nil {
			continue
		}
		named := map[string]json.RawMessage{}
		for name, value := range fields {
			lower := strings.ReplaceAll(strings.ToLower(name), " ", "_")
			if other, isTaken := named[lower]; !isTaken || string(value) < string(other) { // so that the map's order decides nothing
				named[lower] = value
			}
		}
		return named
	}
	return nil
}

// lastBox finds the last \boxed{} that is closed.
func lastBox(text string) (mark, bool) {
	const command = `\boxed`
	first := strings.Index(text, command) // searching forwards is far faster
	for end := len(text); 0 <= first && first < end; {
		start := strings.LastIndex(text[:end], command)
		// A box that is still open where a later open one starts is never closed.
		group := strings.TrimLeft(text[start+len(command):end], " ")
		length := groupLength(group)
		if length == 0 {
			end = start
			continue
		}
		after := end - len(group) + length
		m := mark{source: InBox, before: text[:start], inside: group[1 : length-1], after: text[after:], isClosed: true}
		// In "4 × 6 = \boxed{24}" the answer stands before the box.
		if strings.HasSuffix(strings.TrimRight(m.before, " $"), "=") && strings.Trim(m.inside, "-0123456789 ") == "" {
			m.before, m.inside, m.isResultOnly = "", m.before+m.inside, true
		}
		return m, true
	}
	return mark{}, false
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

// statedResult returns the "= 24" that follows a mark, or "".
func (m mark) statedResult() string {
	rest, ok := strings.CutPrefix(strings.TrimLeft(m.after, " $"), "=")
	rest = strings.TrimLeft(rest, " ")
	digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
	if !ok || digits == 0 || !isMarkup(strings.SplitN(rest[digits:], "\n", 2)[0]) {
		return ""
	}
	return "= " + rest[:digits]
}

// lastLabel finds the passage after the last "Answer:" or "答案：", which may be in bold.
func lastLabel(text string) (mark, bool) {
	for i := len(text) - 1; i > 0; i-- {
		colon := ":"
		if text[i] != ':' {
			if text[i] != "："[0] || !strings.HasPrefix(text[i:], "：") {
				continue
			}
			colon = "："
		}
		if before, ok := cutLabel(text[:i]); ok {
			inside, after := firstPassage(text[i+len(colon):])
			return mark{source: InLabel, before: before, inside: inside, after: strings.TrimSpace(after)}, true
		}
	}
	return mark{}, false
}

// cutLabel returns a text without the label that it ends in.
func cutLabel(text string) (before string, found bool) {
	text = strings.TrimRight(text, " *_}】")
	for _, label := range [...]string{"answer", "answer is", "答案", "答案是", "答案为", "答"} {
		start := len(text) - len(label)
		if start >= 0 && strings.EqualFold(text[start:], label) && (label != "答" || start == 0 || text[start-1] <= ' ') {
			return text[:start], true
		}
	}
	return "", false
}

// withoutTags removes HTML, and the marks that end a model's turn, such as <|im_end|>.
func withoutTags(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	var kept strings.Builder
	for {
		before, rest, found := strings.Cut(text, "<")
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		const longestTag = 48
		name, _, isClosed := strings.Cut(rest[:min(len(rest), longestTag)], ">")
		switch {
		case !isClosed || !isTagName(name):
			kept.WriteByte('<')
			text = rest
			continue
		case strings.EqualFold(name, "sup"):
			kept.WriteByte('^')
		default:
			kept.WriteByte(' ')
		}
		text = rest[len(name)+1:]
	}
}

func isTagName(name string) bool {
	if inner := strings.Trim(name, "|｜"); inner != "" && !strings.HasPrefix(name, inner) && !strings.HasSuffix(name, inner) {
		return !strings.Contains(inner, "<")
	}
	name = strings.ToLower(strings.TrimPrefix(name, "/"))
	return name != "" && isLetter(rune(name[0])) && !strings.ContainsFunc(name, func(r rune) bool {
		return !isLetter(r) && !isDigit(r) && !strings.ContainsRune(`_ ="/-`, r)
	})
}
