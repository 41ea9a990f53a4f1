package app

import (
	"context"
	"errors"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/deck"
)

// Rate is the object for a rated hand. One with no solution has a status instead of a rating.
type Rate struct {
	Cards      []int        `json:"cards"`
	Target     int          `json:"target"`
	Status     Status       `json:"status,omitempty"`
	Level      make24.Level `json:"level,omitempty"`
	Difficulty *float64     `json:"difficulty,omitempty"`
}

func newRate(p make24.Puzzle, rating make24.Rating) Rate {
	return Rate{Cards: p.Cards, Target: p.Target, Level: rating.Level, Difficulty: &rating.Difficulty}
}

// Rate says how hard people find a hand. It gives no solution away.
func (a *App) Rate(ctx context.Context, p make24.Puzzle) (Rate, error) {
	in := a.lanes.small
	if len(p.Cards) == deck.HandSize && (p.Target != make24.DefaultTarget || p.Rules != make24.Rules{}) {
		in = a.lanes.medium // the first rating under new rules rates a whole deck
	}
	solver, err := in.enter(ctx)
	if err != nil {
		return Rate{}, err
	}
	defer in.leave()
	rating, err := solver.Rate(ctx, p)
	if errors.Is(err, make24.ErrNoSolution) {
		return Rate{Cards: p.Cards, Target: p.Target, Status: Unsolvable}, nil
	}
	return newRate(p, rating), err
}

// Deal lists so many different solvable hands, the same for the same seed.
func (a *App) Deal(ctx context.Context, options deck.Options, seed uint64, count int) (dealt []Rate, err error) {
	solver, err := a.lanes.medium.enter(ctx)
	if err != nil {
		return nil, err
	}
	defer a.lanes.medium.leave()
	hands, err := options.List(ctx, solver, seed, count)
	for _, hand := range hands {
		dealt = append(dealt, newRate(hand.Puzzle, hand.Rating))
	}
	return dealt, err
}
