package cli

import (
	"context"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/bulk/grading"
	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/locale"
)

// gradeRun is the grade command with its flags. One goroutine reads the rows into lots,
// each lot is judged by a goroutine of its own, and the command's writes them out in order.
type gradeRun struct {
	*app
	fileFlags
	rules   *ruleFlags
	solver  *make24.Solver // holds --timeout
	tally   grading.Tally
	badRows int
	done    float64 // the share of the file that is written out; below 0 if its size is unknown
}

func (a *app) gradeCommand() *cobra.Command {
	cmd := a.command("grade", locale.GradeHelp, "grade answers.jsonl", "grade --csv class.csv > marks.csv", "grade --json --response-field generation - < log.jsonl")
	cmd.ValidArgsFunction = nil // the shell completes the names of files
	run := &gradeRun{app: a, done: -1}
	run.fields.NeedResponse = true
	run.addFields(a, cmd)
	run.rules = a.addRuleFlags(cmd)
	a.addJSON(cmd)
	run.solver = a.addSolver(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return locale.Errorf(locale.GradeUsage)
		}
		if err := exclusive(cmd, "csv", "json"); err != nil {
			return err
		}
		return run.gradeFile(unshield(args[0]))
	}
	return cmd
}

func (g *gradeRun) gradeFile(name string) error {
	file, err := openInput(name)
	if err != nil {
		return err
	}
	defer file.Close()
	forGrading.apply()
	ctx, stop := interruptible()
	defer stop()
	const mostLotsAtOnce = 8
	lots := make(chan *lot, min(runtime.GOMAXPROCS(0), mostLotsAtOnce))
	var readErr error
	go func() {
		defer close(lots)
		readErr = g.readLots(ctx, file, lots)
	}()
	if err := g.writeLots(ctx, lots); err != nil {
		if ctx.Err() == nil {
			return nil // Main reports the failure to write
		}
		g.exit = exitInterrupted
		g.printSummary(true)
		return nil
	}
	if readErr == nil || g.tally.Responses() > 0 {
		g.printSummary(readErr != nil)
	}
	return readErr
}

// The size of a lot. One with a very long row is judged before the next is read, to spare memory.
const (
	lotRows     = 512
	longLotText = 1 << 20
)

func (g *gradeRun) readLots(ctx context.Context, file *os.File, lots chan<- *lot) error {
	share := shareRead(file)
	next, text := &lot{isFirst: true}, 0
	send := func() error {
		if len(next.rows) == 0 {
			return nil
		}
		full, isLong := next, text > longLotText
		next, text = newLot(), 0
		judged := make(chan struct{})
		full.share, full.judged = share(), judged
		select {
		case lots <- full:
		case <-ctx.Done():
			return ctx.Err()
		}
		go g.judgeLot(ctx, full)
		if isLong {
			<-judged
		}
		return nil
	}
	// Sending what there is before each wait lets a pipe have its verdicts as its rows arrive.
	for row, err := range rows.Read(waitingReader{ctx, file, send}, g.fields) {
		if err != nil {
			_ = send() // the rows so far are sound, and err is the one to report
			return err
		}
		next.rows, text = append(next.rows, row), text+len(row.Hand)+len(row.Response)
		if len(next.rows) == lotRows || text > longLotText {
			if err := send(); err != nil {
				return err
			}
		}
	}
	return send()
}

// shareRead returns a function that says how much of the file has been read, or -1 for a pipe.
func shareRead(file *os.File) func() float64 {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return func() float64 { return -1 }
	}
	return func() float64 {
		offset, _ := file.Seek(0, io.SeekCurrent) // failing, it gives 0, which only holds the bar back
		return float64(offset) / float64(info.Size())
	}
}

func (g *gradeRun) writeLots(ctx context.Context, lots <-chan *lot) error {
	redraw := time.NewTicker(redrawTime)
	defer redraw.Stop()
	for next := range lots {
		for judged := false; !judged; {
			select {
			case <-next.judged:
				judged = true
			case <-redraw.C:
				g.showGrading()
			}
		}
		if ctx.Err() != nil {
			break // its searches were cut short, so its verdicts are not to be trusted
		}
		if err := g.writeLot(next); err != nil {
			return err
		}
		next.recycle()
		g.showGrading()
	}
	return ctx.Err()
}

func (g *gradeRun) writeLot(l *lot) error {
	written := 0
	for _, w := range l.warnings {
		_, _ = g.out.Write(l.out.Bytes()[written:w.after])
		written = w.after
		g.warn(w.text)
	}
	_, _ = g.out.Write(l.out.Bytes()[written:])
	for _, outcome := range l.outcomes {
		g.tally.Add(outcome)
	}
	if l.badRows > 0 {
		g.noteInBatch(exitError)
	}
	if l.undecided {
		g.noteInBatch(exitUndecided)
	}
	g.badRows, g.done = g.badRows+l.badRows, l.share
	return g.out.Flush()
}

// showGrading draws the bar when it is due, and also whenever writing the results has wiped it out.
func (g *gradeRun) showGrading() {
	if !g.progress.isDue() && (g.progress.drawn.IsZero() || g.progress.width > 0) {
		return
	}
	count := g.say(locale.RowsSoFar, locale.Grouped(g.tally.Responses()+g.badRows))
	g.progress.draw(g.say(locale.Grading), g.done, count+"  "+g.say(locale.StopHint))
}
