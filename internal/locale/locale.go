// Package locale holds every sentence that a user reads, in English and Chinese.
package locale

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Lang is a language.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Text is one message in both languages, each a format for fmt.Sprintf.
// A test checks that both take the arguments that every call gives them.
type Text struct{ en, zh string }

// Say returns the message in this language. An argument may itself be a Text, or an error to Explain.
func (l Lang) Say(text Text, args ...any) string {
	format := text.en
	if l == Chinese {
		format = text.zh
	}
	said := make([]any, len(args))
	for i, arg := range args {
		switch inner := arg.(type) {
		case Text:
			arg = l.Say(inner)
		case error:
			arg = l.Explain(inner)
		}
		said[i] = arg
	}
	return fmt.Sprintf(format, said...)
}

// Same returns a message that needs no translating.
func Same(text string) Text {
	format := strings.ReplaceAll(text, "%", "%%")
	return Text{format, format}
}

// With returns the message with its arguments filled in.
func (t Text) With(args ...any) Text {
	literal := func(l Lang) string { return strings.ReplaceAll(l.Say(t, args...), "%", "%%") }
	return Text{literal(English), literal(Chinese)}
}

// Count says one if n is 1 and many otherwise. Both take n as their only argument.
func (l Lang) Count(n int, one, many Text) string {
	if n == 1 {
		return l.Say(one, n)
	}
	return l.Say(many, Grouped(n))
}

// List joins items as this language does.
func (l Lang) List(items []string) string { return strings.Join(items, l.Say(listSeparator)) }

// Sentences joins sentences as this language does.
func (l Lang) Sentences(sentences ...string) string {
	return strings.Join(sentences, l.Say(sentenceSeparator))
}

// TwoSentences joins two messages.
var TwoSentences = Text{"%v %v", "%v%v"}

// Comma parts two phrases.
var Comma = Text{", ", "，"}

var (
	listSeparator     = Text{", ", "、"}
	sentenceSeparator = Text{" ", ""}
)

// Parse reads a name such as "zh", "zh_CN.UTF-8" or "en-GB".
func Parse(name string) (Lang, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(name, "_-.@:"); end >= 0 {
		name = name[:end]
	}
	switch name {
	case "en", "english":
		return English, true
	case "zh", "cn", "chinese", "中文":
		return Chinese, true
	}
	return English, false
}

// Plain makes a user's text safe to show in a terminal, by spelling out whatever is not a visible character.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return plain.String()
}

// Grouped writes a count with commas between thousands.
func Grouped[Count int | int64](n Count) string { return GroupDigits(strconv.FormatInt(int64(n), 10)) }

// GroupDigits is Grouped for a count too large for a machine integer.
func GroupDigits(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Percent writes a share of 1 to two decimal places.
func Percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

// Number writes an exact value such as "-8/3" with the minus sign that expressions use.
func Number(value string) string { return strings.Replace(value, "-", "−", 1) }

// Cards writes a hand.
func Cards(cards []int) string {
	words := make([]string, len(cards))
	for i, card := range cards {
		words[i] = Number(strconv.Itoa(card))
	}
	return strings.Join(words, " ")
}
