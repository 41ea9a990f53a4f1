package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/bulk/sheet"
	"github.com/make24/make24/internal/locale"
)

func (a *program) rateCommand() *cobra.Command {
	cmd := a.command("rate", locale.RateHelp, "rate 3 3 8 8", "rate --json < hands.txt", "rate --file hands.csv -o rated.csv")
	batch := a.addBatchFlags(cmd, a.addRuleFlags(cmd))
	a.addJSON(cmd)
	rater := appWith(new(make24.Solver))
	answer := func(ctx context.Context, p make24.Puzzle) (int, error) {
		rated, err := rater.Rate(ctx, p)
		switch {
		case err != nil:
		case a.json:
			a.printJSON(rated)
		case rated.Status == app.Unsolvable:
			a.println(a.lang.NoSolution(p))
		default:
			a.println(a.say(locale.HandRating, handText(rated), a.lang.Level(string(rated.Level)), fmt.Sprintf("%.3f", *rated.Difficulty)))
		}
		return exitCodeOfRating(rated, err), err
	}
	table := csvTable{[]string{"level", "difficulty"}, func(ctx context.Context, p make24.Puzzle, write csvRowFunc) (int, error) {
		rated, err := rater.Rate(ctx, p)
		switch {
		case err != nil:
		case rated.Status == app.Unsolvable:
			write(app.Unsolvable, "")
		default:
			write(app.Solved, "", sheet.Text(string(rated.Level)), sheet.Decimal(*rated.Difficulty, 3))
		}
		return exitCodeOfRating(rated, err), err
	}}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return batch.answerHands(args, answer, table) }
	return cmd
}

func exitCodeOfRating(rated app.Rate, err error) int {
	if rated.Status == app.Unsolvable {
		return exitNo
	}
	return exitCodeFor(err)
}

// handText writes a hand so that it reads back as the same puzzle.
func handText(hand app.Rate) string {
	if hand.Target == make24.DefaultTarget {
		return locale.Cards(hand.Cards)
	}
	return locale.Cards(hand.Cards) + " = " + locale.Number(strconv.Itoa(hand.Target))
}
