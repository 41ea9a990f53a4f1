package deck

import (
	"context"
	"math/rand/v2"

	"github.com/make24/make24"
)

// RandomSeed returns a seed that is short enough to copy by hand.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// List returns so many different solvable hands, or with a count of 0 all there are. Unlike a Dealer, it gives the
// same hands for the same seed in every release, and takes those that need a fraction unless the rules forbid them.
func (o Options) List(ctx context.Context, solver *make24.Solver, seed uint64, count int) ([]make24.RatedPuzzle, error) {
	deal := make24.DealOptions{Count: count, MaxCard: o.MaxCard, Seed: seed, Target: o.Target, Rules: o.Puzzle(nil).Rules}
	if o.Level != AnyLevel {
		deal.Level = make24.Level(o.Level)
	}
	return solver.Deal(ctx, deal)
}
