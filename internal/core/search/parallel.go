package search

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// parallelCards is the smallest hand whose search is worth sharing among threads.
const parallelCards = 8

// mayUseThreads lets small hands do without locks, which would take a tenth of their time.
func (r *run) mayUseThreads() bool { return len(r.cards) >= parallelCards }

// matchingPartitions visits, in order, the partitions of the hand that hold a match.
// All cores look for the next one; the order, and so the answer, does not depend on how many there are.
func (s *searcher) matchingPartitions(hand cardSet, visit func(partition) bool) bool {
	var list []partition
	done := 0.0
	for _, sh := range shapes[hand.size()] {
		list = list[:0]
		s.partitions(hand, sh, func(d partition) bool {
			list = append(list, d)
			return true
		})
		progress := func(index int) { s.budget.advance(done + sh.work*float64(index)/float64(len(list))) }
		for i := s.nextMatch(list, 0, progress); i < len(list); i = s.nextMatch(list, i+1, progress) {
			if !visit(list[i]) {
				return false
			}
		}
		if !s.budget.ok() {
			return false
		}
		done += sh.work
	}
	return true
}

// nextMatch returns the index of the first partition from start on that holds a match, or len(list).
func (s *searcher) nextMatch(list []partition, start int, progress func(index int)) int {
	// Where solutions are plentiful the very next partition has one, and threads would only cost time.
	if start == len(list) || s.hasMatch(list[start]) {
		return start
	}
	var next, first atomic.Int64
	next.Store(int64(start))
	first.Store(int64(len(list)))
	scan := func(s *searcher) {
		for i := next.Add(1); i < first.Load() && s.budget.ok(); i = next.Add(1) {
			if !s.isWorker {
				progress(int(i))
			}
			if s.hasMatch(list[i]) {
				lower(&first, i)
			}
		}
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) - 1 {
		worker := *s
		worker.isWorker = true
		workers.Go(func() { scan(&worker) })
	}
	scan(s)
	workers.Wait()
	return int(first.Load())
}

func (s *searcher) hasMatch(d partition) (found bool) {
	s.matches(s.needs(d.above).all(), s.makes(d.a).all(), s.makes(d.b).all(), func(match) bool {
		found = true
		return false
	})
	return found
}

func lower(least *atomic.Int64, n int64) {
	for old := least.Load(); n < old && !least.CompareAndSwap(old, n); {
		old = least.Load()
	}
}
