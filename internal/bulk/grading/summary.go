package grading

import (
	"fmt"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
)

// Summary is what a run has counted. Bad rows are in none of its figures but their own.
type Summary struct {
	tally   tally
	badRows int
}

func (s *Summary) add(c *chunk) {
	for _, o := range c.outcomes {
		s.tally.add(o)
	}
	s.badRows += c.badRows
}

// Responses returns how many responses were graded.
func (s *Summary) Responses() int { return s.tally.responses }

// BadRows returns how many rows could not be graded.
func (s *Summary) BadRows() int { return s.badRows }

// Undecided returns how many claims of "no solution" outlasted their search.
func (s *Summary) Undecided() int { return s.tally.reasons[make24.Reason(app.Undecided)] }

func (s *Summary) rows() int { return s.Responses() + s.badRows }

// Lines returns the summary as it is printed.
func (s *Summary) Lines(lang locale.Lang) []string {
	lines := []string{lang.Say(locale.NothingGraded)}
	if s.Responses() > 0 {
		lines = append([]string{""}, s.scoreLines(lang)...)
		lines = append(lines, s.reasonLines(lang)...)
	}
	if s.badRows > 0 {
		lines = append(lines, lang.Say(locale.BadRowsLeftOut, locale.Grouped(s.badRows)))
	}
	return lines
}

func (s *Summary) scoreLines(lang locale.Lang) []string {
	responses, correct := s.Responses(), s.tally.reasons[make24.Correct]
	perResponse := lang.Say(locale.PerResponse, percent(correct, responses), locale.Grouped(correct), locale.Grouped(responses))
	solved, puzzles, oneIn := s.tally.puzzles()
	if oneIn == 1 {
		return []string{perResponse, lang.Say(locale.PerPuzzle, percent(solved, puzzles), locale.Grouped(solved), locale.Grouped(puzzles))}
	}
	return []string{
		perResponse,
		lang.Say(locale.PerPuzzle, "≈"+percent(solved, puzzles), "≈"+locale.Grouped(solved), "≈"+locale.Grouped(puzzles)),
		lang.Say(locale.PuzzlesEstimated, locale.Grouped(exactPuzzles), locale.Grouped(oneIn)),
	}
}

func (s *Summary) reasonLines(lang locale.Lang) []string {
	unanswered := s.tally.reasons[make24.NoAnswer]
	wrong := s.Responses() - s.tally.reasons[make24.Correct] - unanswered - s.Undecided()
	lines := []string{lang.Say(locale.WrongAndUnanswered, locale.Grouped(wrong), locale.Grouped(unanswered)), lang.Say(locale.ByReason)}
	width := len(locale.Grouped(s.Responses()))
	for _, reason := range s.tally.commonestReasons() {
		count := s.tally.reasons[reason]
		lines = append(lines, fmt.Sprintf("  %-19s  %*s  %7s  %s", reason, width, locale.Grouped(count), percent(count, s.Responses()), lang.Reason(reason)))
	}
	return lines
}

func percent(part, whole int) string {
	return fmt.Sprintf("%.2f%%", 100*(float64(part)/float64(max(whole, 1))))
}
