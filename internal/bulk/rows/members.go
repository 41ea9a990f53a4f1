package rows

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/make24/make24/internal/locale"
)

// This file picks values out of JSON that is known to be valid, and decodes only those that are used.

// isJSON also allows the NaN and Infinity that Python writes.
func isJSON(text string) bool {
	if json.Valid([]byte(text)) {
		return true
	}
	for _, word := range [...]string{"-Infinity", "Infinity", "NaN"} {
		text = strings.ReplaceAll(text, word, " 0 ")
	}
	return json.Valid([]byte(text))
}

// items yields the elements of an array, or by turns the names and values of an object.
func items(container string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 1; i < len(container)-1; {
			if b := container[i]; isSpace(b) || b == ',' || b == ':' {
				i++
				continue
			}
			length := valueLength(container[i : len(container)-1])
			if !yield(container[i : i+length]) {
				return
			}
			i += length
		}
	}
}

func valueLength(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b == '"':
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case b == '{', b == '[':
			depth++
		case b == '}', b == ']':
			depth--
		case depth == 0 && (b == ',' || b == ':' || isSpace(b)):
			return i
		}
	}
	return len(text)
}

func unquote(quoted string) (text string) {
	if !strings.Contains(quoted, `\`) {
		return quoted[1 : len(quoted)-1]
	}
	if text, ok := unquoteUsual(quoted); ok {
		return text
	}
	// Go's own unquoting is faster, and refuses the two escapes in which JSON differs.
	text, err := strconv.Unquote(quoted)
	if err != nil {
		return slowUnquote(quoted)
	}
	return text
}

// unquoteUsual copies whole runs between the escapes that most responses have: line feeds, backslashes and quotes.
func unquoteUsual(quoted string) (string, bool) {
	if strings.Contains(quoted, `\u`) || !utf8.ValidString(quoted) {
		return "", false
	}
	var text strings.Builder
	text.Grow(len(quoted))
	for rest := quoted[1 : len(quoted)-1]; ; {
		run, escaped, found := strings.Cut(rest, `\`)
		text.WriteString(run)
		switch {
		case !found:
			return text.String(), true
		case strings.HasPrefix(escaped, "n"):
			text.WriteByte('\n')
		case strings.HasPrefix(escaped, `\`), strings.HasPrefix(escaped, `"`):
			text.WriteByte(escaped[0])
		default:
			return "", false
		}
		rest = escaped[1:]
	}
}

func slowUnquote(quoted string) (text string) {
	_ = json.Unmarshal([]byte(quoted), &text) // it is valid
	return text
}

// firstItem returns the first element of an array, or "".
func firstItem(array string) string {
	for item := range items(array) {
		return item
	}
	return ""
}

// members yields the names and values of an object, and nothing for any other value.
func members(object string) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		if !strings.HasPrefix(object, "{") {
			return
		}
		name, isName := "", false
		for item := range items(object) {
			if isName = !isName; isName {
				name = unquote(item)
			} else if !yield(name, item) {
				return
			}
		}
	}
}

// member returns the value with this name, or "".
func member(object, wanted string) string {
	for name, value := range members(object) {
		if name == wanted {
			return value
		}
	}
	return ""
}

// deepestPath is how many objects deep a field is looked for.
const deepestPath = 8

// appendMembers adds the members of an object, and theirs where it is told to open them.
func appendMembers(fields []field, prefix, object string, open paths) []field {
	for name, value := range members(object) {
		if len(fields) >= maxCells {
			break
		}
		f := field{prefix + name, value, true}
		fields = f.appendInner(append(fields, f), open)
	}
	return fields
}

// appendInner adds the members of a field that holds an object, even as text, or a pair of cards and target.
func (f field) appendInner(fields []field, open paths) []field {
	start := f.value
	if f.isJSON {
		start = strings.TrimPrefix(start, `"`)
	}
	if start == "" || start[0] != '{' && !mayBePair(start) || strings.Count(f.name, ".") >= deepestPath || len(f.name) > longestName || !open.opens(f.name) {
		return fields
	}
	value := f.value
	if !f.isJSON || value[0] == '"' {
		text, _ := f.text()
		value = asJSON(text)
	}
	if cards, target, ok := cutPair(value); ok {
		return append(fields, field{f.name + ".cards", cards, true}, field{f.name + ".target", target, true})
	}
	return appendMembers(fields, f.name+".", value, open)
}

// mayBePair is a quick test for [[12, 40, 9], 43] and (43, [12, 40, 9]).
func mayBePair(text string) bool {
	return text != "" && len(text) <= longestName && (text[0] == '[' || text[0] == '(') && strings.ContainsAny(text[1:], "[(")
}

// cutPair parts a JSON array of two, of which one is a list of cards and the other a number.
func cutPair(value string) (cards, target string, ok bool) {
	if !mayBePair(value) {
		return "", "", false
	}
	pair := slices.Collect(items(value))
	if len(pair) != 2 {
		return "", "", false
	}
	if pair[0][0] != '[' {
		slices.Reverse(pair)
	}
	return pair[0], pair[1], pair[0][0] == '[' && strings.Contains(pair[0], ",") && isNumeral(scalar(pair[1]))
}

// pairAsHand returns a pair of cards and target as a hand is typed, and any other text as it is.
func pairAsHand(text string) string {
	if !mayBePair(text) {
		return text
	}
	cards, target, ok := cutPair(asJSON(text))
	if !ok {
		return text
	}
	return cards + " = " + scalar(target)
}

// hand returns the value as a hand is typed.
func (f field) hand() (string, error) {
	if !f.isJSON || f.value[0] != '[' {
		text, err := f.text()
		return pairAsHand(text), err
	}
	if typed := pairAsHand(f.value); typed != f.value {
		return typed, nil
	}
	cards := make([]string, 0, 2*usualCards)
	for item := range items(f.value) {
		if item != null {
			item = strings.TrimSpace(scalar(item))
		}
		if cards = append(cards, item); len(cards) > longestName {
			break // far too many already
		}
	}
	return joinCards(cards)
}

// text returns the value as text. A list of one stands for what it holds.
func (f field) text() (string, error) {
	if !f.isJSON {
		return f.value, nil
	}
	value := f.value
	if value[0] == '[' {
		if list := slices.Collect(items(value)); len(list) == 1 {
			value = list[0]
		}
	}
	if value[0] == '[' || value[0] == '{' {
		return "", locale.Errorf(locale.NotOneValue, excerpt(f.name))
	}
	return scalar(value), nil
}

// scalar returns a JSON value as text.
func scalar(value string) string {
	switch {
	case value[0] == '"':
		return unquote(value)
	case value == null, value == "NaN":
		return ""
	}
	return strings.TrimSuffix(value, ".000") // which in JSON cannot be thousands
}
