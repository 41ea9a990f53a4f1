package race

import (
	"slices"

	"github.com/make24/make24/internal/locale"
)

// command is act for the host alone, in one of the phases given, or in any if none is.
func (s *Seat) command(f func(r *room) error, phases ...Phase) error {
	return s.act(func(r *room) error {
		switch {
		case s.member != r.host:
			return ErrHostOnly
		case len(phases) > 0 && !slices.Contains(phases, r.phase):
			return errNotNow
		}
		return f(r)
	})
}

// Start counts down to the first hand.
func (s *Seat) Start() error {
	return s.command(func(r *room) error {
		if len(r.players) == 0 {
			return locale.Errorf(locale.RoomNoPlayers)
		}
		r.countDown()
		return nil
	}, Lobby)
}

// Pause stops the clock and hides the cards.
func (s *Seat) Pause() error { return s.setPaused(true) }

// Resume undoes Pause.
func (s *Seat) Resume() error { return s.setPaused(false) }

func (s *Seat) setPaused(paused bool) error {
	return s.command(func(r *room) error {
		r.watch.setPaused(paused, r.now)
		r.changed()
		return nil
	}, Countdown, Playing)
}

// Skip ends the hand as if its time were up. Points already won are kept.
func (s *Seat) Skip() error {
	return s.command(func(r *room) error {
		r.endHand()
		return nil
	}, Playing)
}

// Reveal ends the hand if it has not ended, and shows its solutions. Only a projector race needs it.
func (s *Seat) Reveal() error {
	return s.command(func(r *room) error {
		r.revealed = true
		r.enter(Review)
		return nil
	}, Playing, Review)
}

// Next goes on to the next hand, or after the last to the results.
func (s *Seat) Next() error {
	return s.command(func(r *room) error {
		if len(r.played) < r.settings.Hands {
			r.countDown()
		} else {
			r.finish()
		}
		return nil
	}, Review)
}

// Finish goes to the results early.
func (s *Seat) Finish() error {
	return s.command(func(r *room) error {
		r.finish()
		return nil
	}, Countdown, Playing, Review)
}

// CloseRoom ends the room for everyone. The results so far are saved.
func (s *Seat) CloseRoom() error {
	return s.command(func(r *room) error {
		r.end()
		return nil
	})
}

// Award gives a team of a projector race the point for a hand, or takes it back. The hand may be an earlier one,
// so a wrong tap can be corrected until the race is finished.
func (s *Seat) Award(hand, team int, answered bool) error {
	return s.command(func(r *room) error {
		m := r.player(team)
		switch {
		case !r.settings.Projector, hand < 1, hand > len(r.played):
			return errNotNow
		case m == nil:
			return errNoSuchPlayer
		}
		if m.points[hand-1] = 0; answered {
			m.points[hand-1] = teamPoints
		}
		r.changed()
		return nil
	}, Countdown, Playing, Review)
}

// Remove takes a player or a team out of the race, points and all, and frees the name.
func (s *Seat) Remove(id int) error {
	return s.command(func(r *room) error {
		m := r.player(id)
		switch m {
		case nil:
			return errNoSuchPlayer
		case r.host:
			return locale.Errorf(locale.RoomHostStays)
		}
		for len(m.seats) > 0 {
			m.seats[0].vacate(ErrRemoved)
		}
		r.players = slices.DeleteFunc(r.players, func(other *member) bool { return other == m })
		r.removed = append(r.removed[max(0, len(r.removed)+1-MaxPlayers):], m.token)
		r.changed()
		return nil
	}, Lobby, Countdown, Playing, Review)
}
