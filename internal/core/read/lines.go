package read

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file picks out a passage: one line of a response, or the few that one answer is spread over.

// firstPassage returns the first line that says anything, and the lines that carry on its arithmetic.
func firstPassage(text string) (passage, rest string) {
	start, end, depth, previous := 0, 0, 0, ""
lines:
	for line := range strings.Lines(text) {
		switch {
		case previous == "" && (isMarkup(line) || isHeading(line)):
			start += len(line)
		case previous != "" && (end-start > MaxAnswer || !carriesOn(previous, line, depth)):
			break lines
		default:
			previous, depth = line, depth+bracketsLeftOpen(line)
		}
		end += len(line)
	}
	if start > 0 {
		return withoutBullet(text[start:end]), text[end:]
	}
	return text[:end], text[end:]
}

// lastPassage returns the last line that says anything, with the lines before it if it only carries them on.
func lastPassage(text string) string {
	start, end := lastPassageAt(text)
	return text[start:end]
}

func lastPassageAt(text string) (start, end int) {
	start, end = len(text), len(text)
	depth, next := 0, ""
	for start > 0 {
		from := strings.LastIndexByte(text[:start-1], '\n') + 1
		switch line := text[from:start]; {
		case next == "" && isMarkup(line):
			end = from
		case next != "" && (end-start > MaxAnswer || !leadsInto(line, next, depth)):
			return start, end
		default:
			next, depth = line, depth+bracketsLeftOpen(line)
		}
		start = from
	}
	return 0, end
}

// carriesOn takes the number of brackets that the passage so far has left open.
func carriesOn(previous, line string, depth int) bool {
	return depth > 0 && isBareArithmetic(line) || runsOn(previous, line) || goesOn(line)
}

// leadsInto takes the same number for the passage that follows, which is below 0 if that closes more than it opens.
func leadsInto(line, next string, depth int) bool {
	return depth < 0 && isBareArithmetic(line) || runsOn(line, next)
}

// isMarkup is true of a line with nothing to read: a code fence, a rule, a tag, or one of LaTeX's delimiters.
func isMarkup(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, `\begin{`) || strings.HasPrefix(line, `\end{`) || strings.HasPrefix(line, "<") {
		if !strings.ContainsAny(line, "0123456789 ") {
			return true
		}
	}
	isPartOfExpression := strings.ContainsAny(line, "()") && !strings.Contains(line, `\`) || len(line) == 1 && strings.Contains("+-*/=", line)
	return !isPartOfExpression && !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func withoutMarkupLines(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if !isMarkup(line) {
			kept.WriteString(line)
		}
	}
	return strings.TrimSpace(kept.String())
}

// withoutBullet drops the dash before the only item of a list.
func withoutBullet(passage string) string {
	if item, found := strings.CutPrefix(strings.TrimSpace(passage), "- "); found && !strings.Contains(item, "\n") {
		return item
	}
	return passage
}

func bracketsLeftOpen(line string) int { return strings.Count(line, "(") - strings.Count(line, ")") }

// runsOn is true if an expression or an equation is broken between two lines.
func runsOn(line, next string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	next = strings.TrimLeft(next, " \t&")
	first, _ := utf8.DecodeRuneInString(next)
	isBroken := strings.ContainsRune("+-−×÷/=＝", last) || last == '*' && strings.HasSuffix(strings.TrimSpace(line), " *") ||
		strings.ContainsRune("+×÷/=＝≠", first) || first == '*' && isLoneFactor(next) || strings.HasPrefix(next, `\times`) || strings.HasPrefix(next, `\div`) || strings.HasPrefix(next, `\neq`)
	return isBroken && !isMarkup(line) && !isMarkup(next)
}

// isLoneFactor tells the "* 4" that ends an expression from the item of a list.
func isLoneFactor(line string) bool {
	return strings.Trim(line, "* 0123456789\r\n") == ""
}

// goesOn is true of a line that adds a step, a rewriting or another guess to the one before.
func goesOn(line string) bool {
	line = strings.TrimSpace(line)
	isAlternative := hasPrefixFold(line, "or ") || strings.HasPrefix(line, "或")
	return isAlternative || strings.ContainsAny(strings.TrimPrefix(line, "- "), "+-−*×÷/=＝＋") && strings.ContainsAny(line, "0123456789") && isBareArithmetic(line)
}

// isHeading is true of words that only announce what follows them.
func isHeading(line string) bool {
	line = strings.TrimRight(line, " *\r\n")
	return (strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：")) && !strings.ContainsAny(line, "+*×÷/=")
}

func isBareArithmetic(line string) bool {
	s, err := scanAnswer(line, 0)
	defer s.release()
	return err == nil && !s.has(unknown) && !s.has(denial) && len(s.tokens) > 0
}

// head returns as much of the start of the text as an answer may have.
func head(text string) string {
	count := 0
	for i := range text {
		count++
		if count > MaxAnswer {
			return text[:i]
		}
	}
	return text
}

// tail returns as much of the end of the text as an answer may have.
func tail(text string) string {
	start := len(text)
	for count := 0; count < MaxAnswer && start > 0; count++ {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	return text[start:]
}
