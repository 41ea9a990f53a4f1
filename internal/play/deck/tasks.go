package deck

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/technique"
)

// The limits on a task set.
const (
	LargestTaskCard = 1000
	MostTasks       = 10_000_000
)

// The splits. One puzzle in testOneIn is for testing.
const (
	Train     = "train"
	Test      = "test"
	testOneIn = 10
)

// Tasks are Options widened to ranges, as those who train and evaluate models want them. Start from [Options.Tasks].
type Tasks struct {
	Options                 // whose Cards is the smallest hand, and whose Target is not used
	MostCards       int     // in a hand
	MinCard         int     // from 0
	Targets         []int   // no two alike
	UnsolvableShare float64 // from 0 to 1
	Split           string  // Train, Test, or empty for both

	Workers  int                // goroutines that search; 0 means the caller's alone
	Progress func(done float64) // if set, it is called now and then on the caller's goroutine
}

// Tasks returns the tasks that are just these options.
func (o Options) Tasks() Tasks {
	return Tasks{Options: o, MostCards: o.Cards, MinCard: 1, Targets: []int{o.Target}}
}

// AsOptions returns the options that say as much as the tasks do, if there are any.
func (t Tasks) AsOptions() (Options, bool) {
	o := t.Options
	o.Target = t.Targets[0]
	return o, t.MostCards == t.Cards && t.Cards <= technique.MaxCards && t.MinCard == 1 && t.MaxCard <= Largest &&
		len(t.Targets) == 1 && t.UnsolvableShare == 0 && t.Split == ""
}

// Check returns an error for options that contradict each other.
func (t Tasks) Check() error {
	switch {
	case t.MinCard > t.MaxCard:
		return locale.Errorf(locale.CardsOutOfOrder, t.MinCard, t.MaxCard)
	case t.Level != AnyLevel && (t.Cards != HandSize || t.MostCards != HandSize):
		return locale.Errorf(locale.LevelNeedsFour)
	case t.Technique != "" && t.MostCards > technique.MaxCards:
		return locale.Errorf(locale.TechniqueNeedsFewer, technique.MaxCards)
	}
	return nil
}

// SplitOf returns the split of a puzzle, which its cards, in any order, and its target alone decide.
func SplitOf(cards []int, target int) string {
	if !slices.IsSorted(cards) {
		cards = slices.Sorted(slices.Values(cards))
	}
	if fingerprint(cards, target)%testOneIn == 0 {
		return Test
	}
	return Train
}

// Draw returns so many puzzles, no two alike, and the same for the same seed however many Workers there are.
// Each size is as likely as any other for as long as it has puzzles left. The level and technique bind only the
// solvable ones. It returns none at all if there are too few, or if a search is stopped.
func (t Tasks) Draw(ctx context.Context, solver *make24.Solver, seed uint64, count int) ([]make24.Puzzle, error) {
	return t.draw(ctx, solver, seed, count, false)
}

func (t Tasks) draw(ctx context.Context, solver *make24.Solver, seed uint64, count int, fewerWillDo bool) ([]make24.Puzzle, error) {
	if err := t.Check(); err != nil {
		return nil, err
	}
	var drawn []make24.Puzzle
	report := func() {
		if t.Progress != nil {
			t.Progress(float64(len(drawn)) / float64(count))
		}
	}
	random := rand.NewPCG(seed, make24.DefaultTarget)
	unsolvable := t.newSupply(solver, random, false, int(math.Round(t.UnsolvableShare*float64(count))), report)
	solvable := t.newSupply(solver, random, true, count-unsolvable.wanted, report)
	if total := solvable.total(); total < uint64(count) && total > mostCounted {
		return nil, locale.Errorf(locale.FarTooManyTasks, locale.Grouped(count), locale.Grouped(int64(total)))
	}
	for len(drawn) < count {
		from := solvable
		if below(random, count-len(drawn)) < unsolvable.wanted-unsolvable.given {
			from = unsolvable
		}
		p, ok, err := from.next(ctx, random)
		switch {
		case err != nil:
			return nil, err
		case ok:
			drawn = append(drawn, p)
		case fewerWillDo:
			return drawn, nil
		default:
			return nil, from.shortage(t)
		}
	}
	return drawn, nil
}

// mostCounted is how many puzzles are worth searching only to say how many of them would do.
const mostCounted = 100_000

func notEnough(wanted, exist int) error {
	return &fault.Error{Code: fault.NotEnoughHands, Text: locale.Grouped(wanted), Limit: exist}
}
