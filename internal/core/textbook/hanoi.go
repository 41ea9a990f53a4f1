package textbook

// Peg is one of the three pegs of the Tower of Hanoi.
type Peg int

// Hanoi solves the Tower of Hanoi: move a tower to another peg, one disc at a time, and never a disc onto a smaller one.
// It is the plainest recursion there is, with no choices and no dead ends.
type Hanoi struct {
	Pegs  [3][]int // the sizes of the discs on each, from the bottom up
	Watch func(HanoiEvent)
}

// HanoiEvent is the start of a call that moves Discs discs, or the moment when it has lifted the largest of them across.
type HanoiEvent struct {
	IsLift   bool
	Discs    int
	From, To Peg
}

// Move moves the top discs, at least one, from one peg to another.
func (h *Hanoi) Move(discs int, from, to, spare Peg) {
	h.tell(false, discs, from, to)
	// The base case: a tower of one disc can simply be lifted.
	if discs == 1 {
		h.lift(from, to)
		return
	}
	h.Move(discs-1, from, spare, to)
	h.lift(from, to)
	h.Move(discs-1, spare, to, from)
}

func (h *Hanoi) lift(from, to Peg) {
	top := len(h.Pegs[from]) - 1
	disc := h.Pegs[from][top]
	h.Pegs[from], h.Pegs[to] = h.Pegs[from][:top], append(h.Pegs[to], disc)
	h.tell(true, disc, from, to)
}

func (h *Hanoi) tell(isLift bool, discs int, from, to Peg) {
	if h.Watch != nil {
		h.Watch(HanoiEvent{isLift, discs, from, to})
	}
}
