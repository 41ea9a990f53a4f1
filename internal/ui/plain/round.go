package plain

import (
	"errors"
	"strings"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
	"github.com/make24/make24/internal/store/scores"
)

func (s *session) play(g *game.Game) {
	g.Start()
	var timeUp <-chan time.Time
	if s.Options.Mode == game.Sprint {
		timeUp = time.After(game.SprintTime)
	}
	s.printCards(g)
	for !s.ended && g.Phase() == game.Playing {
		if line, ok := s.next(timeUp); ok && line != "" {
			s.move(g, line)
		}
	}
	if g.Phase() == game.Over {
		s.finish(g)
	}
}

// printCards gives the cards by value, which is what a screen reader should say.
func (s *session) printCards(g *game.Game) {
	if s.Options.Mode == game.Sprint {
		s.println(s.Lang.Say(locale.SprintStatus, g.Solved(), g.PassesLeft()) + "   " + s.Lang.Say(locale.PlainTimeLeft, int(g.Remaining().Seconds())))
	}
	s.say(locale.PlainCards, locale.Cards(g.Hand().Puzzle.Cards))
}

func (s *session) move(g *game.Game, line string) {
	switch name, rest := command(line); name {
	case "hint", "answer":
		if name == "hint" {
			g.Hint()
		} else {
			g.Reveal()
		}
		if hints := g.Hints(s.Lang); len(hints) > 0 && g.Phase() == game.Playing {
			s.println(hints[len(hints)-1])
		}
	case "pass":
		if s.Options.Mode != game.Sprint {
			s.say(locale.PlainNoPass)
		}
		s.reply(g, g.Pass())
	case "merge":
		s.merge(g, rest)
	case "undo":
		g.Undo()
		s.printPiles(g)
	case "cards":
		s.printCards(g)
	case "solve":
		s.solve(g, rest)
	default:
		if !s.anyTime(name) {
			s.reply(g, g.Answer(line))
		}
	}
}

func (s *session) reply(g *game.Game, feedback game.Feedback) {
	s.println(feedback.Say(s.Lang))
	switch {
	case g.Phase() != game.Playing:
	case feedback.Kind == game.Right, feedback.Kind == game.Passed:
		s.printCards(g)
	case g.Table().CanUndo():
		s.printPiles(g)
	}
}

func (s *session) printPiles(g *game.Game) {
	var values []string
	for _, pile := range g.Table().Piles {
		if pile != nil {
			values = append(values, expr.School.FormatValue(pile.Value))
		}
	}
	s.say(locale.PlainLeft, strings.Join(values, " "))
}

// merge finds the move that reads as what was typed.
func (s *session) merge(g *game.Game, typed string) {
	typed = strings.NewReplacer(" ", "", "(", "", ")", "", "×", "*", "x", "*", "÷", "/", "−", "-").Replace(typed)
	piles := g.Table().Piles
	for first, a := range piles {
		for second, b := range piles {
			for _, op := range expr.Operations {
				if a != nil && b != nil && first != second && typed == a.Value.String()+expr.ASCII.Symbol(op)+b.Value.String() {
					s.reply(g, g.Merge(first, op, second))
					return
				}
			}
		}
	}
	s.say(locale.PlainBadMerge)
}

func (s *session) solve(g *game.Game, hand string) {
	p, err := make24.ParsePuzzle(hand, make24.DefaultTarget, g.Hand().Puzzle.Rules)
	if err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	g.UseSolver()
	switch solution, err := s.solver.Solve(s.ctx, p); {
	case err == nil:
		s.println(locale.Equation(solution))
	case errors.Is(err, make24.ErrNoSolution):
		s.println(s.Lang.NoSolution(p))
	default:
		s.println(s.Lang.Explain(err))
	}
}

func (s *session) finish(g *game.Game) {
	s.println(g.Outcome(s.Lang))
	s.println(g.SolutionsHeading(s.Lang))
	for _, solution := range g.OtherSolutions() {
		s.println("  " + locale.Equation(solution))
	}
	if score, earned := g.Score(); earned {
		s.record(score)
	}
}

func (s *session) record(score scores.Score) {
	name, ok := s.askName()
	if !ok {
		s.say(locale.PlainNotSaved)
		return
	}
	s.Profile.RememberName(name)
	s.Profile.Save()
	rank, err := s.Profile.Record(score, name)
	if err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	s.println(game.Place(s.Lang, rank))
	s.printBoard(score.Board)
}

func (s *session) askName() (string, bool) {
	last := s.Profile.Settings().Name
	for {
		if last == "" {
			s.say(locale.PlainAskName)
		} else {
			s.say(locale.PlainAskAgain, locale.Plain(last))
		}
		typed, ok := s.next(nil)
		if typed == "" {
			typed = last
		}
		if !ok || typed == "" {
			return "", false
		}
		name, err := profile.CleanName(typed)
		if err == nil {
			return name, true
		}
		s.println(s.Lang.Explain(err))
	}
}
