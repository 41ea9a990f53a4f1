package read

import (
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/fault"
)

// Operators reads a list of operators such as "+-" or "×, ÷". The empty string means all four.
func Operators(typed string) (expr.OpSet, *fault.Error) {
	if typed == "" {
		return expr.AllOps, nil
	}
	var ops expr.OpSet
	text := newSource(typed)
	for i, r := range text.runes {
		if op, ok := operatorFor(r); ok {
			ops = ops.With(op)
		} else if !isSeparator(r) {
			return 0, text.fault(fault.BadOperators, i, i+1)
		}
	}
	if ops == 0 {
		return 0, text.fault(fault.BadOperators, 0, len(text.runes))
	}
	return ops, nil
}

func operatorFor(folded rune) (expr.Op, bool) {
	switch folded {
	case '+', '加':
		return expr.Add, true
	case '-', '减':
		return expr.Sub, true
	case '*', 'x', '乘':
		return expr.Mul, true
	case '/', '÷', ':', '除':
		return expr.Div, true
	}
	return 0, false
}
