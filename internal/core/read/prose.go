package read

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/fault"
)

// This file takes the arithmetic out of a passage that has words around it.

// takenBack is how a sentence says that its own arithmetic is no answer.
var takenBack = lazyPattern(`\b(incorrect|wrong|invalid|fails)\b|不对|不正确|错误|不行|不是 ?\d|不成立|不符合` +
	`|(\bnot|n['’]t) ((an?|the) )?(-?\d|equal|correct|valid|right|work|make|reach|give|solution|answer|allowed)`)

// readPassage reads a passage, or the window on it that fits if it is a long one with words in it.
func (r ResponseReader) readPassage(passage string, window func(string) string) (Answer, string, *fault.Error) {
	passage = strings.TrimSpace(passage)
	text := passage
	if isTooLong(text) {
		text = window(text)
	}
	s, err := scanAnswer(withoutTags(text), r.Faces)
	if len(text) < len(passage) && (err != nil || !s.dropCutEnd(strings.HasPrefix(passage, text))) {
		err = &fault.Error{Code: fault.AnswerTooLong, Limit: MaxAnswer}
	}
	switch {
	case err != nil:
		return Answer{}, "", err
	case s.has(unknown):
		return r.readProse(s)
	case !s.has(number):
		return Answer{}, text, nil
	}
	answer := s.answer(r.Ops)
	if len(text) < len(passage) || answer.isUnreadable() {
		// Words that the scanner knows can be prose too, as in "1*2*3*4 is a solution".
		if prose, found, err := r.readProse(s); len(prose.Statements) > 0 && !prose.isUnreadable() || len(text) < len(passage) {
			return prose, found, err
		}
	}
	return answer, s.typed, nil
}

func (a Answer) isUnreadable() bool {
	return slices.ContainsFunc(a.Statements, func(statement Statement) bool {
		return slices.ContainsFunc(statement, func(part *Part) bool { return part.Fault != nil })
	})
}

var tag = lazyPattern(`</?[A-Za-z][\w ="/-]{0,40}>|<[|｜][^<>]{1,40}[|｜]>`)

// withoutTags removes HTML, and the marks that end a model's turn.
func withoutTags(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return tag().ReplaceAllStringFunc(text, func(found string) string {
		if strings.EqualFold(found, "<sup>") {
			return "^"
		}
		return " "
	})
}

// dropCutEnd drops the tokens between the cut end of a window and the nearest word, so that
// no expression is judged by a part of it. It reports whether there is such a word.
func (s *scanner) dropCutEnd(cutAtEnd bool) bool {
	first, last := -1, -1
	for i, t := range s.tokens {
		if t.kind == unknown && s.isBreak(i) {
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	if first >= 0 && cutAtEnd {
		s.tokens = s.tokens[:last+1]
	} else if first >= 0 {
		s.tokens = s.tokens[first:]
	}
	return first >= 0
}

func (r ResponseReader) readProse(s *scanner) (Answer, string, *fault.Error) {
	runs := s.arithmetic()
	if len(runs) == 0 {
		return Answer{NoSolution: claimsNoSolution(string(s.runes))}, s.typed, nil
	}
	whole := slices.DeleteFunc(slices.Clone(runs), func(run []token) bool { return !usesAsMany(run, r.Cards) })
	from := s.sentenceStart(runs[0][0].from)
	if len(whole) > 0 {
		runs = whole[len(whole)-1:]
		from = s.sentenceStart(runs[0][0].from)
	}
	last := runs[len(runs)-1]
	rest := string(s.runes[from:])
	switch later := string(s.runes[s.sentenceEnd(last[len(last)-1].to):]); {
	case claimsNoSolution(later):
		return Answer{NoSolution: true}, s.typed, nil
	case takenBack().MatchString(rest), claim().MatchString(rest), slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == denial && t.from >= from }):
		return Answer{Missing: fault.TakenBack}, s.typed, nil
	case len(whole) > 1 && whole[len(whole)-2][0].from >= from && s.has(unknown):
		// Two answers in one sentence: reading stops at the word between them.
		return Answer{Statements: s.statements(r.Ops)}, s.typed, nil
	}
	text := s.quote(runs)
	answer, err := ParseAnswer(text, r.Faces, r.Ops)
	return answer, text, err
}

// arithmetic returns each run of tokens that does some.
func (s *scanner) arithmetic() (runs [][]token) {
	start := 0
	for i := range len(s.tokens) + 1 {
		if i == len(s.tokens) || s.isBreak(i) {
			if run := trimProse(s.tokens[start:i]); doesArithmetic(run) {
				runs = append(runs, run)
			}
			start = i + 1
		}
	}
	return runs
}

