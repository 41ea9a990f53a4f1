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
	tables  map[cardsKey][]int64 // ascending
	made    []bool               // by value, for the hand in progress; the last takes whatever is too large
	scratch []int64
	sorter  sorter
}

// cardsKey is a sorted set of cards, padded with zeros.
type cardsKey [largestHand]int16

func newWholeCounter(job Job) *wholeCounter {
	highest := job.Targets[len(job.Targets)-1]
	return &wholeCounter{Job: job, highest: int64(highest), tables: map[cardsKey][]int64{}, made: make([]bool, highest+2)}
}

func (c *wholeCounter) solveEach(rows []Row) {
	for _, row := range rows {
		var hand cardsKey
		for i, card := range row.Cards {
			hand[i] = int16(card)
		}
		clear(c.made)
		c.eachSplit(hand, c.mark)
		for i, target := range c.Targets {
			row.Solvable[i] = c.made[target]
		}
	}
}

func (k cardsKey) size() int {
	if size := slices.Index(k[:], 0); size >= 0 {
		return size
	}
	return len(k)
}

// eachSplit visits the tables of each way to split the cards in two, the shorter first.
func (c *wholeCounter) eachSplit(cards cardsKey, visit func(as, bs []int64)) {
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
		as, bs := c.values(sides[0]), c.values(sides[1])
		if len(as) > len(bs) {
			as, bs = bs, as
		}
		visit(as, bs)
	}
}

// values returns what the cards make. If cards may be left out, that includes what fewer of them make.
func (c *wholeCounter) values(cards cardsKey) []int64 {
	if table, known := c.tables[cards]; known {
		return table
	}
	var pairs [][2][]int64
	c.eachSplit(cards, func(as, bs []int64) { pairs = append(pairs, [2][]int64{as, bs}) })
	values := c.scratch[:0]
	if cards.size() == 1 {
		values = append(values, int64(cards[0]))
	}
	for _, pair := range pairs {
		values = appendResults(values, pair[0], pair[1])
		if c.Rules.Subset {
			values = append(append(values, pair[0]...), pair[1]...)
		}
	}
	c.scratch = values
	c.tables[cards] = c.sorter.distinct(values)
	return c.tables[cards]
}

func appendResults(results, as, bs []int64) []int64 {
	for _, a := range as {
		for _, b := range bs {
			low, high := min(a, b), max(a, b)
			results = append(results, a+b, high-low, a*b)
			if quotient := float64(high) / float64(low); low != 0 && int64(quotient)*low == high {
				results = append(results, int64(quotient))
			}
		}
	}
	return results
}

// mark notes the targets that one operation makes from a value of each table.
// Since bs is sorted, each kind of operation visits only the stretch that can give one.
func (c *wholeCounter) mark(as, bs []int64) {
	made, highest, tooLarge := c.made, c.highest, c.highest+1
	if c.Rules.Subset {
		as = append(append(c.scratch[:0], 0), as...) // b + 0 stands for b alone
		for _, a := range as {
			made[min(a, tooLarge)] = true
		}
	}
	near := bs // from the first b that a − b can bring down to a target
	for _, a := range as {
		for len(near) > 0 && near[0] < a-highest {
			near = near[1:]
		}
		for _, b := range near {
			if b > a+highest {
				break
			}
			made[min(a+b, tooLarge)], made[max(a-b, b-a)] = true, true
		}
		if a > 0 {
			c.markProducts(a, bs)
		}
	}
}

func (c *wholeCounter) markProducts(a int64, bs []int64) {
	made, lowest, highest := c.made, int64(c.Targets[0]), c.highest
	for _, b := range bs {
		if a*b > highest && b*lowest > a {
			break
		}
		made[min(a*b, highest+1)] = true
		if b > 0 && a%b == 0 {
			made[min(a/b, highest+1)] = true
		}
	}
	first, _ := slices.BinarySearch(bs, a*lowest)
	inverse := 1 / float64(a)
	for _, b := range bs[first:] {
		if b > a*highest {
			break
		}
		// Rounding gives the true quotient whenever there is one, far faster than dividing.
		if quotient := int64(float64(b)*inverse + 0.5); quotient*a == b {
			made[quotient] = true
		}
	}
}
