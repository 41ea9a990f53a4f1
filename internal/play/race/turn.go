package race

import (
	"fmt"
	"strconv"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/attempt"
	"github.com/make24/make24/internal/play/technique"
)

// attemptMode is the Mode of every attempt made in a race.
const attemptMode = "race"

// Turn is one player's attempt at one hand, and whom it belongs to. Its Player is left empty.
type Turn struct {
	attempt.Attempt
	Pupil Pupil // only the Name, unless there is a roster
	Owner Owner // or nil
}

// key tells the present race from every other.
func (r *room) key() string {
	return r.code + strconv.FormatInt(r.began.UnixMicro(), 36)
}

// closeTurns notes how each player did on the hand that is ending, unless they were not there or only watched.
func (r *room) closeTurns() {
	if r.format.Projector {
		return
	}
	for _, m := range r.players {
		hasAnswered := len(m.answers) > 0 && m.answers[len(m.answers)-1].Hand == r.handNumber()
		if hasAnswered || r.contends(m) && m.seenSince(r.since) {
			r.filing.turns = append(r.filing.turns, Turn{r.attemptOf(m), m.Pupil, m.owner})
		}
	}
}

// attemptOf goes as far as the player's first right answer. Having none is a miss only if the hand ran for half of
// its time: one that the host cut shorter says nothing of skill.
func (r *room) attemptOf(m *member) attempt.Attempt {
	elapsed := min(r.watch.elapsed(r.now), r.settings.handTime())
	a := r.newAttempt(m, r.place())
	a.Millis = elapsed.Milliseconds()
	for _, given := range m.answers {
		switch {
		case given.Hand != r.handNumber():
		case given.Reason == string(make24.Correct):
			a.Outcome, a.Answer, a.Millis, a.Technique = attempt.Solved, given.Text, given.Millis, technique.Of(m.found[0])
			return a
		default:
			a.Outcome, a.Answer = attempt.Wrong, given.Text
			a.Misses++
		}
	}
	if a.Outcome == attempt.Unfinished && elapsed >= r.settings.handTime()/2 {
		a.Outcome = attempt.Passed
	}
	return a
}

func (r *room) newAttempt(m *member, place int) attempt.Attempt {
	return attempt.Attempt{
		ID: fmt.Sprintf("%s-%d-%d", r.key(), m.id, place+1), At: r.now, Hand: attempt.HandOf(r.played[place]),
		Outcome: attempt.Unfinished, Mode: attemptMode, Place: place + 1,
	}
}

// projectorTurns are made afresh from the points each time, since the host may correct any hand. No points say nothing
// of a pupil: somebody else may have been called on.
func (r *room) projectorTurns(hands int) (turns []Turn) {
	for _, m := range r.players {
		for place := 0; place < hands && m.Pupil.ID != ""; place++ {
			a := r.newAttempt(m, place)
			if points := m.pointsFor(place); points > 0 {
				a.Outcome = attempt.Solved
			} else if points < 0 {
				a.Outcome = attempt.Wrong
			}
			turns = append(turns, Turn{Attempt: a, Pupil: m.Pupil})
		}
	}
	return turns
}
