package deck

import "math"

// This file rules out most unsolvable hands of four, whatever their rules, several times faster than a screen can.
//
// Between magnitudes there are five steps: x+y, |x−y|, xy, x÷y and y÷x. What undoes one is again one of the five, so
// the target is just a fifth number. Every solution that uses all the cards then has one shape: two of the five
// numbers make a value, and a step between that and a third makes a value of the last two. Only multiplying by 0
// cannot be undone, so puzzles with a 0 among their numbers are not judged here.
//
// Numerators and denominators are integers below 2⁵³, which a float64 holds exactly. Each value is one correctly
// rounded division of them, so equal fractions give the same float.

// largestReach keeps a target times two cards below 2⁵³.
const largestReach = 1 << 52 / LargestTaskCard / LargestTaskCard

// isOutOfReach is true only if no expression of all these cards, which a screen can decide, gives the target.
func isOutOfReach(sorted []int, target int) bool {
	goal := math.Abs(float64(target))
	if len(sorted) != HandSize || sorted[0] == 0 || goal == 0 || goal > largestReach {
		return false
	}
	numbers := [...]float64{float64(sorted[0]), float64(sorted[1]), float64(sorted[2]), float64(sorted[3]), goal}
	var wanted pairValues
	for last := 3; last < len(numbers); last++ { // of two pairs, the one with the later number, so that each shape is tried once
		for other := range last {
			wanted.set(numbers[other], numbers[last])
			for second := range last {
				for first := range second {
					const sumOfPlaces = 0 + 1 + 2 + 3 + 4
					if first != other && second != other && wanted.isMade(numbers[first], numbers[second], numbers[sumOfPlaces-first-second-other-last]) {
						return false
					}
				}
			}
		}
	}
	return true
}

// pairValues holds the five values that two numbers make.
type pairValues struct {
	values [5]float64
	marks  [512]bool // by the slot of each value, which spares nearly all comparisons
}

func slot(value float64) uint64 { return math.Float64bits(value) * 0x9e3779b97f4a7c15 >> (64 - 9) }

func (p *pairValues) set(x, y float64) {
	for _, value := range &p.values {
		p.marks[slot(value)] = false
	}
	p.values[0], p.values[1], p.values[2], p.values[3], p.values[4] = x+y, math.Abs(x-y), x*y, x/y, y/x
	for _, value := range &p.values {
		p.marks[slot(value)] = true
	}
}

func (p *pairValues) has(value float64) bool {
	return p.marks[slot(value)] && (value == p.values[0] || value == p.values[1] || value == p.values[2] || value == p.values[3] || value == p.values[4])
}

// isMade reports whether a step between x and y, and then one with z, makes one of the values.
func (p *pairValues) isMade(x, y, z float64) bool {
	return p.isMadeOfInteger(x+y, z) || p.isMadeOfInteger(math.Abs(x-y), z) || p.isMadeOfInteger(x*y, z) ||
		p.isMadeOfFraction(x, y, z) || p.isMadeOfFraction(y, x, z)
}

func (p *pairValues) isMadeOfInteger(n, z float64) bool {
	return p.has(n+z) || p.has(math.Abs(n-z)) || p.has(n*z) || p.has(n/z) || p.has(z/n)
}

func (p *pairValues) isMadeOfFraction(num, den, z float64) bool {
	scaled := z * den
	return p.has((num+scaled)/den) || p.has(math.Abs(num-scaled)/den) || p.has(num*z/den) || p.has(num/scaled) || p.has(scaled/num)
}
