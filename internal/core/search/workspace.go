package search

import (
	"context"
	"slices"
	"sync"

	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/modular"
)

const (
	// sharedLeaves is the most numbers, cards and target together, in a table kept for later hands.
	sharedLeaves = 4
	// sharedBytes is the size at which the kept tables are dropped, unless a quarter of the memory limit is less.
	sharedBytes = 24 << 20
)

// Workspace runs one search at a time. It keeps small tables and its buffers from one
// search to the next, which saves time and never changes a solution. The zero value is ready.
type Workspace struct {
	mu      sync.Mutex // guards tables and bytes from the threads of one search
	tables  map[tableKey]*table
	bytes   int
	stages  [MaxCards + 1][]stage
	scratch scratch
	run     run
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
	searchers  [3]searcher // by the problem's rules, by the free rules, and in whole numbers
	workers    []*scratch

	families families
	entries  []entry
	listed   map[modular.Residue]struct{} // the keys of the solutions so far, where a later one could repeat them
}

// searcher is one thread's view of a run under one set of rules.
type searcher struct {
	*run
	shelf
	rules       stepRules
	scratch     *scratch
	unpolled    int  // work done since the budget was last polled
	formsJoined int  // grows with each match that is turned into expressions
	isWorker    bool // it runs beside the caller's goroutine
}

func (w *Workspace) start(ctx context.Context, p Problem, limits Limits) *run {
	w.Release()
	if w.tables == nil || w.bytes > sharedBytes || limits.Memory > 0 && int64(w.bytes) > limits.Memory/4 {
		w.tables, w.bytes = map[tableKey]*table{}, 0
	}
	r := &w.run
	r.cards = append(r.cards[:0], p.Cards...)
	slices.Sort(r.cards)
	r.duplicates = duplicatesIn(r.cards)
	r.workspace, r.target, r.subset = w, p.Target, p.Subset
	r.rules, r.freeRules = r.rulesFor(p.Ops, p.Whole), r.rulesFor(expr.AllOps, false)
	r.budget.start(ctx, limits)
	r.budget.memory.start(limits.Memory, int64(w.bytes))
	r.budget.memory.live.Store(int64(w.scratch.forKept.bytes))
	return r
}

// Release lets go of the large tables of the last search.
func (w *Workspace) Release() {
	r := &w.run
	if len(r.cards) == 0 {
		return
	}
	r.families.reset()
	r.families.offered = 0
	for i := range r.searchers {
		s := &r.searchers[i]
		clear(s.tables)
		s.tables = s.tables[:0]
	}
	const keptScratch = 256 << 10
	if len(r.cards) >= lentLeaves && w.scratch.lent[0].bytes > 0 || w.scratch.forKept.bytes > keptScratch {
		w.scratch = scratch{}
	}
	r.cards, r.workers, r.listed = r.cards[:0], nil, nil
	r.budget.memory.finish()
}

func (r *run) searcher(rules stepRules) *searcher {
	s := &r.searchers[2]
	switch rules {
	case r.rules:
		s = &r.searchers[0]
	case r.freeRules:
		s = &r.searchers[1]
	}
	if len(s.tables) == 0 {
		count := 2 << len(r.cards)
		s.run, s.rules, s.scratch, s.unpolled = r, rules, &r.workspace.scratch, 0
		s.tables, s.building = slices.Grow(s.tables, count)[:count], nil
		if r.mayUseThreads() {
			s.building = make([]sync.Mutex, count)
		}
	}
	return s
}

func (w *Workspace) stagesFor(size int) []stage {
	if w.stages[size] == nil {
		w.stages[size] = stagesFor(size)
	}
	return w.stages[size]
}

// tableKey names a table by what it depends on, not by where its cards lie in one hand.
// Below the rules it has each leaf, the target first in a table of needs.
type tableKey uint64

// leafBits is the room for one leaf. Larger numbers seldom come twice, so their tables are not kept.
const leafBits = 14

// keyFor returns 0 if the table is not one to keep for later hands.
func (s *searcher) keyFor(name tableName) tableKey {
	if name.leaves() > sharedLeaves {
		return 0
	}
	const offset = 1 << (leafBits - 1) // which makes every leaf that fits positive
	key, all := tableKey(0), uint(0)
	header := tableKey(s.rules.code()) << 1
	if name.needs {
		all, header = uint(s.target+offset-1), header|1
		key = tableKey(all + 1)
	}
	for cards := name.cards; cards != 0; cards &= cards - 1 {
		leaf := uint(s.cards[cards.lowest()] + offset - 1)
		key, all = key<<leafBits|tableKey(leaf+1), max(all, leaf)
	}
	if all >= 1<<leafBits-1 {
		return 0
	}
	return header<<(sharedLeaves*leafBits) | key
}

func (w *Workspace) lookUp(key tableKey) *table {
	if !w.run.mayUseThreads() {
		return w.tables[key]
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.tables[key]
}

func (w *Workspace) keep(key tableKey, t *table) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tables[key] = t
	w.bytes += t.bytes
}
