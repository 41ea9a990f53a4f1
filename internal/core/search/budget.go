package search

import (
	"context"
	"sync/atomic"
	"time"
)

// Limits bounds one search. A zero field sets no bound.
type Limits struct {
	Timeout  time.Duration
	Memory   int64              // bytes, garbage included
	Progress func(done float64) // called now and then, on the caller's goroutine
}

// Work is counted in units of one pair of values sieved.
const (
	workPerBuiltPair = 16
	workPerExactPair = 128
	workPerForm      = 64
	pollEvery        = 1 << 16 // between two looks at the clock and the memory
)

// budget is shared by the threads of a search, and tells them when to stop.
type budget struct {
	ctx      context.Context
	limits   Limits
	deadline time.Time // set at the first poll, which a small hand never reaches
	memory   memory
	cause    atomic.Pointer[error]

	from, to float64 // the part of the progress bar that the present stage fills
	done     float64
}

func (b *budget) start(ctx context.Context, limits Limits) {
	b.ctx, b.limits, b.deadline = ctx, limits, time.Time{}
	b.from, b.to, b.done = 0, 1, 0
	if !b.ok() {
		b.cause.Store(nil)
	}
	b.stop(ctx.Err())
}

func (b *budget) ok() bool { return b.cause.Load() == nil }

// err says why the search was stopped. While it is nil, nothing has been skipped.
func (b *budget) err() error {
	if cause := b.cause.Load(); cause != nil {
		return *cause
	}
	return nil
}

func (b *budget) stop(err error) {
	if err != nil {
		cause := err // a copy, so that only a real stop allocates
		b.cause.CompareAndSwap(nil, &cause)
	}
}

func (b *budget) stage(from, to float64) { b.from, b.to = from, to }

func (b *budget) advance(partOfStage float64) { b.done = b.from + (b.to-b.from)*partOfStage }

// spend accounts for work and reports whether the search may go on.
func (s *searcher) spend(work int) bool {
	if s.unpolled += work; s.unpolled >= pollEvery {
		s.poll()
	}
	return s.budget.ok()
}

func (s *searcher) poll() {
	s.unpolled = 0
	b := &s.budget
	b.stop(b.ctx.Err())
	if b.limits.Timeout > 0 && time.Now().After(b.startClock()) {
		b.stop(context.DeadlineExceeded)
	}
	b.stop(b.memory.makeRoom(0))
	if b.limits.Progress != nil && !s.isWorker {
		b.limits.Progress(b.done)
	}
}

// startClock returns the deadline. It must be called before any thread starts.
func (b *budget) startClock() time.Time {
	if b.deadline.IsZero() {
		b.deadline = time.Now().Add(b.limits.Timeout)
	}
	return b.deadline
}
