package rows

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// role is what a field's name says that it holds.
type role int

const (
	noRole role = iota
	handRole
	cardRole // one card of several
	targetRole
	responseRole
	answerRole // a response, unless there is one besides: then it is the answer key
	numberRole // of the row
)

// roleOf goes by the last part of a path such as metadata.numbers.
func roleOf(name string) role {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && dot < len(name)-1 && isContainer(name[:dot]) {
		name = name[dot+1:]
	}
	switch name = simplified(name); name {
	case "cards", "hand", "hands", "numbers", "nums", "puzzle", "puzzles", "selection", "题目", "牌", "手牌", "数字":
		return handRole
	case "target", "goal", "目标", "目标数", "目标值":
		return targetRole
	case "response", "completion", "output", "modelanswer", "modelresponse", "modeloutput", "回答", "作答":
		return responseRole
	case "answer", "答案":
		return answerRole
	case "id", "no", "nr", "index", "idx", "row", "line", "rank", "round", "unnamed0", "序号", "编号", "题号", "行号", "学号":
		return numberRole
	case "a", "b", "c", "d", "e", "f", "card":
		return cardRole
	}
	stem := strings.TrimRight(name, "0123456789一二三四五六七八九十")
	if stem != name && slices.Contains(cardStems, stem) || isOrdinalCard(name) {
		return cardRole
	}
	return noRole
}

// cardStems are the names that, with a number, head a column of single cards.
var cardStems = []string{"card", "cards", "c", "n", "num", "nums", "number", "numbers", "tile", "x", "牌", "数", "数字"}

// isOrdinalCard is true of 第一张, 第2张牌 and 第三个数.
func isOrdinalCard(name string) bool {
	return strings.HasPrefix(name, "第") && strings.ContainsAny(name, "张数")
}

// simplified keeps only the letters and digits of a name, so that "Model Answer" is model_answer.
func simplified(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		name = width.Fold.String(name)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// isContainer is true of a field whose members are searched too.
func isContainer(path string) bool {
	switch simplified(path[strings.LastIndexByte(path, '.')+1:]) {
	case "metadata", "groundtruth", "rewardmodel", "extrainfo":
		return true
	}
	return false
}

// given lists the fields that the user named.
func (o Options) given() []string {
	return slices.DeleteFunc(append([]string{o.Target, o.Response}, o.Cards...), func(name string) bool { return name == "" })
}

// countKnown counts the cells that would make sense in a header.
func (o Options) countKnown(cells []string) (count int) {
	singles := 0
	for _, cell := range cells {
		if len(cell) >= longestName || isCard(cell) {
			continue
		}
		isGiven := slices.ContainsFunc(o.given(), func(name string) bool { return strings.EqualFold(name, cell) })
		switch r := roleOf(cell); {
		case r == cardRole && !isGiven:
			singles++
		case r != noRole, isContainer(cell), isGiven:
			count++
		}
	}
	if singles > 1 { // one alone is more likely a mistyped hand, such as "x 3 8 8"
		count += singles
	}
	return count
}
