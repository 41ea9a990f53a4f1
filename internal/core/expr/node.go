// Package expr holds arithmetic expressions as trees that know their values, and prints them.
package expr

import (
	"iter"

	"github.com/make24/make24/internal/core/exact"
)

// Node is an immutable expression. Trees may share nodes.
type Node struct {
	Op          Op
	Undefined   bool // it divides by zero somewhere, so Value means nothing
	Left, Right *Node
	Value       exact.Number
}

// Number returns the expression that is just value.
func Number(value exact.Number) *Node { return &Node{Op: Leaf, Value: value} }

// Card returns the expression that is just one card.
func Card(card int) *Node { return Number(exact.Int(int64(card))) }

// Combine returns left op right.
func Combine(left *Node, op Op, right *Node) *Node {
	value, defined := op.Apply(left.Value, right.Value)
	undefined := !defined || left.Undefined || right.Undefined
	return &Node{Op: op, Undefined: undefined, Left: left, Right: right, Value: value}
}

// Negate returns operand behind a leading minus.
func Negate(operand *Node) *Node {
	return &Node{Op: Neg, Undefined: operand.Undefined, Left: operand, Value: operand.Value.Neg()}
}

// Steps yields each operation in the order a person works them out: operands first, left to right.
func (n *Node) Steps() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		n.walk(func(node *Node) bool { return node.Op == Leaf || yield(node) })
	}
}

// Leaves yields the numbers from left to right.
func (n *Node) Leaves() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		n.walk(func(node *Node) bool { return node.Op != Leaf || yield(node) })
	}
}

func (n *Node) walk(visit func(*Node) bool) bool {
	return n == nil || n.Left.walk(visit) && n.Right.walk(visit) && visit(n)
}

// FindStep returns the first step that matches, or nil.
func (n *Node) FindStep(matches func(*Node) bool) *Node {
	for step := range n.Steps() {
		if matches(step) {
			return step
		}
	}
	return nil
}
