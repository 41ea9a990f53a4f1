package read

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/fault"
)

// This file tells the number of a question, as in "(1) 3 3 8 8", from the cards that follow it.

// numbering is what numbers a question. It ends where the cards may start, and the zero value is none.
type numbering struct {
	word        // without the space after it
	number int  // 0 for a letter
	mark   rune // what closes a bare number; 0 if it could be nothing else
}

// QuestionNumber reads a text that starts with the number of a question, such as "Q3", "3." or "第三题", and returns
// the rest. A number alone counts too. It returns 0 and the whole text if there is none.
func QuestionNumber(typed string) (number int, rest string) {
	h := handReader{source: newSource(typed)}
	found := h.numbering()
	if value, end := h.ordinal(0); end == len(h.runes) {
		found = numbering{word: word{0, end}, number: value}
	}
	if found.number == 0 {
		return 0, typed
	}
	visible := slices.DeleteFunc([]rune(typed), isInvisible)
	return found.number, strings.TrimSpace(string(visible[found.to:]))
}

// firstCard returns the index at which the cards start, after any numbering.
func (h *handReader) firstCard() (int, *fault.Error) {
	found := h.numbering()
	if found.to == 0 {
		return 0, nil
	}
	end, _ := h.targetSign(found.to)
	var room [MaxCards + 1]word
	words := h.words(room[:0], found.to, end)
	count := len(words)
	if count == 1 {
		cards, _ := h.runTogether(words[0])
		count = len(cards)
	}
	switch {
	case count < MinCards, h.marksCardsToo(found, words):
		return 0, nil
	case found.mark == '、' && count < usualCards, // a slip among the separators
		found.mark == ':' && count != usualCards && end == len(h.runes): // 952: 25 50 75 100 3 6
		return 0, h.fault(fault.QuestionNumber, found.from, found.to)
	}
	return found.to, nil
}

// marksCardsToo is true of 1、2、3、4, (1)(2)(3)(4) and 3. 3. 8. 8., where the first number is written like the others.
func (h *handReader) marksCardsToo(found numbering, words []word) bool {
	switch found.mark {
	case 0:
		return false
	case '.', ':':
		return h.at(words[0].to-1) == found.mark
	case '、':
		gap := h.runes[found.to-1 : words[0].from]
		for i, w := range words[1:] {
			if slices.Equal(gap, h.runes[words[i].to:w.from]) {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(words, func(w word) bool {
		return h.at(w.from-1) == h.at(found.from) && h.at(w.to) == found.mark && h.at(w.from) != '-'
	})
}

func (h *handReader) numbering() numbering {
	from := h.skip(0, isBlank)
	if number := circledNumber(h.at(from)); number > 0 {
		return numbering{word: word{from, h.afterMark(from + 1)}, number: number}
	}
	if start := h.questionWord(from); start > from {
		number, end := h.ordinal(start)
		if end > start && h.at(from) == '第' {
			start, end = end, h.prefix(h.skip(end, isBlank), "小题", "道题", "题", "关", "组")
		}
		// Q123 and Q 1 2 3 start with a queen.
		isQueen := h.at(from) == 'q' && isBlank(h.at(from+1)) && h.afterMark(end) != end+1 || h.at(from) == 'q' && end-from == usualCards && end == len(h.runes)
		if end > start && !isQueen && !isLetter(h.at(end)) {
			return numbering{word: word{from, h.afterMark(end)}, number: number}
		}
	}
	return h.bareNumbering(from)
}

// questionWord returns the index after a word such as "Question" and the space that follows it, or from if there is none.
func (h *handReader) questionWord(from int) int {
	if isDigit(h.at(from)) {
		return from // the usual case, which must stay quick
	}
	end := h.prefix(from, "question", "problem", "puzzle", "exercise", "no.", "no", "q.", "q", "#", "第", "题目", "问题", "练习", "例题", "题", "例")
	if end == from {
		return from
	}
	return h.skip(end, isBlank)
}

// bareNumbering reads a number or a letter with a mark after it, or in brackets.
func (h *handReader) bareNumbering(from int) numbering {
	start, closers := from, ").:、"
	if opener := strings.IndexRune("([", h.at(from)); opener >= 0 {
		start, closers = h.skip(from+1, isBlank), ")]"[opener:opener+1]
	}
	number, end := h.ordinal(start)
	if end == start && 'a' <= h.at(start) && h.at(start) <= 'i' { // later letters are cards
		end++
	}
	if end == start {
		return numbering{}
	}
	if start > from {
		end = h.skip(end, isBlank)
	}
	mark := h.at(end)
	switch {
	case !strings.ContainsRune(closers, mark), mark == '.' && isDigit(h.at(end+1)):
		return numbering{}
	case mark == ')' && start == from:
		return numbering{word: word{from, h.afterMark(end + 1)}, number: number}
	case start > from:
		return numbering{word{from, h.afterMark(end + 1)}, number, mark}
	}
	return numbering{word{from, end + 1}, number, mark}
}

// afterMark returns the index after any punctuation at i that closes a numbering.
func (h *handReader) afterMark(i int) int { return h.prefix(i, ".", ":", ")", "、") }

// ordinal reads a number of up to six digits, or a Chinese numeral. It ends at i if there is none.
func (h *handReader) ordinal(i int) (number, end int) {
	const mostDigits = 6
	if h.at(i) >= '一' {
		return h.chineseNumber(i)
	}
	for end = i; isDigit(h.at(end)) && end < i+mostDigits; end++ {
		number = 10*number + int(h.at(end)-'0')
	}
	return number, end
}

// circledNumber returns the value of a character such as ①, ⑴, ⒈, ❶ or ㈠, and 0 for any other.
func circledNumber(r rune) int {
	if r < '①' {
		return 0
	}
	for _, run := range [...]struct{ first, last, value rune }{
		{'①', '⑳', 1}, {'㉑', '㉟', 21}, {'㊱', '㊿', 36}, {'⑴', '⒇', 1}, {'⒈', '⒛', 1}, {'❶', '❿', 1}, {'➀', '➉', 1}, {'➊', '➓', 1}, {'㈠', '㈩', 1},
	} {
		if run.first <= r && r <= run.last {
			return int(r - run.first + run.value)
		}
	}
	return 0
}
