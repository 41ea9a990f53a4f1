package search

import (
	"cmp"
	"slices"
)

// partition is a way to share out the cards around the central operation.
type partition struct{ above, a, b cardSet }

// shape is the sizes of the three parts of a partition.
type shape struct {
	above, a, b int
	work        float64 // its estimated part of a whole search, from 0 to 1
}

// reach returns the most cards that either operand of the central operation may have.
// Half the hand would do; tables of three are worth having anyway, as hands share them.
func reach(size int) int { return max((size+1)/2, min(3, size-1)) }

// shapes holds the shapes for each size of hand, those with the smallest tables first.
var shapes = func() (all [MaxCards + 1][]shape) {
	for size := range all {
		all[size] = shapesFor(size)
	}
	return all
}()

func shapesFor(size int) (list []shape) {
	total := 0.0
	for b := 1; b <= reach(size); b++ {
		for a := min(b, size-b); a+b > reach(size); a-- {
			sh := shape{above: size - a - b, a: a, b: b}
			sh.work = sh.estimateWork()
			total += sh.work
			list = append(list, sh)
		}
	}
	for i := range list {
		list[i].work /= total
	}
	slices.SortStableFunc(list, func(x, y shape) int { return cmp.Compare(max(x.above+1, x.b), max(y.above+1, y.b)) })
	return list
}

// estimateWork is in proportion to the partitions of this shape times the pairs sieved for each.
func (sh shape) estimateWork() float64 {
	typicalValues := [...]float64{0, 1, 5, 45, 600, 1e4, 2e5}
	factorial := [...]float64{1, 1, 2, 6, 24, 120, 720}
	x, y, z := typicalValues[sh.above+1], typicalValues[sh.a], typicalValues[sh.b]
	work := x * y * z / max(x, y, z) / (factorial[sh.above] * factorial[sh.a] * factorial[sh.b])
	if sh.a == sh.b {
		return work / 2
	}
	return work
}

// partitions visits each way to divide the hand in the given shape.
func (s *searcher) partitions(hand cardSet, sh shape, visit func(partition) bool) bool {
	for above := range s.picks(hand, sh.above) {
		for a, b := range s.halves(hand&^above, sh.a) {
			if !visit(partition{above, a, b}) {
				return false
			}
		}
	}
	return true
}

// solutions visits every solution that uses size cards, most of them several times over.
func (s *searcher) solutions(size int, visit func(form) bool) bool {
	for hand := range s.picks(s.hand(), size) {
		if !s.solutionsOf(hand, visit) {
			return false
		}
	}
	return true
}

func (s *searcher) solutionsOf(hand cardSet, visit func(form) bool) bool {
	return s.central(hand, visit) && s.zeroProducts(hand, hand.size(), visit)
}

// anySolution is solutions in the order that is likeliest to reach one soon.
func (s *searcher) anySolution(size int, visit func(form) bool) {
	// A large hand can often make the target from a few cards and multiply the rest by zero.
	const largeHand, fewCards = 10, 4
	if size >= largeHand {
		for hand := range s.picks(s.hand(), size) {
			if !s.zeroProducts(hand, fewCards, visit) {
				return
			}
		}
	}
	s.solutions(size, visit)
}

// central visits the solutions found by matching tables around the central operation.
func (s *searcher) central(hand cardSet, visit func(form) bool) bool {
	if hand.size() == 1 {
		card := s.cards[hand.lowest()]
		return card != s.target || visit(cardForm(card))
	}
	solve := func(d partition) bool { return s.solvePartition(d, visit) }
	if hand.size() >= parallelCards {
		return s.matchingPartitions(hand, solve)
	}
	for _, sh := range shapes[hand.size()] {
		if !s.partitions(hand, sh, solve) {
			return false
		}
	}
	return true
}

func (s *searcher) solvePartition(d partition, visit func(form) bool) bool {
	return s.matches(s.needs(d.above).all(), s.makes(d.a).all(), s.makes(d.b).all(), func(m match) bool {
		return s.eachForm(d.a, d.b, m, func(f form) bool { return s.extendToTarget(f, d.above, m.goal, visit) })
	})
}
