package cli

import (
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/worksheet"
	"github.com/make24/make24/internal/play/game"
)

func (a *app) dealCommand() *cobra.Command {
	cmd := a.command("deal", locale.DealHelp, "deal --count 10 --level easy --max-card 10", "deal --seed 7 --json")
	cmd.Args = noArguments
	options := a.addDealFlags(cmd, 1, make24.MaxValue)
	a.addJSON(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		ctx, stop := interruptible()
		defer stop()
		hands, err := make24.Deal(ctx, options())
		for _, hand := range hands {
			if a.json {
				a.printJSON(report.NewRate(hand.Puzzle, hand.Rating))
			} else {
				a.println(handText(hand.Puzzle))
			}
		}
		return err
	}
	return cmd
}

// addDealFlags adds the flags that choose hands, and returns a function that gives their values.
func (a *app) addDealFlags(cmd *cobra.Command, count, maxCount int) func() make24.DealOptions {
	options := make24.DealOptions{Count: count, Seed: worksheet.RandomSeed()}
	level := game.AnyLevel
	a.addInt(cmd, &options.Count, "count", locale.FlagCount.With(count), 1, maxCount)
	a.addChoice(cmd, &level, "level", locale.FlagLevel, game.Levels()...)
	a.addInt(cmd, &options.MaxCard, "max-card", locale.FlagMaxCard, 1, make24.MaxValue)
	a.addSeed(cmd, &options.Seed)
	flags := a.addRuleFlags(cmd)
	return func() make24.DealOptions {
		if options.Target, options.Rules = flags.target, flags.rules; level != game.AnyLevel {
			options.Level = make24.Level(level)
		}
		return options
	}
}

func (a *app) addSeed(cmd *cobra.Command, seed *uint64) {
	a.addFlag(cmd, "seed", locale.FlagSeed, func(value string) (err error) {
		if *seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return locale.Errorf(locale.WantRange, 0, uint64(math.MaxUint64))
		}
		return nil
	})
}
