package read

import (
	"regexp"
	"sync"
	"unicode/utf8"

	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
)

// The limits on an answer.
const (
	MaxAnswer = 4096 // characters
	MaxDepth  = 64   // of brackets
)

// Statement is one line of working: the parts that its equals signs join.
type Statement []*Part

// Answer is what someone offered for a hand. With no statements and no claim, it is no answer at all.
type Answer struct {
	Statements []Statement
	NoSolution bool       // it claims that there is none
	Missing    fault.Code // why there is no answer, if more can be said than that it is empty

	scanner *scanner // whose memory the statements use
}

// scanners keeps memory from one answer for the next, which matters when a file has millions.
var scanners = sync.Pool{New: func() any { return new(scanner) }}

// Release may be called once the statements are no longer needed. Their trees and faults stay valid.
func (a Answer) Release() {
	if a.scanner != nil {
		scanners.Put(a.scanner)
	}
}

// ParseAnswer reads an answer that may use ops. Faces, if not 0, is the value of J, Q and K.
// The only errors are passed limits: what cannot be read is recorded in its Part.
func ParseAnswer(typed string, faces int, ops expr.OpSet) (Answer, *fault.Error) {
	s, err := scanAnswer(typed, faces)
	if err != nil {
		return Answer{}, err
	}
	return s.answer(ops), nil
}

func scanAnswer(typed string, faces int) (*scanner, *fault.Error) {
	if isTooLong(typed) {
		return nil, &fault.Error{Code: fault.AnswerTooLong, Limit: MaxAnswer}
	}
	s := scanners.Get().(*scanner)
	*s = scanner{source: source{typed, appendFolded(s.runes[:0], typed)}, faces: faces, tokens: s.tokens[:0]}
	return s, s.scan()
}

func isTooLong(typed string) bool {
	return len(typed) > utf8.UTFMax*MaxAnswer || len(typed) > MaxAnswer && utf8.RuneCountInString(typed) > MaxAnswer
}

func (s *scanner) answer(ops expr.OpSet) Answer {
	switch {
	case s.has(unknown) && claimsNoSolution(string(s.runes)):
		return Answer{NoSolution: true}
	case s.has(denial):
		return Answer{Missing: fault.TakenBack}
	}
	return Answer{Statements: s.statements(ops), scanner: s}
}

func (s *scanner) has(k kind) bool {
	for i := range s.tokens {
		if s.tokens[i].kind == k {
			return true
		}
	}
	return false
}

// statements divides the tokens at separators, and each statement at its equals signs.
func (s *scanner) statements(ops expr.OpSet) (all []Statement) {
	var statement Statement
	start := 0
	tokens := append(s.tokens, token{kind: separator})
	for i := range tokens {
		t := &tokens[i]
		if t.kind != equals && t.kind != separator && t.kind != lineBreak {
			continue
		}
		if i > start {
			part := newPart(&s.source, s.tokens[start:i], ops)
			if len(statement) > 0 {
				part.EqualsPosition = tokens[start-1].from + 1
			}
			statement = append(statement, part)
		}
		start = i + 1
		if t.kind != equals && len(statement) > 0 {
			all, statement = append(all, statement), nil
		}
	}
	return all
}

var (
	claim = lazyPattern(`\bno (\w+ ){0,2}(solutions?|way|answers?|combinations?|expressions?|equations?|operations?|sequence)\b|\b(un|in)solvable\b|\bimpossible\b|^\W*none\W*$` +
		`|(\bnot|n['’]t) (solvable|possible|achievable|obtainable|reachable|have an? (\w+ )?(solution|combination))\b|\bnone of the (\w+ )?combinations` +
		`|\b(can ?(not|['’]?t)|unable to) (make|reach|get|obtain|form|produce|create|achieve|equal|result in|yield)\b` +
		`|\bcan ?(not|['’]?t) be (done|solved|made|reached|obtained|formed|produced|created|achieved|found|calculated|combined|(used|arranged) to)\b` +
		`|[无無没沒]有?(解|答案)|不可解|算不出|[凑得]不[出到成]|不可能|(无法|不能)\S{0,12}(得|算|凑|组成|解)`)
	// notAClaim is a claim taken back, or one that comes with arithmetic and so hedges its bets.
	notAClaim = lazyPattern(`(\bnot|n['’]t) (impossible|unsolvable)|(不是|并非|并不)[无没不]|[\d)] *([+*/÷x]|- ) *[\d(]|\d-\d`)
)

// lazyPattern keeps the compiling of a pattern out of every start of the program.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// claimsNoSolution takes folded text.
func claimsNoSolution(text string) bool {
	return claim().MatchString(text) && !notAClaim().MatchString(text)
}
