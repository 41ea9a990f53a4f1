package judge

import (
	"slices"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
)

// pool holds the cards and earlier results that an answer has not used yet.
type pool struct {
	items []item
	spare []exact.Number // numbers that were used without being in the pool
}

// item is a number as the answer calls it, and the expression behind it.
// The two disagree only after a wrong step.
type item struct {
	called exact.Number
	tree   *expr.Node
}

func newPool(cards []int) *pool {
	items := make([]item, len(cards))
	for i, card := range cards {
		items[i].called = exact.Int(int64(card))
	}
	return &pool{items: items}
}

func (p *pool) clone() *pool { return &pool{items: slices.Clone(p.items)} }

// find returns the index of value, preferring the latest result to a card, or -1.
func (p *pool) find(value exact.Number) int {
	for i, it := range slices.Backward(p.items) {
		if it.called.Equal(value) {
			return i
		}
	}
	return -1
}

// take removes value from the pool and reports whether it was there. The tree is nil for a card.
func (p *pool) take(value exact.Number) (*expr.Node, bool) {
	i := p.find(value)
	if i < 0 {
		return nil, false
	}
	tree := p.items[i].tree
	p.items = slices.Delete(p.items, i, i+1)
	return tree, true
}

// bind takes the numbers of a typed tree from the pool, and returns it with each earlier result written out.
func (p *pool) bind(typed *expr.Node) *expr.Node {
	switch {
	case typed.Op == expr.Leaf:
		return p.bindNumber(typed)
	case typed.Op != expr.Neg:
		left := p.bind(typed.Left)
		if right := p.bind(typed.Right); left != typed.Left || right != typed.Right {
			return expr.Combine(left, typed.Op, right)
		}
		return typed
	case typed.Left.Op == expr.Leaf && (p.find(typed.Value) >= 0 || p.find(typed.Left.Value) < 0):
		// −6 is a number of its own, unless only a 6 is there to negate.
		return p.bindNumber(expr.Number(typed.Value))
	}
	return expr.Negate(p.bind(typed.Left))
}

func (p *pool) bindNumber(leaf *expr.Node) *expr.Node {
	tree, found := p.take(leaf.Value)
	if !found {
		p.spare = append(p.spare, leaf.Value)
	}
	if tree == nil {
		return leaf
	}
	return tree
}

func (p *pool) leftOver() (cards, results []exact.Number) {
	for _, it := range p.items {
		if it.tree == nil {
			cards = append(cards, it.called)
		} else {
			results = append(results, it.called)
		}
	}
	return cards, results
}

// results returns the expressions behind the results that are left.
func (p *pool) results() (trees []*expr.Node) {
	for _, it := range p.items {
		if it.tree != nil {
			trees = append(trees, it.tree)
		}
	}
	return trees
}
