package locale

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/make24/make24"
)

var (
	noSolution      = Text{"No solution: %v cannot make %v.", "无解：%v 算不出 %v。"}
	noSolutionRules = Text{"No solution: %v cannot make %v under these rules.", "无解：按当前规则，%v 算不出 %v。"}

	correct       = Text{"Correct: %v = %v.", "正确：%v = %v。"}
	correctClaim  = Text{"Correct: there is no solution.", "正确：这手牌无解。"}
	wronglyStated = Text{"You wrote that it makes %v, though.", "不过你写的结果是 %v。"}
	noAnswer      = Text{"No answer is given, or it says itself that it is not one.", "没有给出答案，或者答案自己就写着“不等于”。"}
	hasSolution   = Text{"This hand does have a solution.", "这手牌是有解的。"}
	notACard      = Text{"%v is not one of the cards.", "%v 不是这手牌里的数。"}
	usedTooOften  = Text{"%v is used more often than it appears in the hand.", "%v 用的次数比牌里有的多。"}
	leftOut       = Text{"Not used: %v. Every card must be used once.", "还没用到：%v。每张牌都要用一次。"}
	neverUsed     = Text{"No later step uses the result %v.", "算出的 %v 在后面的步骤里没有用到。"}
	noRounding    = Text{"Write a fraction instead of rounding.", "不能取近似值，请写成分数。"}
	belowZero     = Text{"%v is below zero, which these rules do not allow.", "%v 小于 0，当前规则不允许出现负数。"}
	dividesByZero = Text{"%v divides by zero.", "%v 的除数是 0。"}
	wrongStep     = Text{"One step is wrong: %v is %v, not %v.", "有一步算错了：%v 等于 %v，不是 %v。"}
	notWhole      = Text{"%v is %v, but every step must give a whole number, none below zero.", "%v 等于 %v，但每一步的结果都必须是不小于 0 的整数。"}
	wrongValue    = Text{"%v comes to %v, not %v.", "%v 等于 %v，不是 %v。"}
)

// NoSolution says that the puzzle cannot be solved.
func (l Lang) NoSolution(p make24.Puzzle) string {
	if p.Rules.Whole || p.Rules.Ops != "" {
		return l.Say(noSolutionRules, Cards(p.Cards), Target(p))
	}
	return l.Say(noSolution, Cards(p.Cards), Target(p))
}

// Target writes the target of a puzzle.
func Target(p make24.Puzzle) string { return Number(strconv.Itoa(p.Target)) }

// Equation writes a solution with its value.
func Equation(s make24.Solution) string { return s.String() + " = " + Number(s.Value()) }

// Verdict says what is right or wrong with an answer. It never gives a solution away.
func (l Lang) Verdict(p make24.Puzzle, v make24.Verdict) string {
	switch v.Reason {
	case make24.NoAnswer:
		return l.Say(noAnswer)
	case make24.ForbiddenOperation, make24.Unreadable:
		return l.Explain(v.Fault)
	case make24.HasSolution:
		return l.Say(hasSolution)
	case make24.WrongCards:
		return l.withStated(p, v, l.wrongCards(p, v))
	case make24.DivisionByZero:
		return l.Say(dividesByZero, v.Step)
	case make24.WrongStep:
		message := l.Say(wrongStep, v.Step, Number(v.Step.Value()), asTyped(v.Stated))
		if isRounded(v.Stated, v.Step.Value()) {
			return l.Sentences(message, l.Say(noRounding))
		}
		return message
	case make24.NotWhole:
		if v.Step.String() == Number(v.Step.Value()) {
			return l.withStated(p, v, l.Say(belowZero, v.Step))
		}
		return l.withStated(p, v, l.Say(notWhole, v.Step, Number(v.Step.Value())))
	case make24.WrongValue:
		return l.withStated(p, v, l.Say(wrongValue, v.Answer, Number(v.Answer.Value()), Target(p)))
	}
	if v.Answer.Value() == "" {
		return l.Say(correctClaim)
	}
	return l.withStated(p, v, l.Say(correct, v.Answer, Target(p)))
}

// withStated points out a result that was written down and is not the true one.
func (l Lang) withStated(p make24.Puzzle, v make24.Verdict, message string) string {
	switch {
	case v.Stated == "", v.Reason == make24.WrongValue && v.Stated == strconv.Itoa(p.Target):
		return message
	case v.Reason == make24.Correct, v.Reason == make24.WrongValue:
		return l.Sentences(message, l.Say(wronglyStated, asTyped(v.Stated)))
	}
	return l.Sentences(message, l.Say(wrongValue, v.Answer, Number(v.Answer.Value()), asTyped(v.Stated)))
}

func (l Lang) wrongCards(p make24.Puzzle, v make24.Verdict) string {
	const mostSentences = 4
	var sentences []string
	for i, spare := range v.Spare {
		card, err := strconv.Atoi(spare)
		switch {
		case slices.Contains(v.Spare[:i], spare), len(sentences) == mostSentences:
		case err == nil && slices.Contains(p.Cards, card):
			sentences = append(sentences, l.Say(usedTooOften, Number(spare)))
		default:
			sentences = append(sentences, l.Say(notACard, asTyped(spare)))
		}
	}
	if len(v.Missing) > 0 {
		sentences = append(sentences, l.Say(leftOut, l.List(mapped(v.Missing, Number))))
	}
	if len(v.Unused) > 0 {
		sentences = append(sentences, l.Say(neverUsed, l.List(mapped(v.Unused, Number))))
	}
	return l.Sentences(sentences...)
}

// asTyped writes 267/100 as 2.67, which is surely how it was typed.
func asTyped(value string) string {
	if number, ok := new(big.Rat).SetString(value); ok {
		if places, isExact := number.FloatPrec(); isExact {
			return Number(number.FloatString(places))
		}
	}
	return Number(value)
}

func isRounded(stated, value string) bool {
	said, saidOK := new(big.Rat).SetString(stated)
	truth, truthOK := new(big.Rat).SetString(value)
	if !saidOK || !truthOK || truth.IsInt() {
		return false
	}
	miss := said.Sub(said, truth)
	return miss.Abs(miss).Cmp(big.NewRat(1, 10)) < 0
}

func mapped(items []string, change func(string) string) []string {
	changed := make([]string, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
