package search

import (
	"context"
	"slices"
	"sync"

	"github.com/make24/make24/internal/core/expr"
)

const (
	// sharedLeaves is the most numbers, cards and target together, in a table kept for later hands.
	sharedLeaves = 4
	// sharedBytes is the size at which the kept tables are dropped.
	sharedBytes = 24 << 20
)

// Workspace runs one search at a time. It keeps small tables and its buffers from one
// search to the next, which saves time and never changes a result. The zero value is ready.
type Workspace struct {
	mu     sync.Mutex // guards tables and bytes from the threads of one search
	tables map[tableKey]*table
	bytes  int
	sets   sync.Pool // of *valueSet
	run    run
}

// tableKey names a table by what it depends on, not by where its cards lie in one hand.
type tableKey struct {
	leaves [sharedLeaves]int32 // the target first, in a table of needs
	count  uint8
	needs  bool
	rules  stepRules
}

// run is the state of one search.
type run struct {
	workspace  *Workspace
	cards      []int // ascending
	duplicates cardSet
	target     int
	subset     bool
	rules      stepRules
	freeRules  stepRules // of the usual game, which forbids no step
	budget     budget
	families   families
	entries    []entry
	listed     ratioSet
	searchers  [3]searcher // by the problem's rules, by the free rules, and in whole numbers
}

// searcher is one thread's view of a run under one set of rules.
type searcher struct {
	*run
	rules    stepRules
	slots    []tableSlot // indexed by cardSet: the tables of makes, then of needs
	unpolled int         // work done since the budget was last polled
	isWorker bool        // it runs beside the caller's goroutine
}

func (w *Workspace) start(ctx context.Context, p Problem, limits Limits) *run {
	if w.tables == nil || w.bytes > sharedBytes {
		w.tables, w.bytes = map[tableKey]*table{}, 0
	}
	w.Release()
	r := &w.run
	r.workspace, r.target, r.rules = w, p.Target, rulesFor(p)
	r.subset, r.freeRules = p.Subset, rulesFor(Problem{Cards: p.Cards, Target: p.Target, Ops: expr.AllOps})
	r.cards = append(r.cards[:0], p.Cards...)
	slices.Sort(r.cards)
	r.duplicates = duplicatesIn(r.cards)
	r.budget.start(ctx, limits)
	return r
}

// Release lets go of the large tables of the last search.
func (w *Workspace) Release() {
	w.run.families.reset()
	w.run.families.offered = 0
	w.run.listed.reset()
	for i := range w.run.searchers {
		s := &w.run.searchers[i]
		clear(s.slots)
		s.slots = s.slots[:0]
	}
}

func (r *run) searcher(rules stepRules) *searcher {
	s := &r.searchers[2]
	switch rules {
	case r.rules:
		s = &r.searchers[0]
	case r.freeRules:
		s = &r.searchers[1]
	}
	if len(s.slots) == 0 {
		count := 2 << len(r.cards)
		*s = searcher{run: r, rules: rules, slots: slices.Grow(s.slots, count)[:count]}
	}
	return s
}

func (w *Workspace) lookUp(key tableKey) *table {
	if w.run.mayUseThreads() {
		w.mu.Lock()
		defer w.mu.Unlock()
	}
	return w.tables[key]
}

func (w *Workspace) keep(key tableKey, t *table) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tables[key] = t
	w.bytes += t.bytes
}
