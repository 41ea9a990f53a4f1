package search

import (
	"sync"
	"sync/atomic"
)

// tableName names a table within one hand.
type tableName struct {
	cards cardSet
	needs bool
}

// leaves counts the numbers that go into the table: its cards and, if it holds needs, the target.
func (n tableName) leaves() int {
	if n.needs {
		return n.cards.size() + 1
	}
	return n.cards.size()
}

// part is some cards of the hand with one of their tables.
type part struct {
	cards cardSet
	*table
}

// shelf keeps the tables of a search under one set of rules.
type shelf struct {
	tables   []atomic.Pointer[table] // those of makes at twice the cardSet, and those of needs after each
	building []sync.Mutex            // likewise, but only if the search may use threads
}

func (n tableName) place() int {
	if n.needs {
		return 2*int(n.cards) + 1
	}
	return 2 * int(n.cards)
}

// makes returns the values that the cards can make, using each once.
func (s *searcher) makes(cards cardSet) *table { return s.table(tableName{cards, false}) }

// needs returns the results of a step that the cards, each used once, can turn into the target.
func (s *searcher) needs(cards cardSet) *table { return s.table(tableName{cards, true}) }

func (s *searcher) made(cards cardSet) part { return part{cards, s.makes(cards)} }

// table returns a table that is kept for the rest of the search. The first thread that asks for it builds it.
func (s *searcher) table(name tableName) *table {
	name.cards = s.canonical(name.cards)
	slot := &s.tables[name.place()]
	if t := slot.Load(); t != nil {
		return t
	}
	if s.building != nil {
		return s.tableInTurn(name)
	}
	t := s.loadOrBuild(name)
	slot.Store(t)
	return t
}

func (s *searcher) tableInTurn(name tableName) *table {
	// Building waits only for tables of fewer cards or, from needs, for makes, so it cannot deadlock.
	s.building[name.place()].Lock()
	defer s.building[name.place()].Unlock()
	slot := &s.tables[name.place()]
	if slot.Load() == nil {
		slot.Store(s.loadOrBuild(name))
	}
	return slot.Load()
}

func (s *searcher) loadOrBuild(name tableName) *table {
	key := s.keyFor(name)
	if key != 0 {
		if t := s.workspace.lookUp(key); t != nil {
			return t
		}
	}
	b := &s.scratch.forKept
	if !s.build(b, name) {
		return noValues
	}
	// The copy takes over the big values, which are charged for already.
	bytes := tableBytes(len(b.values), indexSlots(len(b.values)))
	if !s.charge(bytes) {
		return noValues
	}
	t := b.compactCopy()
	t.bytes = bytes + b.extra
	b.bytes, b.extra, b.bigs = b.bytes-b.extra, 0, nil
	if t.isShared = key != 0; t.isShared {
		s.workspace.keep(key, t)
	}
	return t
}

// lentLeaves is the least size of table that is too large to keep. Eleven cards have 462 of these, which would take 4 GiB.
const lentLeaves = 6

// scratch is the memory that one thread builds in.
type scratch struct {
	forKept builder
	lent    [2]builder // for the largest part of a partition, and for any other that is as large
}

// borrow returns a table. A large one is built in b and lasts only until b is used for another.
func (s *searcher) borrow(name tableName, b *builder) part {
	if name.leaves() < lentLeaves {
		return part{name.cards, s.table(name)}
	}
	canonical := tableName{s.canonical(name.cards), name.needs}
	if t := s.tables[canonical.place()].Load(); t != nil {
		return part{name.cards, t}
	}
	if !b.isLent || b.name != canonical || b.rules != s.rules {
		if !s.build(b, canonical) {
			return part{name.cards, noValues}
		}
		b.prepare()
		b.name, b.isLent = canonical, true
	}
	return part{name.cards, &b.table}
}

// drop forgets the tables of makes, of needs or of both. No other thread may be at work.
func (s *searcher) drop(makes, needs bool) {
	for place := range s.tables {
		if isNeeds := place%2 == 1; isNeeds && !needs || !isNeeds && !makes {
			continue
		}
		if t := s.tables[place].Swap(nil); t != nil && !t.isShared {
			s.refund(t.bytes)
		}
	}
}
