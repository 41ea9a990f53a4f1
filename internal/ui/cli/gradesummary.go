package cli

import (
	"fmt"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/bulk/grading"
	"github.com/make24/make24/internal/locale"
)

func (g *gradeRun) printSummary(stoppedEarly bool) {
	if stoppedEarly {
		g.warn(g.say(locale.GradingStopped))
	}
	if g.tally.Responses() == 0 {
		g.warn(g.say(locale.NothingGraded))
	} else {
		g.warn("")
		g.printScores()
		g.printReasons()
	}
	if g.badRows > 0 {
		g.warn(g.say(locale.BadRowsLeftOut, locale.Grouped(g.badRows)))
	}
}

func (g *gradeRun) printScores() {
	responses, correct := g.tally.Responses(), g.tally.Count(make24.Correct)
	g.warn(g.say(locale.PerResponse, percent(correct, responses), locale.Grouped(correct), locale.Grouped(responses)))
	solved, puzzles, oneIn := g.tally.Puzzles()
	if oneIn == 1 {
		g.warn(g.say(locale.PerPuzzle, percent(solved, puzzles), locale.Grouped(solved), locale.Grouped(puzzles)))
		return
	}
	g.warn(g.say(locale.PerPuzzle, "≈"+percent(solved, puzzles), "≈"+locale.Grouped(solved), "≈"+locale.Grouped(puzzles)))
	g.warn(g.say(locale.PuzzlesEstimated, locale.Grouped(grading.ExactPuzzles), locale.Grouped(oneIn)))
}

func (g *gradeRun) printReasons() {
	unanswered, undecided := g.tally.Count(make24.NoAnswer), g.tally.Count(make24.Reason(report.Undecided))
	wrong := g.tally.Responses() - g.tally.Count(make24.Correct) - unanswered - undecided
	g.warn(g.say(locale.WrongAndUnanswered, locale.Grouped(wrong), locale.Grouped(unanswered)))
	g.warn(g.say(locale.ByReason))
	width := len(locale.Grouped(g.tally.Responses()))
	for _, reason := range g.tally.Reasons() {
		count := g.tally.Count(reason)
		g.warn(fmt.Sprintf("  %-19s  %*s  %7s  %s", reason, width, locale.Grouped(count), percent(count, g.tally.Responses()), g.lang.Reason(reason)))
	}
}

func percent(part, whole int) string {
	return percentOfOne(float64(part) / float64(max(whole, 1)))
}
