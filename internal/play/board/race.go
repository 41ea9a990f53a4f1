package board

import (
	"slices"
	"time"
)

// A Race is the outcome of a race. Its JSON is what is stored, so the fields' names never change.
type Race struct {
	ID        int64     `json:"-"` // from 1, once saved
	At        time.Time `json:"-"` // kept to the microsecond; the zero time means now
	Level     string    `json:"level"`
	MaxCard   int       `json:"max_card"`
	Whole     bool      `json:"whole"`
	Projector bool      `json:"projector"` // the results are teams'
	Seconds   int       `json:"seconds"`   // allowed for each hand
	Hands     [][]int   `json:"hands"`     // those that were played
	Results   []Result  `json:"results"`   // best first
}

// A Result is how one player or team did in a race.
type Result struct {
	Rank   int    `json:"rank"` // equal points share one
	Name   string `json:"name"`
	Points int    `json:"points"`
	Solved int    `json:"solved"`
	ByHand []int  `json:"by_hand"` // the points for each of the race's hands
}

// History is the saved races, the latest first.
type History struct {
	Races    []Race
	BadSeals int // rows left off because they were edited or their key is gone
}

// Race returns the race with this ID.
func (h History) Race(id int64) (Race, bool) {
	if i := slices.IndexFunc(h.Races, func(r Race) bool { return r.ID == id }); i >= 0 {
		return h.Races[i], true
	}
	return Race{}, false
}

// IsValid reports whether the race is whole, and safe to show.
func (r Race) IsValid() bool {
	return IsPlainText(r.Level) && len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(result Result) bool {
		return !IsPlainText(result.Name) || len(result.ByHand) != len(r.Hands)
	})
}
