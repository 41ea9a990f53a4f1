package rows

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/make24/make24/internal/core/read"
)

// heading is the puzzle that the heading of a column states. The zero heading states none.
type heading struct {
	cards           []int
	hand, target    string
	hasOtherNumbers bool // one of which may be a target, in words that are not known
}

func (h heading) isLike(other heading) bool { return slices.Equal(h.cards, other.cards) }

type patterns struct{ measure, target, laterTarget, cards, mistyped, listed, answer *regexp.Regexp }

// headingPatterns are compiled when they are first needed, so that they cost other commands nothing.
var headingPatterns = sync.OnceValue(func() (p patterns) {
	const card = `[♠♥♦♣]?(?:-?\d+|\b[AJQK]\b)[♠♥♦♣]?`
	p.measure = regexp.MustCompile(`(?i)\d+\s*(?:分|个|张|次|(?:points?|pts?|marks?|cards|numbers|minutes)\b)`)
	p.target = regexp.MustCompile(`(?i)\b(?:make|reach|get|target)\b[\s:]*(-?\d+)|(\d+)\s*点`)
	p.laterTarget = regexp.MustCompile(`(?i)(?:\b(?:equals?|into|total)|[算得凑][出到成]?|等于|目标数?|结果|=|→)[\s:为是]*(-?\d+)`)
	p.cards = regexp.MustCompile(card + `(?:(?:[\s,、;]+(?:and )?|[和与])` + card + `)*`)
	// The place of the cards, with what may have been meant for another beside it: 3 3 8 B, 3 3 8 8.5, 3 3 8-8.
	p.mistyped = regexp.MustCompile(`\x00(?:[\s,、]*[A-Za-z]\s*(?:$|[,、\d(])|[-./]\d)|(?:(?:^|[\s,、])[A-Za-z][\s,、]*|\d[-./])\x00`)
	p.listed = regexp.MustCompile(`^\w+、\w+、`)
	p.answer = regexp.MustCompile(`[\dAJQK)）\]]\s*[+＋*＊×✖÷xX]\s*[\dAJQK(（\[]|[\d)）]\s*[=＝]\s*24|\(\d+[-/]\d+\)|[-/]\(\d`)
	return p
})

// isAnswer is true of arithmetic, and not of a date, a time or a class such as 三(2)班.
func isAnswer(text string) bool {
	text = text[max(0, len(text)-longestName):] // a long response ends in its answer
	return headingPatterns().answer.MatchString(text) && !isHand(text) && !strings.Contains(text, "UTC+") && !strings.Contains(text, "GMT+") && !isTimestamp(text)
}

// isTimestamp is true of 2027-01-31T10:00:00+08:00.
func isTimestamp(text string) bool {
	return strings.Count(text, ":") >= 2 && strings.Count(text, "-") >= 2 && !strings.Contains(text, "(")
}

// readHeadings reads the heading of each column. In "2、3、3、8、8" the 2 is a number if a neighbour has 1 or 3.
func readHeadings(columns []column) []heading {
	numbers := make([]int, len(columns))
	for i, c := range columns {
		numbers[i], _ = read.QuestionNumber(c.name[:min(len(c.name), longestName)])
	}
	headings := make([]heading, len(columns))
	for i, c := range columns {
		counts := i > 0 && numbers[i-1] > 0 && numbers[i-1] == numbers[i]-1 || i+1 < len(columns) && numbers[i+1] == numbers[i]+1
		if len(c.name) < longestName {
			headings[i] = readHeading(c.name, counts)
		}
	}
	return headings
}

func readHeading(text string, isNumbered bool) heading {
	p := headingPatterns()
	text = strings.ReplaceAll(width.Fold.String(text), "\uFE0F", "")
	number, rest := read.QuestionNumber(text)
	isListed := p.listed.MatchString(text)
	if number > 0 && rest != "" && (!isListed || isNumbered && len(cardsOf(p.cards.FindString(text))) > usualCards) {
		text = rest
	}
	if isHand(text) {
		return heading{hand: text, cards: cardsOf(text)}
	}
	var found heading
	take := func(pattern *regexp.Regexp) {
		if match := pattern.FindStringSubmatch(text); match != nil && found.target == "" {
			found.target, text = cmp.Or(match[1:]...), strings.Replace(text, match[0], " | ", 1)
		}
	}
	text = p.measure.ReplaceAllString(text, " | ")
	take(p.target)
	runs := append(p.cards.FindAllString(text, -1), "")
	longest := slices.MaxFunc(runs, func(a, b string) int { return len(cardsOf(withoutAnd(a))) - len(cardsOf(withoutAnd(b))) })
	text = strings.Replace(text, longest, "\x00", 1)
	take(p.laterTarget)
	found.hand = withoutAnd(longest)
	found.cards = cardsOf(found.hand)
	// Among words, "2024" and "3, 2" are no hands unless a target is named.
	if size := len(found.cards); size == 0 || p.mistyped.MatchString(text) || found.target == "" && (size < 3 || !isSpacedHand(found.hand)) {
		return heading{}
	}
	found.hasOtherNumbers = found.target == "" && strings.ContainsAny(strings.ReplaceAll(text, strconv.Itoa(usualTarget), ""), "0123456789")
	return found
}

func withoutAnd(cards string) string {
	return strings.NewReplacer("and ", "", "和", " ", "与", " ").Replace(cards)
}
