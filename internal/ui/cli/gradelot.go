package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/bulk/grading"
	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/bulk/sheet"
	"github.com/make24/make24/internal/locale"
)

// lot is a run of rows and, once judged is closed, what there is to say about them.
type lot struct {
	rows    []rows.Row
	isFirst bool
	share   float64 // of the file, up to its end
	judged  chan struct{}

	out       bytes.Buffer
	warnings  []warning
	outcomes  []grading.Outcome
	badRows   int
	undecided bool
}

// spareLots spares the collector the two largest things that grading allocates.
var spareLots = sync.Pool{New: func() any { return new(lot) }}

func newLot() *lot { return spareLots.Get().(*lot) }

func (l *lot) recycle() {
	l.out.Reset()
	*l = lot{rows: l.rows[:0], out: l.out, outcomes: l.outcomes[:0]}
	spareLots.Put(l)
}

// warning is a line for standard error, and how much of the output comes before it.
type warning struct {
	text  string
	after int
}

func (g *gradeRun) judgeLot(ctx context.Context, l *lot) {
	defer close(l.judged)
	printer := g.newGradePrinter(l)
	var solver *make24.Solver
	var verdict report.Grade
	for i, row := range l.rows {
		// A solver's tables grow with the hands that it meets, so it is soon replaced.
		// It shows no progress, since lots run side by side.
		const rowsPerSolver = 32
		if i%rowsPerSolver == 0 {
			solver = &make24.Solver{Timeout: g.solver.Timeout}
		}
		if row.Note != "" {
			printer.flush()
			l.warnings = append(l.warnings, warning{row.Note, l.out.Len()})
		}
		if err := g.judgeRow(ctx, solver, row, &verdict); err != nil {
			message := g.lang.Explain(err)
			printer.printBad(row, message)
			printer.flush()
			l.warnings = append(l.warnings, warning{g.onLine(row.Line, message), l.out.Len()})
			l.badRows++
			continue
		}
		printer.print(&verdict)
		l.outcomes = append(l.outcomes, grading.NewOutcome(verdict.Cards, verdict.Target, verdict.Reason))
		l.undecided = l.undecided || verdict.Reason == make24.Reason(report.Undecided)
	}
	printer.flush()
	clear(l.rows)
}

// judgeRow fills in the verdict, unless the row is bad.
func (g *gradeRun) judgeRow(ctx context.Context, solver *make24.Solver, row rows.Row, into *report.Grade) error {
	p, err := g.rules.parseRow(row)
	if err != nil {
		return err
	}
	verdict, err := solver.Grade(ctx, p, row.Response)
	*into = report.Grade{Line: row.Line, Cards: p.Cards, Target: p.Target, Extracted: verdict.Extracted}
	switch {
	case err == nil:
		into.Check = report.NewCheck(g.lang, p, verdict)
	case errors.Is(err, make24.ErrUndecided):
		into.Check = report.UndecidedCheck(g.lang, err)
	default:
		return err
	}
	return nil
}

// gradePrinter writes the rows of one lot as text, JSON or CSV.
type gradePrinter struct {
	out   *bytes.Buffer
	json  bool
	sheet *sheet.Writer
}

var gradeColumns = []string{"line", "cards", "target", "correct", "reason", "expression", "value", "extracted", "message"}

func (g *gradeRun) newGradePrinter(l *lot) gradePrinter {
	p := gradePrinter{out: &l.out, json: g.json}
	switch {
	case g.csv && l.isFirst:
		p.sheet = sheet.NewWriter(p.out)
		p.sheet.Row(sheet.Texts(gradeColumns...)...)
	case g.csv:
		p.sheet = sheet.Continue(p.out)
	}
	return p
}

func (p gradePrinter) print(v *report.Grade) {
	switch {
	case p.json:
		p.out.Write(v.Append(p.out.AvailableBuffer()))
	case p.sheet != nil:
		mark := 0 // so that a spreadsheet can add the marks up
		if v.Correct {
			mark = 1
		}
		p.sheet.Row(sheet.Int(v.Line), cardsCell(v.Cards), sheet.Int(v.Target), sheet.Int(mark), sheet.Text(string(v.Reason)),
			sheet.Text(v.Expression), valueCell(v.Value), sheet.Text(oneLine(v.Extracted)), sheet.Text(v.Message))
	default:
		judged := v.Expression
		if judged == "" {
			judged = cmp.Or(oneLine(fmt.Sprintf("%.120s", v.Extracted)), "—")
		}
		start := append(strconv.AppendInt(p.out.AvailableBuffer(), int64(v.Line), 10), '\t')
		if start = appendCards(start, v.Cards); v.Target != make24.DefaultTarget {
			start = strconv.AppendInt(append(start, " = "...), int64(v.Target), 10)
		}
		p.out.Write(start)
		for _, piece := range [...]string{"\t", string(v.Reason), "\t", judged, "\t", v.Message, "\n"} {
			p.out.WriteString(piece)
		}
	}
}

func (p gradePrinter) printBad(row rows.Row, message string) {
	switch {
	case p.json:
		p.out.Write(report.NewInvalid(row.Line, message).Append(p.out.AvailableBuffer()))
	case p.sheet != nil:
		var empty sheet.Cell
		p.sheet.Row(sheet.Int(row.Line), typedCell(row.Hand), typedCell(row.Target), empty, sheet.Text("invalid"), empty, empty, empty, sheet.Text(message))
	}
}

func (p gradePrinter) flush() {
	if p.sheet != nil {
		_ = p.sheet.Flush() // writing to memory cannot fail
	}
}

func valueCell(value string) sheet.Cell {
	if n, err := strconv.Atoi(value); err == nil {
		return sheet.Int(n)
	}
	return sheet.Text(value)
}

// oneLine makes a piece of a response safe to show in a row.
func oneLine(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	return locale.Plain(strings.Join(strings.Fields(text), " "))
}
