package race

import (
	"cmp"
	"slices"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
)

// Standing is a line of the standings.
type Standing struct {
	ID         int    `json:"id"`
	Rank       int    `json:"rank"` // equal points share one
	Name       string `json:"name"`
	Points     int    `json:"points"`
	Solved     int    `json:"solved"`
	HandPoints int    `json:"hand_points,omitempty"` // on the present hand, once it is solved
	Away       bool   `json:"away,omitempty"`
}

// standings ranks the players over so many hands.
func (r *room) standings(hands int) []Standing {
	lines := make([]Standing, len(r.players))
	for i, m := range r.players {
		line := Standing{ID: m.id, Name: m.name, Away: !r.settings.Projector && len(m.seats) == 0}
		for _, points := range m.points[:hands] {
			line.Points, line.Solved = line.Points+points, line.Solved+min(points, 1)
		}
		if r.phase == Playing || r.phase == Review {
			line.HandPoints = m.points[len(r.played)-1]
		}
		lines[i] = line
	}
	slices.SortFunc(lines, func(a, b Standing) int { return cmp.Or(b.Points-a.Points, a.ID-b.ID) })
	for i := range lines {
		if lines[i].Rank = i + 1; i > 0 && lines[i].Points == lines[i-1].Points {
			lines[i].Rank = lines[i-1].Rank
		}
	}
	return lines
}

// results leaves out a hand that is in play, whose cards may be hidden. It is false if that leaves nothing.
func (r *room) results() (board.Race, bool) {
	hands, s := len(r.played), r.settings
	if r.phase == Playing {
		hands--
	}
	race := board.Race{ID: r.savedAs, At: r.opened, Level: s.Deck.Level, MaxCard: s.Deck.MaxCard, Whole: s.Deck.Whole, Projector: s.Projector, Seconds: s.Seconds}
	for _, cards := range r.played[:hands] {
		race.Hands = append(race.Hands, slices.Clone(cards))
	}
	for _, line := range r.standings(hands) {
		byHand := slices.Clone(r.player(line.ID).points[:hands])
		race.Results = append(race.Results, board.Result{Rank: line.Rank, Name: line.Name, Points: line.Points, Solved: line.Solved, ByHand: byHand})
	}
	return race, hands > 0 && len(r.players) > 0
}

func (r *room) resultsFor(token string) (board.Race, error) {
	r.lock()
	defer r.mu.Unlock()
	m, err := r.holderOf(token)
	switch {
	case err != nil:
		return board.Race{}, err
	case m != r.host:
		return board.Race{}, ErrHostOnly
	}
	if race, ok := r.results(); ok {
		return race, nil
	}
	return board.Race{}, locale.Errorf(locale.RoomNoResults)
}

// save does not hold the lock, since a disk may take seconds.
func (r *room) save() {
	race, ok := r.results()
	if save := r.registry.config.Save; ok && save != nil {
		r.registry.saving.Go(func() {
			id, err := save(race)
			r.mu.Lock()
			defer r.mu.Unlock()
			r.savedAs, r.saveErr = id, err
			r.host.wake()
		})
	}
}
