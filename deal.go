package make24

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
)

const (
	fullDeck    = 13
	largestDeck = 30
)

// DealOptions say which hands to deal.
type DealOptions struct {
	Count   int    // how many; 0 means all there are
	Level   Level  // empty means any
	MaxCard int    // cards run from 1 to this, at most 30; 0 means 13
	Seed    uint64 // the same options deal the same hands, on every platform
	Target  int    // 0 means a target of 0; [NewDealOptions] sets 24
	Rules   Rules
}

// NewDealOptions returns the options that deal count hands of the usual game.
func NewDealOptions(count int) DealOptions { return DealOptions{Count: count, Target: DefaultTarget} }

// RatedPuzzle is a puzzle with its rating.
type RatedPuzzle struct {
	Puzzle Puzzle
	Rating Rating
}

// Deal is [Solver.Deal] on a Solver that the package keeps.
func Deal(ctx context.Context, options DealOptions) ([]RatedPuzzle, error) {
	return deckSolver.Deal(ctx, options)
}

// Deal returns solvable hands of four cards in a random order, no two alike.
// A smaller Count gives the start of the same list.
//
// The error wraps [ErrUndecided] or is an [*InputError]. If fewer hands exist than were asked for,
// its Code is [CodeNotEnoughHands] and its Limit says how many there are.
func (s *Solver) Deal(ctx context.Context, options DealOptions) ([]RatedPuzzle, error) {
	if err := options.fault(); err != nil {
		return nil, inputError(err)
	}
	hands := deckHands(cmp.Or(options.MaxCard, fullDeck), options.Rules.Faces)
	// The generator's output is fixed for good, but rand.Shuffle's use of it is not.
	random := rand.NewPCG(options.Seed, DefaultTarget)
	var dealt []RatedPuzzle
	for i := 0; i < len(hands) && (options.Count == 0 || len(dealt) < options.Count); i++ {
		j := i + int(random.Uint64()%uint64(len(hands)-i))
		hands[i], hands[j] = hands[j], hands[i]
		p := Puzzle{Cards: hands[i], Target: options.Target, Rules: options.Rules}
		switch rating, err := s.Rate(ctx, p); {
		case errors.Is(err, ErrNoSolution):
		case err != nil:
			return nil, err
		case options.Level == "" || options.Level == rating.Level:
			dealt = append(dealt, RatedPuzzle{p, rating})
		}
	}
	if len(dealt) < options.Count {
		return nil, inputError(&fault.Error{Code: fault.NotEnoughHands, Text: strconv.Itoa(options.Count), Limit: len(dealt)})
	}
	return dealt, nil
}

func (o DealOptions) fault() *fault.Error {
	switch {
	case o.Count < 0:
		return &fault.Error{Code: fault.BadCount, Text: strconv.Itoa(o.Count)}
	case o.MaxCard < 0 || o.MaxCard > largestDeck:
		return &fault.Error{Code: fault.BadMaxCard, Text: strconv.Itoa(o.MaxCard), Limit: largestDeck}
	case !slices.Contains([]Level{"", Easy, Medium, Hard}, o.Level):
		return &fault.Error{Code: fault.BadLevel, Text: string(o.Level)}
	}
	return nil
}

// deckHands lists, in order, the different hands of four that a deck with ranks 1 to highest can give.
func deckHands(highest, faces int) (hands [][]int) {
	var values []int
	for rank := 1; rank <= highest; rank++ {
		values = append(values, read.RankValue(rank, faces))
	}
	slices.Sort(values)
	values = slices.Compact(values)
	for a := range values {
		for b := a; b < len(values); b++ {
			for c := b; c < len(values); c++ {
				for _, last := range values[c:] {
					hands = append(hands, []int{values[a], values[b], values[c], last})
				}
			}
		}
	}
	return hands
}
