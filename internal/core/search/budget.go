package search

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// ErrMemory means that the search needed more memory than its limit.
var ErrMemory = errors.New("memory limit reached")

// Limits bounds one search. A zero field sets no bound.
type Limits struct {
	Timeout  time.Duration
	Memory   int64              // bytes of live data
	Progress func(done float64) // called now and then, on the caller's goroutine
}

// pollEvery is the work between two looks at the clock. One unit is about one pair of values sieved.
const pollEvery = 1 << 15

// budget is shared by the threads of a search, and tells them when to stop.
type budget struct {
	ctx      context.Context
	limits   Limits
	deadline time.Time
	bytes    atomic.Int64
	cause    atomic.Pointer[error]

	from, to float64 // the part of the progress bar that the present stage fills
	done     float64
}

func (b *budget) start(ctx context.Context, limits Limits) {
	*b = budget{ctx: ctx, limits: limits, to: 1}
	if limits.Timeout > 0 {
		b.deadline = time.Now().Add(limits.Timeout)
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
	if b.limits.Timeout > 0 && time.Now().After(b.deadline) {
		b.stop(context.DeadlineExceeded)
	}
	if b.limits.Progress != nil && !s.isWorker {
		b.limits.Progress(b.done)
	}
}

// charge accounts for memory and reports whether the search may go on.
func (s *searcher) charge(bytes int) bool {
	b := &s.budget
	if b.limits.Memory > 0 && b.bytes.Add(int64(bytes)) > b.limits.Memory {
		b.stop(ErrMemory)
	}
	return b.ok()
}
