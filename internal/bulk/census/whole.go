package census

import (
	"math/big"
	"slices"
)

// The jobs that suit a wholeCounter.
const (
	fewestTargets = 8 // below this, asking the solver about each is as quick
	largestTarget = 1 << 14
	largestHand   = 6
	largestCard   = 400    // so that no value of six cards passes 2⁵³, and floats hold them exactly
	mostTables    = 12_000 // of the largest size; some 100 MiB
)

// suitsWholeCounter reports whether the job is like Countdown: small whole numbers and many targets.
func (j Job) suitsWholeCounter() bool {
	return j.Rules.Whole && j.Rules.Ops == "" && j.Size <= largestHand &&
		len(j.Targets) >= fewestTargets && j.Targets[0] >= 1 && j.Targets[len(j.Targets)-1] <= largestTarget &&
		j.Deck[0].Value >= 1 && j.Deck[len(j.Deck)-1].Value <= largestCard &&
		j.Deck.CountHands(j.Size-1).Cmp(big.NewInt(mostTables)) <= 0
}

// wholeCounter finds all the targets that a hand makes in one go, working forwards in machine integers.
// Hands overlap, so it lists the values of each smaller set of cards only once.
type wholeCounter struct {
	Job
	highest int64
	tables  map[cardsKey]*table
	made    []bool // by value, for the hand in progress; the last takes whatever is too large
	summed  bitset // more of the same, which sums and differences make
	scratch []int64
	sorter  sorter
}

// table lists, in ascending order, what some cards make. If cards may be left out, it omits the low values
// that fewer of them make too, since no solution with the fewest cards has such a step.
type table struct {
	values []int64
	low    bitset // the values up to twice the highest target, with those omitted
	// For up to half a hand, the values whose last step is + or −, and those where it is × or ÷. A lone card is both.
	sums, products []int64
}

// cardsKey is a sorted set of cards, padded with zeros.
type cardsKey [largestHand]int16

func newWholeCounter(job Job) *wholeCounter {
	highest := job.Targets[len(job.Targets)-1]
	return &wholeCounter{Job: job, highest: int64(highest), tables: map[cardsKey]*table{}, made: make([]bool, highest+2), summed: make(bitset, highest/64+1)}
}

func (c *wholeCounter) solveEach(rows []Row) {
	for _, row := range rows {
		var hand cardsKey
		for i, card := range row.Cards {
			hand[i] = int16(card)
		}
		c.eachSplit(hand, c.mark)
		for i, target := range c.Targets {
			row.Solvable[i] = c.made[target] || c.summed.has(target)
		}
		clear(c.summed)
		clear(c.made)
	}
}

func (k cardsKey) size() int {
	if size := slices.Index(k[:], 0); size >= 0 {
		return size
	}
	return len(k)
}

// eachSplit visits the tables of each way to split the cards in two, the fewer cards first.
func (c *wholeCounter) eachSplit(cards cardsKey, visit func(small, large *table)) {
	size := cards.size()
splits:
	// The first card is always on one side, and of equal cards that side takes the earliest.
	for mask := 1; mask < 1<<size-1; mask += 2 {
		var sides [2]cardsKey
		var sizes [2]int
		for i, card := range cards[:size] {
			side := mask >> i & 1
			if i > 0 && card == cards[i-1] && side > mask>>(i-1)&1 {
				continue splits
			}
			sides[side][sizes[side]] = card
			sizes[side]++
		}
		if sizes[0] > sizes[1] {
			sides[0], sides[1] = sides[1], sides[0]
		}
		visit(c.table(sides[0]), c.table(sides[1]))
	}
}

func (c *wholeCounter) table(cards cardsKey) *table {
	if t := c.tables[cards]; t != nil {
		return t
	}
	t := &table{low: make(bitset, 2*len(c.summed)+1)}
	c.tables[cards] = t
	if cards.size() == 1 {
		t.values = []int64{int64(cards[0])}
		t.sums, t.products = t.values, t.values
		t.low.addAscending(t.values)
		return t
	}
	var splits [][2]*table
	c.eachSplit(cards, func(small, large *table) { splits = append(splits, [2]*table{small, large}) })
	for i := 0; i < len(splits) && c.Rules.Subset; i++ {
		t.low.addSet(splits[i][0].low)
		t.low.addSet(splits[i][1].low)
	}
	values := c.scratch[:0]
	for _, split := range splits {
		values = appendSums(values, split[0].products, split[1].values)
	}
	sums := len(values)
	for _, split := range splits {
		values = appendProducts(values, split[0].values, split[1].values)
	}
	if 2*cards.size() <= c.Size {
		t.sums, t.products = c.sorter.distinct(slices.Clone(values[:sums]), t.low), c.sorter.distinct(slices.Clone(values[sums:]), t.low)
	}
	c.scratch, t.values = values, c.sorter.distinct(values, t.low)
	t.low.addAscending(t.values)
	return t
}

func appendSums(results, as, bs []int64) []int64 {
	for _, a := range as {
		for _, b := range bs {
			results = append(results, a+b, max(a-b, b-a))
		}
	}
	return results
}

func appendProducts(results, as, bs []int64) []int64 {
	for _, a := range as {
		for _, b := range bs {
			results = append(results, a*b)
			if low, high := min(a, b), max(a, b); low > 0 {
				if quotient := int64(float64(high) / float64(low)); quotient*low == high {
					results = append(results, quotient)
				}
			}
		}
	}
	return results
}

// mark notes the targets that one last step makes from a value of each table.
//
// Adding or subtracting a sum of the small side can be done a term at a time instead, which another
// split covers, and so can multiplying or dividing by a product. So those are skipped.
// The large side is sorted, so each operation visits only the stretch of it that can give a target.
func (c *wholeCounter) mark(small, large *table) {
	if c.Rules.Subset {
		c.summed.addSet(small.low)
		c.summed.addSet(large.low)
	}
	c.markSums(small.products, large)
	c.markProducts(small.sums, large.values)
	lowest, tooLarge := int64(c.Targets[0]), c.highest+1
	for _, a := range small.values {
		for _, b := range large.values {
			if b*lowest > a {
				break
			}
			if b > 0 && a%b == 0 {
				c.made[min(a/b, tooLarge)] = true
			}
		}
	}
}

func (c *wholeCounter) markSums(as []int64, large *table) {
	made, lowest, highest, bs := c.made, int64(c.Targets[0]), c.highest, large.values
	for _, a := range as {
		last := a + highest
		if a <= highest {
			c.summed.addShifted(large.low, a)
			last = a - lowest // only a − b is left
		}
		for len(bs) > 0 && bs[0] < a-highest {
			bs = bs[1:]
		}
		for _, b := range bs {
			if b > last {
				break
			}
			made[max(a-b, b-a)] = true
		}
	}
}

func (c *wholeCounter) markProducts(as, bs []int64) {
	made, lowest, highest := c.made, int64(c.Targets[0]), c.highest
	for _, a := range as {
		if a == 0 || a == 1 && c.Rules.Subset {
			continue
		}
		for _, b := range bs {
			if a*b > highest {
				break
			}
			made[a*b] = true
		}
		first, _ := slices.BinarySearch(bs, a*lowest)
		inverse := 1 / float64(a)
		for _, b := range bs[first:] {
			if b > a*highest {
				break
			}
			// Rounding gives the true quotient whenever there is one, far faster than dividing.
			quotient := int64(float64(b)*inverse + 0.5)
			if quotient*a != b {
				quotient = 0 // which is no target; a choice here costs less than a branch
			}
			made[quotient] = true
		}
	}
}
