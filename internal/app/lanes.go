package web

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

const (
	searchTime = 2 * time.Second
	queueTime  = 2 * time.Second // for a turn in a lane
)

// searches runs each search in a lane for hands of its size, so that none waits behind a far larger one.
type searches struct{ small, medium, large *lane }

type lane struct {
	turns  chan struct{}
	solver *make24.Solver
}

func newSearches() *searches {
	s := &searches{small: newLane(16, 16<<20), medium: newLane(2, 64<<20), large: newLane(1, 256<<20)}
	s.medium.solver.Progress, s.large.solver.Progress = giveWay(), giveWay()
	return s
}

func newLane(atOnce int, memory int64) *lane {
	return &lane{make(chan struct{}, atOnce), &make24.Solver{Timeout: searchTime, MaxMemory: memory}}
}

// giveWay returns a Progress function that rests for a moment now and then. While every core is
// busy, Go looks for new requests only every 10 ms or so; a resting one looks at once.
func giveWay() func(float64) {
	const work, rest = 2 * time.Millisecond, 50 * time.Microsecond
	var rested atomic.Int64
	start := time.Now()
	return func(float64) {
		if time.Since(start)-time.Duration(rested.Load()) > work {
			time.Sleep(rest)
			rested.Store(int64(time.Since(start)))
		}
	}
}

func (s *searches) laneFor(p make24.Puzzle) *lane {
	const mediumCards = 7 // up to here a search takes milliseconds, on one core
	switch {
	case len(p.Cards) <= game.HandSize:
		return s.small
	case len(p.Cards) <= mediumCards:
		return s.medium
	}
	return s.large
}

// run does work when its turn comes, or refuses if none does.
func (l *lane) run(ctx context.Context, work func(*make24.Solver)) error {
	if !l.enter(ctx) {
		return refuse(http.StatusServiceUnavailable, locale.Errorf(locale.ServerBusy))
	}
	defer func() { <-l.turns }()
	work(l.solver)
	return nil
}

func (l *lane) enter(ctx context.Context) bool {
	select {
	case l.turns <- struct{}{}: // the usual case needs no timer
		return true
	default:
	}
	select {
	case l.turns <- struct{}{}:
		return true
	case <-time.After(queueTime):
	case <-ctx.Done():
	}
	return false
}

// search is the one way to a solver: whatever could give away the solution of p runs through it.
func (s *Server) search(c *call, p make24.Puzzle, in *lane, work func(*make24.Solver)) error {
	if err := s.decline(p); err != nil {
		return refuse(http.StatusForbidden, err)
	}
	s.noteHelp(c)
	return in.run(c.r.Context(), work)
}

// decline says why the server will not solve or trace a hand. It returns nil if it will.
func (s *Server) decline(p make24.Puzzle) error {
	switch {
	case s.config.NoSolver:
		return locale.Errorf(locale.SolverOff)
	case s.races.rooms.IsLive(p.Cards): // whatever the target and the rules
		return locale.Errorf(locale.HandIsLive)
	}
	return nil
}