// isBreak is true of a token that ends a run of arithmetic.
func (s *scanner) isBreak(i int) bool {
	switch t := s.tokens[i]; {
	case t.kind == unknown && isLetter(t.char):
		isVariable := t.to == t.from+1 && i+1 < len(s.tokens) && s.tokens[i+1].kind == operator && !isWord(s.tokens[i+1])
		return !isVariable && !isDigit(s.at(t.from-1)) && !isDigit(s.at(t.to)) // nor the e of 1e5
	case t.kind == unknown && !isWord(t):
		// A strange sign between two numbers may be an operation.
		return i == 0 || !s.tokens[i-1].endsOperand() || !s.operandFollows(t.to)
	case t.char == ':':
		return !isBlank(s.at(t.from-1)) || !isBlank(s.at(t.to))
	case t.kind == equals:
		return isWord(t)
	default:
		return t.kind == unknown || t.kind == separator || t.kind == lineBreak || t.kind == denial
	}
}

func isWord(t token) bool { return isWordCharacter(t.char) }

func isWordCharacter(r rune) bool { return isLetter(r) || '一' <= r && r <= '鿿' }

// trimProse drops from the ends of a run what belongs to the sentence: the article "a", an
// aside's bracket, a dash, a star for italics, an exclamation char.
func trimProse(run []token) []token {
	for len(run) > 1 {
		first, second, beforeLast, last := run[0], run[1], run[len(run)-2], run[len(run)-1]
		followsResult := len(run) > 2 && run[len(run)-3].kind == equals
		switch {
		case first.char == '*' && last.char == '*':
			run = run[1 : len(run)-1]
		case first.kind == equals, first.kind == closing, first.char == '*', first.char == '!',
			first.kind == number && isWord(first) && second.kind != operator,
			first.isMinus() && second.from > first.to && !isWord(first):
			run = run[1:]
		case last.kind == equals, last.kind == opening,
			last.kind == number && isWord(last) && beforeLast.kind != operator && beforeLast.kind != equals,
			followsResult && (last.char == '!' || last.isMinus() || last.kind == closing && openBrackets(run) < 0):
			run = run[:len(run)-1]
		default:
			return run
		}
	}
	return run
}

func openBrackets(run []token) (open int) {
	for _, t := range run {
		switch t.kind {
		case opening:
			open++
		case closing:
			open--
		}
	}
	return open
}

// doesArithmetic is true if the run joins two numbers by an operation. A "24-point" or a "1-13" in a sentence does not.
func doesArithmetic(run []token) bool {
	if len(run) == 3 && run[1].isMinus() && run[0].to == run[1].from {
		return false
	}
	return countNumbers(run) > 1 && slices.ContainsFunc(run[:len(run)-1], func(t token) bool {
		return t.kind == operator || t.kind == frac || t.kind == forbidden
	})
}

func countNumbers(tokens []token) (count int) {
	for _, t := range tokens {
		if t.kind == number {
			count++
		}
	}
	return count
}

// usesAsMany is true if one side of an equation has a number for each card.
func usesAsMany(run []token, cards int) bool {
	for {
		side := slices.IndexFunc(run, func(t token) bool { return t.kind == equals })
		if side < 0 {
			return countNumbers(run) >= cards
		}
		if countNumbers(run[:side]) >= cards {
			return true
		}
		run = run[side+1:]
	}
}

func (s *source) endsSentence(i int) bool {
	return s.at(i) == '。' || strings.ContainsRune(".!?", s.at(i)) && s.at(i+1) <= ' '
}

func (s *source) sentenceStart(i int) int {
	for i > 0 && !s.endsSentence(i-1) {
		i--
	}
	return i
}

func (s *source) sentenceEnd(i int) int {
	for i < len(s.runes) && !s.endsSentence(i) {
		i++
	}
	return i
}

// quote returns the runs as they were typed, parted by commas.
func (s *source) quote(runs [][]token) string {
	typed := slices.DeleteFunc([]rune(s.typed), isInvisible)
	quotes := make([]string, len(runs))
	for i, run := range runs {
		// What the scanner wiped out, such as the braces of \text{}, stays out.
		piece := typed[run[0].from:run[len(run)-1].to]
		for j := range piece {
			if s.runes[run[0].from+j] == ' ' {
				piece[j] = ' '
			}
		}
		quotes[i] = string(piece)
	}
	return strings.Join(quotes, ", ")
}
