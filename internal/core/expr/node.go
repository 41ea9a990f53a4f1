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
	return new(Node).combine(left, op, right)
}

func (n *Node) combine(left *Node, op Op, right *Node) *Node {
	value, defined := op.Apply(left.Value, right.Value)
	n.Op, n.Undefined, n.Left, n.Right, n.Value = op, !defined || left.Undefined || right.Undefined, left, right, value
	return n
}

// Block is room for new nodes, so that a whole tree takes one allocation. Once it is used up, each node takes its own.
type Block []Node

// Number is [Number] in the block.
func (b *Block) Number(value exact.Number) *Node {
	n := b.next()
	n.Op, n.Value = Leaf, value
	return n
}

// Combine is [Combine] in the block.
func (b *Block) Combine(left *Node, op Op, right *Node) *Node {
	return b.next().combine(left, op, right)
}

func (b *Block) next() *Node {
	if len(*b) == 0 {
		return new(Node)
	}
	n := &(*b)[0]
	*b = (*b)[1:]
	return n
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
