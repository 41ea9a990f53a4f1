package cli

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/bulk/census"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

const (
	mostTargets = 1_000_000
	mostRanks   = 100_000
)

// censusFlags are the flags of census.
type censusFlags struct {
	*ruleFlags
	size, lowest, highest int
	targets               []int
	csv                   bool
}

func (a *program) censusCommand() *cobra.Command {
	cmd := a.command("census", locale.CensusHelp, "census", "census --max-card 10 --targets 1-100", "census --whole --csv -o table.csv", "census --countdown")
	cmd.Args = noArguments
	flags := censusFlags{lowest: 1, highest: 13}
	a.addInt(cmd, &flags.size, "cards", locale.FlagCards, make24.MinCards, make24.MaxCards)
	a.addInt(cmd, &flags.lowest, "min-card", locale.FlagMinCard, -make24.MaxValue, make24.MaxValue)
	a.addInt(cmd, &flags.highest, "max-card", locale.FlagMaxCard, -make24.MaxValue, make24.MaxValue)
	a.addFlag(cmd, "targets", locale.FlagTargets, func(list string) (err error) {
		flags.targets, err = parseTargets(list)
		return err
	})
	flags.ruleFlags = a.addRuleFlags(cmd)
	a.addJSON(cmd)
	a.addBool(cmd, &flags.csv, "csv", locale.FlagCensusCSV)
	a.addOutput(cmd)
	solver := a.addSolver(cmd)
	solver.Progress = nil // several searches run at once, and the bar is for the whole census
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		job, err := flags.job(cmd)
		if err != nil {
			return err
		}
		return a.runCensus(job, solver, flags.csv)
	}
	return cmd
}

func (f *censusFlags) job(cmd *cobra.Command) (census.Job, error) {
	job := census.Job{Size: 4, Targets: []int{f.target}, Rules: f.rules.Game()}
	if ranks := int64(f.highest) - int64(f.lowest) + 1; ranks > mostRanks {
		return job, locale.Errorf(locale.TooManyRanks, locale.Grouped(ranks), locale.Grouped(mostRanks))
	}
	job.Deck = census.Cards(f.lowest, f.highest, f.rules.Faces)
	if f.rules.Countdown {
		if job.Deck, job.Size = census.CountdownTiles(), 6; !cmd.Flags().Changed("target") {
			job.Targets, _ = parseTargets("100-999")
		}
	}
	if f.size != 0 {
		job.Size = f.size
	}
	if f.targets != nil {
		job.Targets = f.targets
	}
	err := errors.Join(exclusive(cmd, "countdown", "min-card", "max-card", "faces"), exclusive(cmd, "targets", "target"), exclusive(cmd, "csv", "json"))
	switch hands := job.Deck.CountHands(job.Size); {
	case err != nil:
	case hands.Sign() == 0:
		err = locale.Errorf(locale.NoSuchHands, f.lowest, f.highest, job.Size)
	case job.Problems().Cmp(big.NewInt(job.MostProblems())) > 0:
		err = locale.Errorf(locale.CensusTooBig,
			locale.GroupDigits(hands.String()), locale.Grouped(len(job.Targets)), locale.GroupDigits(job.Problems().String()), locale.Grouped(job.MostProblems()))
	}
	return job, err
}

// parseTargets reads a list such as "1-100" or "12,24,-5..5".
func parseTargets(list string) (targets []int, err error) {
	unwanted := locale.Errorf(locale.WantTargets, locale.Grouped(mostTargets))
	span := regexp.MustCompile(`^(.+?)(?:-|–|\.\.|~|～)(.+)$`)
	for item := range strings.SplitSeq(strings.ReplaceAll(list, "，", ","), ",") {
		ends := []string{item, item}
		if match := span.FindStringSubmatch(strings.TrimSpace(item)); match != nil {
			ends = match[1:]
		}
		from, badFrom := read.Integer(ends[0])
		to, badTo := read.Integer(ends[1])
		if badFrom != nil || badTo != nil || from > to || to-from >= mostTargets-len(targets) {
			return nil, unwanted
		}
		for target := from; target <= to; target++ {
			targets = append(targets, target)
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets), nil
}

func (a *program) runCensus(job census.Job, solver *make24.Solver, asCSV bool) error {
	ctx, stop := interruptible()
	defer stop()
	writeRow := func(census.Row) {}
	if asCSV {
		writeRow = a.startCensusTable(job)
	}
	hands, done := float64(job.Deck.CountHands(job.Size).Int64()), 0.0
	totals, err := census.Run(ctx, job, solver, func(row census.Row) {
		writeRow(row)
		done++
		a.showProgress(locale.Counting, done/hands)
	})
	switch {
	case err != nil:
		return err
	case a.json:
		a.printJSON(newCensusObject(job, totals))
	case !asCSV:
		a.printCensus(job, totals)
	}
	if totals.Undecided > 0 {
		a.exit = exitUndecided
	}
	return nil
}
