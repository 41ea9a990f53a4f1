package trace

import (
	"strings"

	"github.com/make24/make24/internal/core/textbook"
	"github.com/make24/make24/internal/locale"
)

// Tree turns events into the lines of an indented tree, folding each failed branch into one.
type Tree struct {
	Depth int // failed branches stay open down to this level
	open  []branch
	lines []Line
}

type branch struct {
	line      int // its index among the lines, or negative once taken
	positions int // tried when it began
}

// Line is one line of a Tree.
type Line struct {
	Event  Event
	OnPath bool          // its branch is still open, or it is the answer
	ending textbook.Kind // how its branch was closed, if that is folded into this line
	hidden int           // positions folded away
}

// Add draws one more event.
func (t *Tree) Add(e Event) {
	switch {
	case e.Opens():
		t.open = append(t.open, branch{len(t.lines), e.Positions})
		t.lines = append(t.lines, Line{Event: e.Keep(), OnPath: true})
	case e.Kind == textbook.Candidate:
		t.lines = append(t.lines, Line{Event: e})
	case e.Kind == textbook.Found && len(t.lines) > 0:
		t.lines[len(t.lines)-1].OnPath = true
	case e.Closes():
		t.close(e)
	}
}

func (t *Tree) close(e Event) {
	failed := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]
	hidden := e.Positions - failed.positions
	if failed.line >= 0 {
		line := &t.lines[failed.line]
		if line.OnPath = false; e.Depth >= t.Depth || hidden == 0 {
			line.ending, line.hidden = e.Kind, hidden
			t.lines = t.lines[:failed.line+1]
			return
		}
	}
	if e.Kind == textbook.Undo {
		t.lines = append(t.lines, Line{Event: e.Keep()})
	}
}

// Lines returns the lines so far. Those of open branches may yet be folded.
func (t *Tree) Lines() []Line { return t.lines }

// OpenBranches returns how many branches are open.
func (t *Tree) OpenBranches() int { return len(t.open) }

// Take returns the lines so far and forgets them.
func (t *Tree) Take() []Line {
	lines := t.lines
	t.lines = nil
	for i := range t.open {
		t.open[i].line = -1
	}
	return lines
}

// Text returns the line with its indent.
func (l Line) Text(lang locale.Lang) string {
	e := l.Event
	text := strings.Repeat("|   ", e.Depth-1)
	switch e.Kind {
	case textbook.Candidate:
		return text + e.Equation()
	case textbook.Undo:
		text += lang.Say(locale.TraceUndo, e.Equation()) + "  " + e.HandText()
	case textbook.Order:
		text += lang.Say(locale.TraceOrder) + " " + e.HandText()
	default:
		text += e.Equation() + "  " + e.HandText()
	}
	switch {
	case l.hidden > 0:
		text += "  " + lang.Say(locale.TraceBelow, locale.Grouped(l.hidden))
	case l.ending != "":
		text += "  " + lang.Say(locale.TraceDeadEnd)
	}
	if l.ending == textbook.Undo {
		text += lang.Say(locale.Comma) + lang.Say(locale.TraceUndone)
	}
	return text
}
