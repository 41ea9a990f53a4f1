package cli

import (
	"context"
	"errors"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/trace"
)

// solveRun is the solve command with its flags.
type solveRun struct {
	*app
	solver     *make24.Solver
	method     string
	all, steps bool
	closest    bool
	limit      int
	answered   int // hands so far
}

func (a *app) solveCommand() *cobra.Command {
	cmd := a.command("solve", locale.SolveHelp, "solve 3 3 8 8", "solve --all --steps A 5 5 5", "solve 25 50 75 100 3 6 = 952", "solve --json < hands.txt")
	run := &solveRun{app: a, method: trace.Fast}
	a.addBool(cmd, &run.all, "all", locale.FlagAll)
	a.addInt(cmd, &run.limit, "limit", locale.FlagLimit, 1, make24.MaxValue)
	a.addBool(cmd, &run.steps, "steps", locale.FlagSteps)
	a.addBool(cmd, &run.closest, "closest", locale.FlagClosest)
	a.addChoice(cmd, &run.method, "method", locale.FlagMethod, append(trace.Methods(), trace.Fast)...)
	flags := a.addRuleFlags(cmd)
	a.addJSON(cmd)
	run.solver = a.addSolver(cmd)
	batch := a.addBatchFlags(cmd, flags)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, flag := range [...]string{"all", "limit", "subset", "closest", "countdown"} {
			if run.method != trace.Fast && cmd.Flags().Changed(flag) {
				return locale.Errorf(locale.MethodCannot, run.method, "--"+flag)
			}
		}
		run.closest = run.closest || flags.countdown
		run.all = run.all || run.limit > 0
		run.steps = run.steps || run.method == trace.Backtrack
		return batch.answerHands(args, run.answer, run.csvTable())
	}
	return cmd
}

// solutions yields what was asked for, by the method that was asked for.
func (r *solveRun) solutions(ctx context.Context, p make24.Puzzle) iter.Seq2[trace.Solution, error] {
	return func(yield func(trace.Solution, error) bool) {
		if r.all {
			r.solver.Solutions(ctx, p)(func(s make24.Solution, err error) bool { return yield(s, err) })
		} else if solution, err := r.solveOne(ctx, p); !errors.Is(err, make24.ErrNoSolution) {
			yield(solution, err)
		}
	}
}

func (r *solveRun) solveOne(ctx context.Context, p make24.Puzzle) (trace.Solution, error) {
	if r.method == trace.Fast {
		return r.solver.Solve(ctx, p)
	}
	result := trace.Run(ctx, r.method, p, r.solver.Timeout, r.textbookProgress(p))
	return result.Answer, result.Err
}

// textbookProgress takes the share of first moves tried as the share of the work done.
func (r *solveRun) textbookProgress(p make24.Puzzle) func(trace.Event) {
	const movesPerPair, eventsPerUpdate = 6, 1 << 14
	firstMoves, tried, events := movesPerPair*len(p.Cards)*(len(p.Cards)-1)/2, 0, 0
	return func(e trace.Event) {
		if e.Closes() && e.Depth == 1 {
			tried++
		}
		if events++; events%eventsPerUpdate == 0 {
			r.showSearchProgress(float64(tried) / float64(firstMoves))
		}
	}
}

func (r *solveRun) answer(ctx context.Context, p make24.Puzzle) (int, error) {
	if r.method != trace.Fast {
		if err := trace.Supports(r.method, p); err != nil {
			return exitError, err
		}
	}
	if r.answered++; r.answered > 1 && !r.json && (r.all || r.steps) {
		r.println("")
	}
	count, complete := 0, true
	var stopped error
	for solution, err := range r.solutions(ctx, p) {
		// Looking one past the limit tells a list that is whole from one that is cut short.
		if stopped = err; err != nil || r.limit > 0 && count == r.limit {
			complete = false
			break
		}
		r.printSolution(p, count, solution)
		count++
	}
	near := r.findClosest(ctx, p, count == 0 && stopped == nil)
	if r.json {
		r.endJSON(p, count, complete, stopped, near)
	} else {
		r.endText(p, count, complete, stopped)
		r.printClosest(near)
	}
	switch {
	case stopped != nil && (count == 0 || errors.Is(stopped, context.Canceled)):
		return exitCodeFor(stopped), nil
	case count == 0:
		return near.exitCode(), nil
	}
	return exitOK, nil
}

func (r *solveRun) printSolution(p make24.Puzzle, index int, solution trace.Solution) {
	if r.json {
		out := r.out.AvailableBuffer()
		if index == 0 {
			out = report.AppendSolveStart(out, p, report.Solved)
		}
		_, _ = r.out.Write(report.AppendSolution(out, index, solution, r.steps))
		return
	}
	for _, line := range trace.AnswerLines(r.method, p, solution) {
		r.println(line)
	}
	if r.steps && r.method != trace.Backtrack {
		r.printSteps(solution)
	}
}

func (r *solveRun) printSteps(solution trace.Solution) {
	for _, step := range solution.Steps() {
		r.println("  " + step)
	}
}

func (r *solveRun) endJSON(p make24.Puzzle, count int, complete bool, stopped error, near closest) {
	out := r.out.AvailableBuffer()
	end := report.Ending{All: r.all, Complete: complete, Closest: near.solution, Message: near.problem}
	status := report.Unsolvable
	if stopped != nil {
		status, end.Message = report.Undecided, r.lang.Explain(stopped)
	}
	if count == 0 {
		out = report.AppendSolveStart(out, p, status)
	}
	_, _ = r.out.Write(report.AppendSolveEnd(out, end))
}

func (r *solveRun) endText(p make24.Puzzle, count int, complete bool, stopped error) {
	switch {
	case count == 0 && stopped != nil:
		r.println(r.explainStop(stopped, r.solver))
	case count == 0:
		r.println(r.lang.NoSolution(p))
	case !complete:
		r.warn(r.say(locale.ListCutShort, locale.Grouped(count)))
	case r.all && isTerminal(os.Stdout):
		r.warn(r.lang.Count(count, locale.OneSolution, locale.ManySolutions))
	}
}

// explainStop says why a search is undecided and, if time ran out, what to do about it.
func (a *app) explainStop(err error, solver *make24.Solver) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return a.lang.Sentences(a.lang.Explain(err), a.say(locale.AllowMoreTime, solver.Timeout))
	}
	return a.lang.Explain(err)
}
