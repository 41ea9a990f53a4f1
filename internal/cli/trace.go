package cli

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/report"
	"github.com/make24/make24/internal/trace"
)

// traceRun is the trace command with its flags.
type traceRun struct {
	*app
	solver        *make24.Solver // only for its timeout
	method        string
	depth         int
	full, compare bool
}

func (a *app) traceCommand() *cobra.Command {
	cmd := a.command("trace", locale.TraceHelp, "trace 1 2 3 4", "trace --method recursive --depth 2 3 3 8 8", "trace --compare 3 3 8 8")
	run := &traceRun{app: a, method: trace.Backtrack, depth: 1}
	a.addChoice(cmd, &run.method, "method", locale.FlagTraceMethod, trace.Methods()...)
	a.addInt(cmd, &run.depth, "depth", locale.FlagDepth, 1, make24.MaxValue)
	a.addBool(cmd, &run.full, "full", locale.FlagFull)
	a.addBool(cmd, &run.compare, "compare", locale.FlagCompare)
	flags := a.addRuleFlags(cmd)
	run.solver = a.addSolver(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := flags.parse(joinWords(args))
		if err == nil {
			err = errors.Join(exclusive(cmd, "compare", "method", "depth", "full"), exclusive(cmd, "full", "depth"), trace.Supports(run.method, p))
		}
		if err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		switch {
		case run.compare:
			run.compareMethods(ctx, p)
		case a.json:
			a.printJSON(trace.StartObject(run.method, p))
			a.printJSON(run.search(ctx, run.method, p, func(e trace.Event) { a.printJSON(e.Object()) }).EndObject())
		default:
			run.draw(ctx, p)
		}
		return nil
	}
	return cmd
}

func (r *traceRun) search(ctx context.Context, method string, p make24.Puzzle, watch func(trace.Event)) trace.Result {
	result := trace.Run(ctx, method, p, r.solver.Timeout, watch)
	r.exit = max(r.exit, exitCodeFor(result.Err))
	return result
}

func (r *traceRun) draw(ctx context.Context, p make24.Puzzle) {
	tree := newTraceTree(r.app, r.depth)
	if r.full {
		tree.depth = make24.MaxCards
	}
	r.println(r.say(locale.TraceTitle, "["+locale.Cards(p.Cards)+"]", locale.Target(p), r.method))
	result := r.search(ctx, r.method, p, tree.add)
	tree.finish(result.Err == nil)
	r.println("")
	switch result.Status() {
	case report.Solved:
		r.println(strings.Join(answerLines(r.method, p, result.Answer), "\n"))
	case report.Unsolvable:
		r.println(r.lang.NoSolution(p))
	default:
		r.println(r.explainStop(result.Err, r.solver))
	}
	r.println(r.lang.Count(result.Positions, locale.OnePosition, locale.ManyPositions))
}

// answerLines returns the lines in which a method states its answer.
func answerLines(method string, p make24.Puzzle, answer trace.Solution) []string {
	if method == trace.Backtrack {
		return answer.Steps()
	}
	return []string{answer.String() + " = " + locale.Target(p)}
}

// comparison is one method's row in JSON.
type comparison struct {
	Method     string        `json:"method"`
	Status     report.Status `json:"status"`
	Positions  int           `json:"positions"`
	Seconds    float64       `json:"seconds"`
	Expression string        `json:"expression,omitempty"`
}

func (r *traceRun) compareMethods(ctx context.Context, p make24.Puzzle) {
	rows := [][]string{{r.say(locale.ColumnMethod), r.say(locale.ColumnPositions), r.say(locale.ColumnTime), r.say(locale.ColumnAnswer)}}
	for _, method := range trace.Methods() {
		if trace.Supports(method, p) != nil {
			rows = append(rows, []string{method, "-", "-", r.say(locale.CellFourOnly)})
			continue
		}
		start := time.Now()
		result := r.search(ctx, method, p, nil)
		elapsed := time.Since(start)
		if r.json {
			r.printJSON(comparison{method, result.Status(), result.Positions, elapsed.Seconds(), result.Answer.ASCII()})
		}
		answer := map[report.Status]string{
			report.Solved:     strings.Join(answerLines(method, p, result.Answer), ", "),
			report.Unsolvable: r.say(locale.CellNoSolution),
			report.Undecided:  r.say(locale.CellUndecided),
		}[result.Status()]
		rows = append(rows, []string{method, locale.Grouped(result.Positions), elapsed.Round(time.Microsecond).String(), answer})
	}
	if !r.json {
		r.printTable(rows)
	}
}
