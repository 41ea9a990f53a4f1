package race

import "slices"

// buzz is the team that has the floor, if one has.
type buzz struct {
	team  *member
	watch stopwatch
}

// Award sets a team's points for a hand of a projector race: those for a right answer, for a wrong one, or none.
// The hand may be an earlier one, so a wrong tap can be corrected, even once the race has finished.
func (s *Seat) Award(hand, team, points int) error {
	return s.command(func(r *room) error {
		m := r.player(team)
		switch {
		case !r.format.Projector, hand < 1, hand > len(r.played), !slices.Contains([]int{0, r.format.Right, r.format.Wrong}, points):
			return errNotNow
		case m == nil:
			return errNoSuchPlayer
		}
		m.score(hand-1, points, points > 0)
		r.changed()
		r.save()
		return nil
	})
}

// Buzz gives a team the floor, and stops the hand's clock while it answers. A buzz that comes second, or from a team
// that has missed this hand, is no error, and does nothing.
func (s *Seat) Buzz(hand, team int) error {
	return s.command(func(r *room) error {
		m := r.player(team)
		switch {
		case !r.format.Buzzer:
			return errNotNow
		case m == nil:
			return errNoSuchPlayer
		case r.inPlay() && hand == r.handNumber() && r.buzz.team == nil && m.pointsFor(r.place()) == 0:
			r.buzz = buzz{m, stopwatch{started: r.now}}
			r.setClocks()
		}
		return nil
	})
}

// Rule says whether the team that has the floor answered rightly. It names the team, so that a ruling which comes
// after that team's time is up never falls on the next.
func (s *Seat) Rule(team int, right bool) error {
	return s.command(func(r *room) error {
		if r.buzz.team == nil || r.buzz.team.id != team {
			return errNotNow
		}
		r.rule(right)
		return nil
	})
}

// rule ends the hand after a right answer, or once every team has missed. Otherwise the others may buzz.
func (r *room) rule(right bool) {
	points := r.format.Wrong
	if right {
		points = r.format.Right
	}
	r.buzz.team.score(r.place(), points, right)
	r.buzz, r.revealed = buzz{}, right
	r.setClocks()
	if right || !slices.ContainsFunc(r.players, func(m *member) bool { return m.pointsFor(r.place()) == 0 }) {
		r.endHand()
	}
}
