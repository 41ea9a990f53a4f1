package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/report"
	"github.com/make24/make24/internal/rows"
	"github.com/make24/make24/internal/sheet"
	"github.com/make24/make24/internal/tally"
)

// lot is a run of rows and, once judged is closed, what there is to say about them.
type lot struct {
	rows    []rows.Row
	isFirst bool
	share   float64 // of the file, up to its end
	judged  chan struct{}

	out       bytes.Buffer
	warnings  []warning
	outcomes  []tally.Outcome
	badRows   int
	undecided bool
}

// warning is a line for standard error, and how much of the output comes before it.
type warning struct {
	text  string
	after int
}

func (g *gradeRun) judgeLot(ctx context.Context, l *lot) {
	defer close(l.judged)
	const bytesPerVerdict = 256
	l.out.Grow(bytesPerVerdict * len(l.rows))
	l.outcomes = make([]tally.Outcome, 0, len(l.rows))
	printer := g.newGradePrinter(l)
	var verdict report.Grade
	for _, row := range l.rows {
		if row.Note != "" {
			l.warnings = append(l.warnings, warning{row.Note, l.out.Len()})
		}
		if err := g.judgeRow(ctx, row, &verdict); err != nil {
			message := g.lang.Explain(err)
			printer.printBad(row, message)
			l.warnings = append(l.warnings, warning{g.onLine(row.Line, message), l.out.Len()})
			l.badRows++
			continue
		}
		printer.print(&verdict)
		l.outcomes = append(l.outcomes, tally.NewOutcome(verdict.Cards, verdict.Target, verdict.Reason))
		l.undecided = l.undecided || verdict.Reason == make24.Reason(report.Undecided)
	}
	l.rows = nil
}

// judgeRow fills in the verdict, unless the row is bad.
func (g *gradeRun) judgeRow(ctx context.Context, row rows.Row, into *report.Grade) error {
	p, err := g.rules.parseRow(row)
	if err != nil {
		return err
	}
	verdict, err := g.solver.Grade(ctx, p, row.Response)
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
	json  *json.Encoder
	sheet *sheet.Writer
}

var gradeColumns = []string{"line", "cards", "target", "correct", "reason", "expression", "value", "extracted", "message"}

func (g *gradeRun) newGradePrinter(l *lot) gradePrinter {
	p := gradePrinter{out: &l.out}
	switch {
	case g.json:
		p.json = json.NewEncoder(p.out)
		p.json.SetEscapeHTML(false)
	case g.csv && l.isFirst:
		p.sheet = sheet.NewWriter(p.out)
		p.printCells(sheet.Texts(gradeColumns...)...)
	case g.csv:
		p.sheet = sheet.Continue(p.out)
	}
	return p
}

func (p gradePrinter) print(v *report.Grade) {
	switch {
	case p.json != nil:
		_ = p.json.Encode(v) // writing to memory cannot fail
	case p.sheet != nil:
		mark := 0 // so that a spreadsheet can add the marks up
		if v.Correct {
			mark = 1
		}
		p.printCells(sheet.Int(v.Line), cardsCell(v.Cards), sheet.Int(v.Target), sheet.Int(mark), sheet.Text(string(v.Reason)),
			sheet.Text(v.Expression), valueCell(v.Value), sheet.Text(oneLine(v.Extracted)), sheet.Text(v.Message))
	default:
		judged := v.Expression
		if judged == "" {
			judged = cmp.Or(oneLine(v.Extracted), "—")
		}
		hand := handText(make24.Puzzle{Cards: v.Cards, Target: v.Target})
		for _, piece := range [...]string{strconv.Itoa(v.Line), "\t", hand, "\t", string(v.Reason), "\t", judged, "\t", v.Message, "\n"} {
			p.out.WriteString(piece)
		}
	}
}

func (p gradePrinter) printBad(row rows.Row, message string) {
	switch {
	case p.json != nil:
		_ = p.json.Encode(report.NewInvalid(row.Line, message))
	case p.sheet != nil:
		var empty sheet.Cell
		p.printCells(sheet.Int(row.Line), typedCell(row.Hand), typedCell(row.Target), empty, sheet.Text("invalid"), empty, empty, empty, sheet.Text(message))
	}
}

func (p gradePrinter) printCells(cells ...sheet.Cell) {
	p.sheet.Row(cells...)
	_ = p.sheet.Flush()
}

func valueCell(value string) sheet.Cell {
	if n, err := strconv.Atoi(value); err == nil {
		return sheet.Int(n)
	}
	return sheet.Text(value)
}

// oneLine makes a piece of a response safe to show in a row.
func oneLine(text string) string {
	if strings.ContainsAny(text, "\r\n\t") {
		text = strings.Join(strings.Fields(text), " ")
	}
	return locale.Plain(text)
}
