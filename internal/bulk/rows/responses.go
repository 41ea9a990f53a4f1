package rows

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// This file takes responses out of the shapes in which programs log them.

// responses appends the field's responses to into. A list is several samples, unless it is a chat or the parts of a message.
func (f field) responses(into []string) (samples []string, isList bool, err error) {
	value, isPlural := f.value, strings.HasSuffix(f.name, "s") || strings.HasSuffix(f.name, "S")
	if !f.isJSON || value[0] == '"' {
		text, _ := f.text()
		// Under any other name, a list in the text is the model's own, and its guesses are not samples.
		if !strings.HasPrefix(text, "[") || !isPlural {
			return append(into, text), false, nil
		}
		value = asJSON(text)
		if first := firstItem(value); first == "" || !strings.ContainsRune(`"{[`, rune(first[0])) {
			return append(into, text), false, nil
		}
	}
	list := []string{value}
	if value[0] == '[' && isPlural && roleOf(f.name) != chatRole && !slices.ContainsFunc(slices.Collect(items(value)), isNoReply) {
		list = slices.Collect(items(value)) // a reply each, which is no chat
	}
	samples, ok := appendAll(into, list, 0)
	if !ok {
		return nil, false, locale.Errorf(locale.NoResponseIn, excerpt(f.name))
	}
	return samples, len(samples) > 1, nil
}

func appendResponses(samples []string, value string, depth int) ([]string, bool) {
	switch {
	case depth > deepestPath:
		return nil, false
	case value[0] == '{':
		inner := responseIn(value)
		if inner == "" {
			return nil, false
		}
		return appendResponses(samples, inner, depth+1)
	case value[0] != '[':
		return append(samples, scalar(value)), true
	}
	list := slices.Collect(items(value))
	switch {
	case len(list) == 0:
		return samples, true
	case speaker(list[len(list)-1]) != "":
		if reply := lastReply(list); reply != "" {
			return appendResponses(samples, reply, depth+1)
		}
		return append(samples, ""), true
	case member(list[0], "type") != "" && member(list[0], "index") == "":
		return append(samples, joinParts(list)), true
	}
	return appendAll(samples, list, depth+1)
}

func appendAll(samples, list []string, depth int) ([]string, bool) {
	for _, item := range list {
		var ok bool
		samples, ok = appendResponses(samples, item, depth)
		if !ok {
			return nil, false
		}
	}
	return samples, true
}

// responseIn returns the member of an object that holds its text, or "".
func responseIn(object string) string {
	members := appendMembers(nil, "", object, nil)
	for _, name := range [...]string{"content", "message", "text", "choices"} {
		if f, found := (ref{name: name}).in(members); found {
			return f.value
		}
	}
	for r := responseRole; r <= answerRole; r++ {
		if i := slices.IndexFunc(members, func(f field) bool { return roleOf(f.name) == r }); i >= 0 {
			return members[i].value
		}
	}
	if speaker(object) != "" {
		return member(object, "value")
	}
	return member(object, "expression")
}

// speaker returns who wrote a message of a chat, and "" for anything else.
func speaker(value string) string {
	for _, name := range [...]string{"role", "from"} {
		if who := member(value, name); who != "" {
			return strings.ToLower(scalar(who))
		}
	}
	return ""
}

// lastReply returns the last message that the model wrote, or "". A prompt may hold a worked answer, and is never graded.
func lastReply(chat []string) string {
	for _, message := range slices.Backward(chat) {
		if !isNoReply(message) {
			return message
		}
	}
	return ""
}

func isNoReply(message string) bool {
	return slices.Contains([]string{"", "user", "human", "system", "developer", "tool", "function"}, speaker(message))
}

// joinParts joins the text of a message that comes in parts, and leaves out its reasoning and tool calls.
func joinParts(parts []string) string {
	var texts []string
	for _, part := range parts {
		if text := member(part, "text"); text != "" && !mentions(member(part, "type"), "thinking reasoning") {
			texts = append(texts, scalar(text))
		}
	}
	return strings.Join(texts, "\n")
}
