package race

import (
	"context"
	"errors"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// attempt is a player's work on the present hand. Its times are on the hand's stopwatch, so a pause serves no lock-out.
type attempt struct {
	table       game.Table
	verdict     make24.Verdict // on the latest answer
	answeredAt  time.Duration
	lockedUntil time.Duration
}

func (m *member) hasSolved() bool { return m.verdict.Reason == make24.Correct }

// mayPlay takes the number of the hand that the player was looking at, so a slow message never meets the next one.
func (r *room) mayPlay(m *member, hand int) error {
	switch {
	case m.id == 0:
		return locale.Errorf(locale.RoomNotPlaying)
	case r.phase == Lobby, r.phase == Countdown && hand == r.handNumber():
		return errNotNow
	case r.phase != Playing, hand != r.handNumber():
		return errHandOver
	case r.watch.paused:
		return locale.Errorf(locale.RoomPaused)
	case m.hasSolved():
		return locale.Errorf(locale.RoomSolved)
	}
	return nil
}

func (r *room) lockLeft(m *member) time.Duration {
	return max(0, m.lockedUntil-r.watch.elapsed(r.now))
}

// move is act for a player who is working on the hand.
func (s *Seat) move(hand int, f func(r *room, m *member) error) error {
	return s.act(func(r *room) error {
		if err := r.mayPlay(s.member, hand); err != nil {
			return err
		}
		defer s.member.wake()
		return f(r, s.member)
	})
}

var errLockedOut = locale.Errorf(locale.RoomLockedOut)

// Answer judges a typed answer to the hand with this number. A wrong answer is no error: the View has the verdict.
func (s *Seat) Answer(hand int, typed string) error {
	return s.move(hand, func(r *room, m *member) error {
		if r.lockLeft(m) > 0 {
			return errLockedOut
		}
		return r.judge(m, typed)
	})
}

// Merge combines two piles of the player's table. The merge that leaves one pile is judged as an answer.
func (s *Seat) Merge(hand, first int, op expr.Op, second int) error {
	return s.move(hand, func(r *room, m *member) (err error) {
		if r.lockLeft(m) > 0 {
			return errLockedOut
		}
		switch m.table, err = m.table.Merge(first, op, second); {
		case errors.Is(err, game.ErrDivisionByZero):
			return locale.Errorf(locale.MergeByZero)
		case err != nil:
			return errNotNow
		}
		m.verdict = make24.Verdict{}
		if answer, isComplete := m.table.Answer(); isComplete {
			return r.judge(m, answer)
		}
		return nil
	})
}

// Undo takes back the player's last merge, even during a lock-out.
func (s *Seat) Undo(hand int) error {
	return s.move(hand, func(_ *room, m *member) error {
		m.table = m.table.Undo()
		return nil
	})
}

// Preview reads an unfinished answer. It is refused while the cards are hidden, which it would give away.
func (s *Seat) Preview(hand int, typed string) (preview game.Preview, err error) {
	var shown deck.Hand
	err = s.use(func(r *room) error {
		shown = r.hand
		return r.mayPlay(s.member, hand)
	})
	if err != nil {
		return game.Preview{}, err
	}
	return game.PreviewOf(shown, typed), nil
}

func (r *room) judge(m *member, typed string) error {
	verdict, err := r.registry.config.Solver.Check(context.Background(), r.hand.Puzzle, typed) // four cards take microseconds
	if err != nil {
		return err
	}
	elapsed := r.watch.elapsed(r.now)
	switch verdict.Reason {
	case make24.Correct:
		m.points[len(r.played)-1] = r.pointsAt(elapsed)
		r.standingsChanged()
	case make24.NoAnswer, make24.Unreadable: // a slip of the thumb is not a guess
	default:
		m.lockedUntil = elapsed + lockOutTime
	}
	if m.verdict, m.answeredAt = verdict, elapsed; r.allSolved() {
		r.endHand()
	}
	return nil
}

// pointsAt falls evenly with time, and is always less than an earlier answer got, however close the two were.
func (r *room) pointsAt(elapsed time.Duration) int {
	points := mostPoints - int((mostPoints-leastPoints)*elapsed/r.settings.handTime())
	for _, other := range r.players {
		if other.hasSolved() && other.answeredAt < elapsed {
			points = min(points, other.points[len(r.played)-1]-1)
		}
	}
	return points
}
