package worksheet

import (
	"context"
	"math"
	"slices"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

// problem is a hand on a sheet.
type problem struct {
	puzzle     make24.Puzzle
	answer     string // as the solve command prints it
	difficulty int    // in thousandths, so that every platform makes the same choices
}

func dealProblems(ctx context.Context, solver *make24.Solver, deal make24.DealOptions) ([]problem, error) {
	hands, err := solver.Deal(ctx, deal)
	if err != nil {
		return nil, err
	}
	problems := make([]problem, len(hands))
	for i, hand := range hands {
		solution, err := solver.Solve(ctx, hand.Puzzle)
		if err != nil {
			return nil, err
		}
		problems[i] = problem{hand.Puzzle, locale.Equation(solution), int(math.Round(1000 * hand.Rating.Difficulty))}
	}
	return problems, nil
}

// dealVersions returns the hands of each version. The first is the deal itself, and asking for more versions never
// changes the earlier ones.
func dealVersions(ctx context.Context, solver *make24.Solver, deal make24.DealOptions, count int) (versions [][]problem, shared bool, err error) {
	first, err := dealProblems(ctx, solver, deal)
	if versions = append(versions, first); err != nil || count == 1 {
		return versions, false, err
	}
	deal.Count = 0
	all, err := dealProblems(ctx, solver, deal)
	if err != nil {
		return nil, false, err
	}
	s := stock{all, make([]int, len(all))}
	for i := range first { // a smaller count is the start of the same list
		s.uses[i]++
	}
	for n := 1; n < count; n++ {
		if err := ctx.Err(); err != nil {
			return nil, false, err
		}
		// Partners tend to be solved the same way, so each version moves them to other numbers.
		hands, turn := s.match(first, versions[n-1]), n%len(first)
		versions = append(versions, slices.Concat(hands[turn:], hands[:turn]))
	}
	return versions, count*len(first) > len(all), nil
}

// stock is every hand that the options allow, and how many versions have had each.
type stock struct {
	hands []problem
	uses  []int
}

// match gives each hand of the model a partner of about its difficulty.
// What one partner misses by, the next makes up, so that the totals agree too.
func (s stock) match(model, neighbour []problem) (hands []problem) {
	costs := s.costs(neighbour)
	owed := 0
	for _, hand := range model {
		wanted := hand.difficulty + owed
		i := s.nearest(wanted, costs)
		s.uses[i]++
		costs[i], owed = math.MaxInt, wanted-s.hands[i].difficulty
		hands = append(hands, s.hands[i])
	}
	return hands
}

// costs favours the hands used least, and then those whose answer is not on the neighbour's sheet:
// where cards may be left out, different hands can have the same one.
func (s stock) costs(neighbour []problem) []int {
	nextDoor := map[string]int{}
	for _, hand := range neighbour {
		nextDoor[hand.answer] = 1
	}
	costs := make([]int, len(s.hands))
	for i, hand := range s.hands {
		costs[i] = 2*s.uses[i] + nextDoor[hand.answer]
	}
	return costs
}

// nearest chooses among the hands that cost least.
func (s stock) nearest(wanted int, costs []int) (best int) {
	leastCost, leastGap := slices.Min(costs), math.MaxInt
	for i, cost := range costs {
		gap := s.hands[i].difficulty - wanted
		if gap = max(gap, -gap); cost == leastCost && gap < leastGap {
			best, leastGap = i, gap
		}
	}
	return best
}
