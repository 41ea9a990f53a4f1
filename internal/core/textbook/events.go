package textbook

import "time"

// Kind is a kind of event. Its text appears in JSON.
type Kind string

// A Move or an Order opens a branch of the search. A Return or an Undo at the same depth
// closes it as a failure. The branches still open at Found are the winning path.
const (
	Move      Kind = "move"      // two numbers were combined, leaving Hand
	Order     Kind = "order"     // the cards were put in the order of Hand
	Candidate Kind = "candidate" // a whole expression was tried
	DeadEnd   Kind = "dead_end"  // nothing can be done with Hand
	Return    Kind = "return"    // the branch failed, and its hand is simply dropped
	Undo      Kind = "undo"      // the branch failed, and its move was taken back, restoring Hand
	Found     Kind = "found"     // Number is the target
)

// Event is one thing that a solver did.
type Event struct {
	Kind   Kind
	Depth  int      // how many branches deep it happened, counting one that it opens or closes
	Number Number   // the result of the move, or the candidate
	Hand   []Number // the solver's own: it may change once the watcher returns
}

// tell reports an event, and counts the position if it is a new one.
func (s *Search) tell(kind Kind, depth int, n Number, hand []Number) {
	if kind == Move || kind == Candidate {
		s.Positions++
	}
	if s.Watch != nil && !s.Stopped {
		s.Watch(Event{kind, depth, n, hand})
	}
}

// stop reports whether the search has been told to end, or has run out of time.
// It looks at the clock, because in a browser no timer fires while a search keeps the thread busy.
func (s *Search) stop() bool {
	isLate := !s.Deadline.IsZero() && time.Until(s.Deadline) <= 0
	s.Stopped = s.Stopped || isLate || s.Context.Err() != nil
	return s.Stopped
}
