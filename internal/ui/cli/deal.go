package cli

import (
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
)

func (a *program) dealCommand() *cobra.Command {
	cmd := a.command("deal", locale.DealHelp, "deal --count 10 --level easy --max-card 10", "deal --seed 7 --json")
	cmd.Args = noArguments
	flags := a.addDealFlags(cmd, 1, make24.MaxValue)
	a.addJSON(cmd)
	a.addOutput(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		ctx, stop := interruptible()
		defer stop()
		hands, err := appWith(new(make24.Solver)).Deal(ctx, flags.deck(), flags.seed, flags.count)
		for _, hand := range hands {
			if a.json {
				a.printJSON(hand)
			} else {
				a.println(handText(hand))
			}
		}
		return err
	}
	return cmd
}

// dealFlags are the flags that choose a list of hands.
type dealFlags struct {
	count     int
	seed      uint64
	given     func(deck.Options) deck.Options
	countdown bool
}

func (a *program) addDealFlags(cmd *cobra.Command, count, maxCount int) *dealFlags {
	f := &dealFlags{count: count, seed: deck.RandomSeed()}
	a.addInt(cmd, &f.count, "count", locale.FlagCount.With(count), 1, maxCount)
	a.addSeed(cmd, &f.seed)
	f.given = a.addDeckFlags(cmd, deck.ForPaper)
	a.addBool(cmd, &f.countdown, "countdown", locale.FlagCountdown)
	return f
}

func (f *dealFlags) deck() deck.Options {
	options := f.given(deck.Usual())
	rules := app.Rules{Whole: options.Whole, Subset: options.Subset, Countdown: f.countdown}.Game()
	options.Whole, options.Subset = rules.Whole, rules.Subset
	return options
}

func (a *program) addSeed(cmd *cobra.Command, seed *uint64) {
	a.addFlag(cmd, "seed", locale.FlagSeed, func(value string) (err error) {
		if *seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return locale.Errorf(locale.WantRange, 0, uint64(math.MaxUint64))
		}
		return nil
	})
}
