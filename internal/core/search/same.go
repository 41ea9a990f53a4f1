package search

import (
	"context"
	"slices"
	"sync"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/modular"
)

// SameSolution reports whether two expressions of one value are the same solution, as [Workspace.All] tells them apart.
// It may have to solve their hand, of up to six cards, to find a chain between them.
func SameSolution(a, b *expr.Node) bool {
	others := familyKeys(b)
	return slices.ContainsFunc(familyKeys(a), func(key modular.Residue) bool {
		_, found := slices.BinarySearch(others, key)
		return found
	})
}

// familyKeys returns the sorted keys of the expression's family. The caller must not change them.
func familyKeys(n *expr.Node) []modular.Residue {
	f := formOf(n)
	plain := f.plain.key()
	if hand, isSmall := smallHandOf(n); isSmall {
		if keys := solvedHands.familiesOf(hand)[plain]; keys != nil {
			return keys
		}
	}
	trimmed := f.trimmed.key()
	return []modular.Residue{min(plain, trimmed), max(plain, trimmed)}
}

// smallHand is a hand whose solutions are sorted into families, with its target.
type smallHand struct {
	cards        [sortedCards]int // ascending
	size, target int
}

func smallHandOf(n *expr.Node) (hand smallHand, ok bool) {
	for leaf := range n.Leaves() {
		card, isCard := asCard(leaf.Value)
		if !isCard || hand.size == sortedCards {
			return hand, false
		}
		hand.cards[hand.size] = card
		hand.size++
	}
	slices.Sort(hand.cards[:hand.size])
	hand.target, ok = asCard(n.Value)
	return hand, ok
}

func asCard(value exact.Number) (int, bool) {
	num, den, fits := value.Parts()
	return int(num), fits && den == 1 && num == int64(int32(num))
}

// familyIndex gives, for the key of each ratio of a hand, all the keys of its family.
type familyIndex map[modular.Residue][]modular.Residue

// familyCache remembers the latest hands, since a contest compares many answers to each.
type familyCache struct {
	mu    sync.Mutex
	hands map[smallHand]familyIndex
	size  int // in keys
}

var solvedHands familyCache

// cachedKeys is the size at which the cache starts afresh: about a megabyte.
const cachedKeys = 1 << 14

func (c *familyCache) familiesOf(hand smallHand) familyIndex {
	c.mu.Lock()
	index := c.hands[hand]
	c.mu.Unlock()
	if index != nil {
		return index
	}
	index = hand.solve()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.hands == nil || c.size > cachedKeys {
		c.hands, c.size = map[smallHand]familyIndex{}, 0
	}
	const keysPerHand = 8 // what an entry itself weighs
	c.hands[hand] = index
	c.size += keysPerHand + len(index)
	return index
}

func (h smallHand) solve() familyIndex {
	r := new(Workspace).start(context.Background(), Problem{Cards: h.cards[:h.size], Target: h.target, Ops: expr.AllOps}, Limits{})
	r.gather(r.hand())
	index := familyIndex{}
	for _, ratios := range r.families.ratiosByRoot() {
		keys := make([]modular.Residue, len(ratios))
		for i, x := range ratios {
			keys[i] = x.key()
			index[keys[i]] = keys
		}
		slices.Sort(keys)
	}
	return index
}
