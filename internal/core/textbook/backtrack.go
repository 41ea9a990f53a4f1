package textbook

import "slices"

// Backtrack makes the same choices as Recursive, but on one hand that it changes in place:
// make a move, go on, and at a dead end take the move back.
//
// It returns the moves that win, in order, or nil if there is no solution.
func (s *Search) Backtrack(cards []Number) []Number {
	b := board{hand: cards}
	if !s.backtrack(&b) {
		return nil
	}
	return b.moves
}

// board is all that the search changes. A call that fails must leave it as it found it.
type board struct {
	hand  []Number
	moves []Number
}

func (s *Search) backtrack(b *board) bool {
	depth := len(b.moves)
	if len(b.hand) == 1 && s.isTarget(b.hand[0]) {
		s.tell(Found, depth, b.hand[0], b.hand)
		return true
	}
	for i := range b.hand {
		for j := i + 1; j < len(b.hand); j++ {
			x, y := b.hand[i], b.hand[j]
			for _, result := range s.combinations(x, y) {
				b.move(i, j, result)
				s.tell(Move, depth+1, result, b.hand)
				if won := s.backtrack(b); won || s.stop() {
					return won
				}
				b.undo(i, j, x, y)
				s.tell(Undo, depth+1, result, b.hand)
			}
		}
	}
	s.tell(DeadEnd, depth, nil, b.hand)
	return false
}

// move puts result in place of the number at i, and removes the one at j.
func (b *board) move(i, j int, result Number) {
	b.hand[i] = result
	b.hand = slices.Delete(b.hand, j, j+1)
	b.moves = append(b.moves, result)
}

// undo is move run backwards: x and y return to where they were.
func (b *board) undo(i, j int, x, y Number) {
	b.moves = b.moves[:len(b.moves)-1]
	b.hand = slices.Insert(b.hand, j, y)
	b.hand[i] = x
}
