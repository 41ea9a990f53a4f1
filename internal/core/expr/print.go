package expr

import (
	"strings"

	"github.com/make24/make24/internal/core/exact"
)

// Notation is a way to write expressions.
type Notation struct {
	operators [4]string
	minus     string
	equals    string
}

var (
	// School is for people: 8 ÷ (3 − 8 ÷ 3).
	School = &Notation{[4]string{" + ", " − ", " × ", " ÷ "}, "−", " = "}
	// ASCII is for programs: 8/(3-8/3).
	ASCII = &Notation{[4]string{"+", "-", "*", "/"}, "-", "="}
)

// Format writes n with the fewest brackets that keep its steps as they are. Nil is the empty string.
func (no *Notation) Format(n *Node) string {
	if n == nil {
		return ""
	}
	var buffer [96]byte
	return string(no.appendNode(buffer[:0], n, Leaf, false))
}

// Symbol writes one of the four operations.
func (no *Notation) Symbol(op Op) string { return strings.TrimSpace(no.operators[op]) }

// FormatValue writes a number by itself.
func (no *Notation) FormatValue(value exact.Number) string {
	return string(no.appendValue(nil, value))
}

// FormatMove writes the last operation of n on the values of its operands: 3 − 8/3.
func (no *Notation) FormatMove(n *Node) string {
	move := Node{Op: n.Op, Left: Number(n.Left.Value)}
	if n.Right != nil {
		move.Right = Number(n.Right.Value)
	}
	return no.Format(&move)
}

// FormatStep writes the last operation of n as an equation: 3 − 8/3 = 1/3.
func (no *Notation) FormatStep(n *Node) string {
	return no.FormatMove(n) + no.equals + no.FormatValue(n.Value)
}

// FormatSteps writes every step of n in working order, up to any division by zero.
func (no *Notation) FormatSteps(n *Node) []string {
	var steps []string
	for step := range n.Steps() {
		if step.Undefined {
			break
		}
		steps = append(steps, no.FormatStep(step))
	}
	return steps
}

// appendNode writes n as an operand of outer, which is Leaf if n stands alone.
func (no *Notation) appendNode(text []byte, n *Node, outer Op, onRight bool) []byte {
	if num, den, _ := n.Value.Parts(); n.Op == Leaf && num > 0 && den == 1 {
		return exact.AppendInt(text, num) // an ordinary card, as half of all nodes are
	}
	bracketed := outer != Leaf && needsBrackets(outer, n, onRight)
	if bracketed {
		text = append(text, '(')
	}
	switch n.Op {
	case Leaf:
		text = no.appendValue(text, n.Value)
	case Neg:
		text = no.appendNode(append(text, no.minus...), n.Left, Neg, true)
	default:
		text = no.appendNode(text, n.Left, n.Op, false)
		text = no.appendNode(append(text, no.operators[n.Op]...), n.Right, n.Op, true)
	}
	if bracketed {
		text = append(text, ')')
	}
	return text
}

func (no *Notation) appendValue(text []byte, value exact.Number) []byte {
	if value.Sign() < 0 {
		return value.Neg().Append(append(text, no.minus...))
	}
	return value.Append(text)
}

// Brackets counts the pairs of brackets that the operands of op need, from how tightly each holds together.
func Brackets(left Binding, op Op, right Binding) (pairs int) {
	if left < op.Binding() {
		pairs++
	}
	// a + (b + c) keeps its brackets: without them the steps would be others.
	if right <= op.Binding() {
		pairs++
	}
	return pairs
}

func needsBrackets(op Op, operand *Node, onRight bool) bool {
	switch {
	case operand.Op == Neg:
		return onRight
	case operand.Op == Leaf:
		// Beside × or ÷, the bar of a fraction would read as one more division.
		return operand.Value.Sign() < 0 || !operand.Value.IsInt() && op.Binding() > Add.Binding()
	case onRight:
		return Brackets(Leaf.Binding(), op, operand.Op.Binding()) > 0
	}
	return Brackets(operand.Op.Binding(), op, Leaf.Binding()) > 0
}
