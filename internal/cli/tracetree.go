package cli

import (
	"os"
	"strings"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/textbook"
	"github.com/make24/make24/internal/trace"
)

// heldLines bounds memory. Past it, lines are printed before their branch's fate is known,
// so a winning move that early goes unmarked.
const heldLines = 100_000

// traceTree draws events as an indented tree. How a branch is drawn depends on how it ends,
// so the lines of the branches still open are held back.
type traceTree struct {
	*app
	depth  int // failed branches are open down to this level
	colour bool
	open   []branch
	lines  []traceLine
}

type branch struct {
	line      int // its index among the held lines, or negative once printed
	positions int // tried when it began
}

type traceLine struct {
	event   trace.Event
	ending  *trace.Event // the event that closed its branch, if that is folded into this line
	hidden  int          // positions folded away
	winning bool
}

func newTraceTree(a *app, depth int) *traceTree {
	return &traceTree{app: a, depth: depth, colour: wantsColour(os.Stdout)}
}

func (t *traceTree) add(e trace.Event) {
	switch {
	case e.Opens():
		t.open = append(t.open, branch{len(t.lines), e.Positions})
		t.lines = append(t.lines, traceLine{event: e.Keep()})
	case e.Kind == textbook.Candidate:
		t.lines = append(t.lines, traceLine{event: e})
	case e.Closes():
		t.close(e.Keep())
	}
}

func (t *traceTree) close(e trace.Event) {
	failed := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	hidden := e.Positions - failed.positions
	if failed.line >= 0 && (e.Depth >= t.depth || hidden == 0) {
		t.lines = t.lines[:failed.line+1]
		t.lines[failed.line].ending, t.lines[failed.line].hidden = &e, hidden
	} else if e.Kind == textbook.Undo {
		t.lines = append(t.lines, traceLine{event: e})
	}
	if len(t.open) == 0 || len(t.lines) > heldLines && len(t.open) < t.depth {
		t.flush()
	}
}

// finish draws what is still held. If the search won, the open branches are its path.
func (t *traceTree) finish(won bool) {
	if won {
		for _, b := range t.open {
			if b.line >= 0 {
				t.lines[b.line].winning = true
			}
		}
		t.lines[len(t.lines)-1].winning = true
	}
	t.flush()
}

func (t *traceTree) flush() {
	for _, line := range t.lines {
		indent, text := strings.Repeat("|   ", line.event.Depth-1), t.describe(line)
		switch {
		case line.winning && t.colour:
			t.println("\x1b[1;32m* " + indent + text + "\x1b[0m")
		case line.winning:
			t.println("* " + indent + text)
		default:
			t.println("  " + indent + text)
		}
	}
	t.lines = t.lines[:0]
	for i := range t.open {
		t.open[i].line = -1
	}
}

func (t *traceTree) describe(line traceLine) string {
	e := line.event
	switch e.Kind {
	case textbook.Candidate:
		return e.Equation()
	case textbook.Undo:
		return t.say(locale.TraceUndo, e.Equation()) + "  " + e.HandText()
	}
	text := e.Equation() + "  " + e.HandText()
	if e.Kind == textbook.Order {
		text = t.say(locale.TraceOrder) + " " + e.HandText()
	}
	if line.ending == nil {
		return text
	}
	notes := []string{t.say(locale.TraceDeadEnd)}
	if line.hidden > 0 {
		notes[0] = t.say(locale.TraceBelow, locale.Grouped(line.hidden))
	}
	if line.ending.Kind == textbook.Undo {
		notes = append(notes, t.say(locale.TraceUndone))
	}
	return text + "  " + strings.Join(notes, t.say(locale.Comma))
}
