package read

import (
	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
)

// kind is what a token does in an answer.
type kind uint8

const (
	end kind = iota // past the last token
	number
	operator
	opening
	closing
	frac // LaTeX's \frac
	equals
	separator // between two steps
	lineBreak // a separator, unless the expression plainly goes on
	label     // "Answer:", a separator that takes its own colon
	denial    // ≠
	filler    // means nothing
	forbidden // an operation outside the game, such as ^ or sqrt
	unknown   // any other word or sign
	ambiguous // 除 alone, which some read from right to left
)

// token is one number, sign or word. From and to index the folded text.
type token struct {
	kind       kind
	op         expr.Op
	beginsStep bool // it is an operator that words tie to the result before it
	char       rune // the first character, folded
	from, to   int
	value      exact.Number
}

// noToken stands before the first token and after the last. It is never changed.
var noToken token

func (t *token) endsOperand() bool { return t.kind == number || t.kind == closing }

func (t *token) isMinus() bool { return t.kind == operator && t.op == expr.Sub }

// faultCode says what is wrong with a token that is wrong anywhere.
func (t *token) faultCode() fault.Code {
	switch t.kind {
	case forbidden:
		return fault.NotInGame
	case unknown:
		return fault.UnknownText
	case ambiguous:
		return fault.AmbiguousDivide
	}
	return ""
}

func operatorToken(op expr.Op) token { return token{kind: operator, op: op} }

// signToken returns the token for a character that stands by itself.
func signToken(r rune) token {
	switch r {
	case '(', '[', '{':
		return token{kind: opening}
	case ')', ']', '}':
		return token{kind: closing}
	case '=', '≈':
		return token{kind: equals}
	case ',', ';', '.', '。', '、', '→', '⇒':
		return token{kind: separator}
	case '\n':
		return token{kind: lineBreak}
	case '≠':
		return token{kind: denial}
	case '$', '`', '"', '\'', '“', '”', '‘', '’', '_', '✓', '✔', '✅':
		return token{kind: filler}
	case '^', '!', '%', '√', '∛', '|', '&', '~', '⌊', '⌋', '⌈', '⌉', '⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹':
		return token{kind: forbidden}
	}
	if op, ok := operatorFor(r); ok {
		return operatorToken(op)
	}
	if '①' <= r && r <= '⑳' {
		return token{kind: separator}
	}
	return token{kind: unknown}
}

// wordToken returns the token for an English word or the name of a LaTeX command.
func wordToken(word string) token {
	switch word {
	case "plus":
		return operatorToken(expr.Add)
	case "minus":
		return operatorToken(expr.Sub)
	case "times", "multiplied", "cdot", "ast":
		return operatorToken(expr.Mul)
	case "divided", "over", "div":
		return operatorToken(expr.Div)
	case "frac", "dfrac", "tfrac", "cfrac":
		return token{kind: frac}
	case "equals", "equal", "is", "makes", "gives", "approx":
		return token{kind: equals}
	case "ne", "neq":
		return token{kind: denial}
	case "then", "so", "and", "first", "next", "finally", "therefore", "rightarrow":
		return token{kind: separator}
	case "answer", "solution", "steps", "step", "expression", "result":
		return token{kind: label}
	case "by", "to", "the", "final", "left", "right", "big", "bigl", "bigr", "bigg", "quad", "qquad", "displaystyle":
		return token{kind: filler}
	case "sqrt", "cbrt", "root", "pow", "power", "squared", "cubed", "exp", "log", "ln", "floor", "ceil", "round", "int", "trunc",
		"abs", "mod", "bmod", "factorial", "max", "min", "sum", "gcd", "lcm", "sin", "cos", "tan", "binom", "xor",
		"lfloor", "rfloor", "lceil", "rceil":
		return token{kind: forbidden}
	}
	return token{kind: unknown}
}

// chineseWords lists each word before any that it starts with.
var chineseWords = [...]struct {
	token token
	words []string
}{
	{token{kind: operator, op: expr.Add}, []string{"加上", "加"}},
	{token{kind: operator, op: expr.Sub}, []string{"减去", "减掉", "减", "減去", "減", "负"}},
	{token{kind: forbidden}, []string{"的平方", "平方", "的立方", "立方", "次方", "乘方", "的阶乘", "阶乘", "根号", "开方", "取整", "取余"}},
	{token{kind: operator, op: expr.Mul}, []string{"乘以", "乘上", "乘"}},
	{token{kind: operator, op: expr.Div}, []string{"除以"}},
	{token{kind: ambiguous}, []string{"除"}},
	{token{kind: denial}, []string{"不等于", "不等於"}},
	{token{kind: equals}, []string{"等于", "等於", "得到", "得", "就是", "是"}},
	{token{kind: label}, []string{"最终答案", "答案", "答", "解法", "解", "算式", "步骤", "结果"}},
	{token{kind: separator}, []string{"然后", "最后", "所以", "首先", "接着", "因此"}},
	{token{kind: filler}, []string{"先", "再", "用", "算", "点"}},
}
