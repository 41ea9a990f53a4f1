package rows

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// This file picks values out of JSON that is known to be valid, and decodes only those that are used.

// isJSON also allows the NaN and Infinity that Python writes.
func isJSON(text string) bool {
	return json.Valid([]byte(text)) || json.Valid([]byte(strings.ReplaceAll(strings.ReplaceAll(text, "NaN", "0"), "Infinity", "0")))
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
	// Go's own unquoting is faster, and refuses the two escapes in which JSON differs.
	text, err := strconv.Unquote(quoted)
	if err != nil {
		return slowUnquote(quoted)
	}
	return text
}

func slowUnquote(quoted string) (text string) {
	_ = json.Unmarshal([]byte(quoted), &text) // it is valid
	return text
}

// appendMembers adds the members of an object, and those of any container in it or on a path that was given.
func appendMembers(fields []field, prefix, object string, given []string) []field {
	name, isName := "", false
	for item := range items(object) {
		if isName = !isName; isName {
			name = prefix + unquote(item)
			continue
		}
		if len(fields) >= maxCells {
			break
		}
		fields = append(fields, field{name, item, true})
		const deepestPath = 8
		if item[0] != '{' && !strings.HasPrefix(item, `"{`) || strings.Count(name, ".") >= deepestPath || len(name) > longestName {
			continue
		}
		path := strings.ToLower(name) + "."
		if isContainer(name) || slices.ContainsFunc(given, func(g string) bool { return strings.HasPrefix(strings.ToLower(g), path) }) {
			if item[0] == '"' {
				fields = appendEmbedded(fields, name, unquote(item), given)
			} else {
				fields = appendMembers(fields, name+".", item, given)
			}
		}
	}
	return fields
}

// appendEmbedded adds the members of an object that was stored as text, in JSON or as Python prints it.
func appendEmbedded(fields []field, name, text string, given []string) []field {
	if text = strings.TrimSpace(text); !isJSON(text) {
		if text = strings.ReplaceAll(text, "'", `"`); !isJSON(text) {
			return fields
		}
	}
	return appendMembers(fields, name+".", text, given)
}

// hand returns the value as a hand is typed.
func (f field) hand() (string, error) {
	if !f.isJSON || f.value[0] != '[' {
		return f.text()
	}
	cards := make([]string, 0, 2*usualCards)
	for item := range items(f.value) {
		if item[0] == '"' {
			item = strings.TrimSpace(unquote(item))
		}
		if cards = append(cards, item); len(cards) > longestName {
			break // far too many already
		}
	}
	return joinCards(cards)
}

// text returns the value as text. Of a chat it returns the last message.
func (f field) text() (string, error) {
	if !f.isJSON {
		return f.value, nil
	}
	value := f.value
	if value[0] == '[' {
		count := 0
		for item := range items(f.value) {
			value, count = item, count+1
		}
		if count > 1 && !strings.Contains(value, `"role"`) {
			value = f.value // several responses in one row
		}
	}
	if value[0] == '{' {
		if content, found := (ref{name: "content"}).in(appendMembers(nil, "", value, nil)); found {
			value = content.value
		}
	}
	switch {
	case value[0] == '"':
		return unquote(value), nil
	case value[0] == '[', value[0] == '{':
		return "", locale.Errorf(locale.NotOneValue, excerpt(f.name))
	case value == "null", value == "NaN":
		return "", nil
	}
	return value, nil
}
