package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/make24/make24/internal/core/exact"
)

// Estimates of memory use, each with the entry's share of its indexes.
const (
	bytesPerTable    = 256
	bytesPerValue    = 64
	bytesPerBigValue = 224 // on top of bytesPerValue
	bytesPerForm     = 96
	bytesPerRatio    = 96
	bytesPerMember   = 320
)

// table is a set of exact values: those some cards make, or those they need.
type table struct {
	values []exact.Number
	zero   int // the index of 0, or -1
	sieve  sieve
	bytes  int
	forms  [][]form // by index, filled on demand and only by the caller's goroutine
}

// noValues stands in for a table whose building was stopped.
var noValues = &table{zero: -1}

func newTable(values []exact.Number) *table {
	t := &table{values: values, zero: slices.IndexFunc(values, exact.Number.IsZero), sieve: newSieve(values)}
	t.bytes = bytesPerTable + bytesPerValue*len(values)
	for _, value := range values {
		if _, _, fits := value.Parts(); !fits {
			t.bytes += bytesPerBigValue
		}
	}
	return t
}

// tableSlot holds one table of a search, built by the first thread that asks for it.
type tableSlot struct {
	building sync.Mutex
	table    atomic.Pointer[table]
}

// makes returns the values that the cards can make, using each once.
func (s *searcher) makes(cards cardSet) *table { return s.table(cards, false) }

// needs returns the results of a step that the cards, each used once, can turn into the target.
func (s *searcher) needs(cards cardSet) *table { return s.table(cards, true) }

func (s *searcher) table(cards cardSet, needs bool) *table {
	index := int(s.canonical(cards))
	if needs {
		index += len(s.slots) / 2
	}
	slot := &s.slots[index]
	if t := slot.table.Load(); t != nil {
		return t
	}
	if s.mayUseThreads() {
		// Building waits only for tables of fewer cards or, from needs, for makes, so it cannot deadlock.
		slot.building.Lock()
		defer slot.building.Unlock()
	}
	t := slot.table.Load()
	if t == nil {
		t = s.loadOrBuild(cards, needs)
		slot.table.Store(t)
	}
	return t
}

func (s *searcher) loadOrBuild(cards cardSet, needs bool) *table {
	key, shareable := s.keyFor(cards, needs)
	if shareable {
		if t := s.workspace.lookUp(key); t != nil {
			return t
		}
	}
	set, _ := s.workspace.sets.Get().(*valueSet)
	if set == nil {
		set = new(valueSet)
	}
	defer s.workspace.sets.Put(set)
	set.reset()
	if needs {
		s.collectNeeds(set, cards)
	} else {
		s.collectMakes(set, cards)
	}
	if !s.budget.ok() {
		return noValues
	}
	t := newTable(slices.Clone(set.values))
	s.charge(t.bytes)
	if shareable {
		s.workspace.keep(key, t)
	}
	return t
}

func (s *searcher) keyFor(cards cardSet, needs bool) (key tableKey, shareable bool) {
	key.needs, key.rules = needs, s.rules
	if needs {
		key.leaves[0], key.count = int32(s.target), 1
	}
	if int(key.count)+cards.size() > sharedLeaves {
		return key, false
	}
	for ; cards != 0; cards &= cards - 1 {
		key.leaves[key.count] = int32(s.cards[cards.lowest()])
		key.count++
	}
	return key, true
}

func (s *searcher) collectMakes(set *valueSet, cards cardSet) {
	if cards.size() == 1 {
		set.add(exact.Int(int64(s.cards[cards.lowest()])))
	}
	for small, large := range s.splits(cards) {
		s.collect(set, s.makes(large), s.makes(small), move.apply)
	}
}

func (s *searcher) collectNeeds(set *valueSet, cards cardSet) {
	if target := exact.Int(int64(s.target)); cards == 0 && s.rules.allows(target) {
		set.add(target)
	}
	for next := range s.parts(cards) {
		s.collect(set, s.needs(cards&^next), s.makes(next), move.undo)
	}
}

// workPerExactPair is the cost of all moves on a pair in exact arithmetic, in the units of spend.
const workPerExactPair = 64

// collect adds what each move gives for each pair of values, where the rules allow it.
func (s *searcher) collect(set *valueSet, as, bs *table, result func(move, exact.Number, exact.Number) (exact.Number, bool)) {
	for _, b := range bs.values {
		for _, a := range as.values {
			if !s.spend(workPerExactPair) {
				return
			}
			for _, m := range moves {
				if !s.rules.ops.Has(m.op) {
					continue
				}
				if value, defined := result(m, a, b); defined && s.rules.allows(value) {
					set.add(value)
				}
			}
		}
	}
}
