package report

import "github.com/make24/make24"

// Rate is the object for a rated hand. One with no solution has a status instead of a rating.
type Rate struct {
	Cards      []int        `json:"cards"`
	Target     int          `json:"target"`
	Status     Status       `json:"status,omitempty"`
	Level      make24.Level `json:"level,omitempty"`
	Difficulty *float64     `json:"difficulty,omitempty"`
}

// NewRate returns the object for a hand and its rating, which is zero if it has no solution.
func NewRate(p make24.Puzzle, rating make24.Rating) Rate {
	if rating.Level == "" {
		return Rate{Cards: p.Cards, Target: p.Target, Status: Unsolvable}
	}
	return Rate{Cards: p.Cards, Target: p.Target, Level: rating.Level, Difficulty: &rating.Difficulty}
}
