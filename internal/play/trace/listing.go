package trace

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/core/textbook"
	"github.com/make24/make24/internal/locale"
)

// Listing is the function at the heart of a textbook program, cut from the source that was compiled. Comments are
// left out, since the marks explain it in the reader's language, and so are the lines that only tell a watcher.
type Listing struct {
	File  string          `json:"file"`
	Lines []SourceLine    `json:"lines"`
	Marks map[string]Mark `json:"marks"` // by the kind of event, or the status at the end
}

// SourceLine is a line with its number in the file.
type SourceLine struct {
	Number int    `json:"number"`
	Indent int    `json:"indent"`
	Text   string `json:"text"`
}

// Mark is the line that an event comes from, and what that line does.
type Mark struct {
	Line int    `json:"line"`
	Note string `json:"note,omitempty"`
}

// place finds the line of an event by how it begins, so that editing the source around it moves the mark along.
type place struct {
	event  string
	begins string
	indent int
	note   locale.Text
}

// programs has the places of each file. The first is the head of its function.
var programs = map[string][]place{
	Exhaustive: {
		{"start", "func (s *Search) Exhaustive(", 0, locale.NoteLoopsStart},
		{"order", "for _, order :=", 1, locale.NoteOrder},
		{"candidate", "if s.isTarget(", 3, locale.NoteCandidate},
		{"return", "for _, order :=", 1, locale.NoteNextOrder},
		{"found", "return candidate", 4, locale.NoteLoopsFound},
		{string(Solved), "return candidate", 4, locale.NoteLoopsFound},
		{string(Unsolvable), "return nil", 1, locale.NoteAllFailed},
	},
	Recursive: {
		{"start", "func (s *Search) Recursive(", 0, locale.NoteFirstCall},
		{"move", "smaller :=", 4, locale.NoteSmaller},
		{"dead_end", "return nil", 1, locale.NoteDeadEnd},
		{"return", "if answer :=", 4, locale.NoteCameBack},
		{"found", "return hand[0]", 2, locale.NoteBaseCase},
		{string(Solved), "return answer", 5, locale.NotePassUp},
		{string(Unsolvable), "return nil", 1, locale.NoteAllFailed},
	},
	Backtrack: {
		{"start", "func (s *Search) backtrack(", 0, locale.NoteFirstCall},
		{"move", "b.move(", 4, locale.NoteMove},
		{"dead_end", "return false", 1, locale.NoteDeadEnd},
		{"undo", "b.undo(", 4, locale.NoteUndo},
		{"found", "return true", 2, locale.NoteBaseCase},
		{string(Solved), "return won", 5, locale.NotePassUp},
		{string(Unsolvable), "return false", 1, locale.NoteAllFailed},
	},
	hanoi: {
		{towerStart, "func (h *Hanoi) Move(", 0, locale.NoteTowerStart},
		{towerClear, "h.Move(discs-1, from,", 1, locale.NoteTowerClear},
		{towerSingle, "h.lift(", 2, locale.NoteTowerSingle},
		{towerLargest, "h.lift(", 1, locale.NoteTowerLargest},
		{towerRestack, "h.Move(discs-1, spare,", 1, locale.NoteTowerRestack},
		{towerEnd, "}", 0, locale.NoteTowerEnd},
	},
}

// ListingOf returns the source of one of Methods.
func ListingOf(lang locale.Lang, method string) Listing {
	places := programs[method]
	listing := Listing{File: method + ".go", Marks: map[string]Mark{}}
	listing.Lines = function(listing.File, places[0].begins)
	for _, p := range places {
		i := slices.IndexFunc(listing.Lines, func(line SourceLine) bool { return line.Indent == p.indent && strings.HasPrefix(line.Text, p.begins) })
		if i >= 0 {
			listing.Marks[p.event] = Mark{listing.Lines[i].Number, lang.Say(p.note)}
		}
	}
	return listing
}

// function returns the lines from the one that begins with head to its closing brace.
func function(file, head string) (lines []SourceLine) {
	source, _ := textbook.Source.ReadFile(file) // it is embedded
	for i, line := range strings.Split(string(source), "\n") {
		text := strings.TrimSpace(line)
		isWithin := len(lines) > 0 || strings.HasPrefix(text, head)
		if !isWithin || text == "" || strings.HasPrefix(text, "//") || strings.Contains(text, ".tell(") {
			continue
		}
		lines = append(lines, SourceLine{i + 1, len(line) - len(strings.TrimLeft(line, "\t")), text})
		if strings.HasPrefix(line, "}") {
			break
		}
	}
	return lines
}
