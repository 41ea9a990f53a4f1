package textbook

// Exhaustive tries every order of four cards and every choice of operators in two shapes:
//
//	((a ∘ b) ∘ c) ∘ d     and     (a ∘ b) ∘ (c ∘ d)
//
// Four numbers can be bracketed in five ways, so why are two shapes enough? The other three,
//
//	(a ∘ (b ∘ c)) ∘ d     a ∘ ((b ∘ c) ∘ d)     a ∘ (b ∘ (c ∘ d))
//
// also start with one pair and bring in one card at a time, only sometimes from the left.
// Swapping the sides of an operation turns each into the first shape. For + and × a swap changes
// nothing, but for − and ÷ it does, so ∘ must include the reversed y − x and y ÷ x as well.
// Without them 8 ÷ (3 − 8 ÷ 3) is never tried, and 3 3 8 8 looks unsolvable.
//
// It returns nil if there is no solution.
func (s *Search) Exhaustive(cards [4]Number) Number {
	for _, order := range orders(cards) {
		if s.stop() {
			return nil
		}
		s.tell(Order, 1, nil, order[:])
		for _, candidate := range s.candidates(order[0], order[1], order[2], order[3]) {
			s.tell(Candidate, 2, candidate, nil)
			if s.isTarget(candidate) {
				s.tell(Found, 2, candidate, nil)
				return candidate
			}
		}
		s.tell(Return, 1, nil, cards[:])
	}
	return nil
}

// candidates lists what both shapes make from the cards in this order.
func (s *Search) candidates(a, b, c, d Number) (all []Number) {
	for _, ab := range s.combinations(a, b) {
		for _, abc := range s.combinations(ab, c) {
			all = append(all, s.combinations(abc, d)...)
		}
		for _, cd := range s.combinations(c, d) {
			all = append(all, s.combinations(ab, cd)...)
		}
	}
	return all
}

// orders lists the 24 orders of four cards.
func orders(cards [4]Number) (all [][4]Number) {
	for a := range 4 {
		for b := range 4 {
			for c := range 4 {
				if a != b && a != c && b != c {
					d := 6 - a - b - c // the places 0, 1, 2 and 3 add up to 6
					all = append(all, [4]Number{cards[a], cards[b], cards[c], cards[d]})
				}
			}
		}
	}
	return all
}
