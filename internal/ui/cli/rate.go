package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/bulk/sheet"
	"github.com/make24/make24/internal/locale"
)

func (a *app) rateCommand() *cobra.Command {
	cmd := a.command("rate", locale.RateHelp, "rate 3 3 8 8", "rate --json < hands.txt", "rate --file hands.csv --csv > rated.csv")
	batch := a.addBatchFlags(cmd, a.addRuleFlags(cmd))
	a.addJSON(cmd)
	var solver make24.Solver
	answer := func(ctx context.Context, p make24.Puzzle) (int, error) {
		rating, err := solver.Rate(ctx, p)
		switch {
		case err != nil && !errors.Is(err, make24.ErrNoSolution):
			return exitCodeFor(err), err
		case a.json:
			a.printJSON(report.NewRate(p, rating))
		case err != nil:
			a.println(a.lang.NoSolution(p))
		default:
			a.println(a.say(locale.HandRating, handText(p), a.lang.Level(string(rating.Level)), fmt.Sprintf("%.3f", rating.Difficulty)))
		}
		return exitCodeFor(err), nil
	}
	table := csvTable{[]string{"level", "difficulty"}, func(ctx context.Context, p make24.Puzzle, write csvRowFunc) (int, error) {
		rating, err := solver.Rate(ctx, p)
		switch {
		case err == nil:
			write(report.Solved, "", sheet.Text(string(rating.Level)), sheet.Decimal(rating.Difficulty, 3))
		case errors.Is(err, make24.ErrNoSolution):
			write(report.Unsolvable, "")
		default:
			return exitCodeFor(err), err
		}
		return exitCodeFor(err), nil
	}}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return batch.answerHands(args, answer, table) }
	return cmd
}

// handText writes a hand so that it reads back as the same puzzle.
func handText(p make24.Puzzle) string {
	if p.Target == make24.DefaultTarget {
		return locale.Cards(p.Cards)
	}
	return locale.Cards(p.Cards) + " = " + locale.Target(p)
}
