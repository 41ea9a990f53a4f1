package textbook

import "slices"

// Recursive replaces two numbers by their sum, difference, product or quotient, and then
// solves the smaller hand in the same way: four numbers become three, then two, then one.
// Each call gets a new hand of its own, so a call that fails has nothing to clean up.
//
// Depth is the number of moves made so far. It returns nil if there is no solution.
func (s *Search) Recursive(hand []Number, depth int) Number {
	// The base case: with one number left there is no choice to make.
	if len(hand) == 1 && s.isTarget(hand[0]) {
		s.tell(Found, depth, hand[0], hand)
		return hand[0]
	}
	for i := range hand {
		for j := i + 1; j < len(hand); j++ {
			for _, result := range s.combinations(hand[i], hand[j]) {
				smaller := replacePair(hand, i, j, result)
				s.tell(Move, depth+1, result, smaller)
				if answer := s.Recursive(smaller, depth+1); answer != nil || s.stop() {
					return answer
				}
				s.tell(Return, depth+1, result, hand)
			}
		}
	}
	// Either the one number left is not the target, or every move has failed.
	s.tell(DeadEnd, depth, nil, hand)
	return nil
}

// replacePair returns a new hand with result in place of the number at i, and without the one at j.
func replacePair(hand []Number, i, j int, result Number) []Number {
	smaller := slices.Clone(hand)
	smaller[i] = result
	return slices.Delete(smaller, j, j+1)
}
