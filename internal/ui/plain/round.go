package plain

import (
	"strings"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/game"
)

func (s *session) view() app.RoundView { return s.rounds.View(s.Lang) }

func (s *session) play() {
	if err := s.rounds.Start(s.Options); err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	var timeUp <-chan time.Time
	if limit := s.Options.Mode.Rules().Limit; limit > 0 {
		timeUp = time.After(limit)
	}
	s.printCards()
	for !s.ended && s.view().Phase == game.Playing {
		if line, ok := s.next(timeUp); ok && line != "" {
			s.obey(line)
		}
	}
	if round := s.view(); round.Phase == game.Over {
		s.finish(round)
	}
}

// printCards gives the cards by value, which is what a screen reader should say.
func (s *session) printCards() {
	round := s.view()
	if round.Limit > 0 {
		s.println(s.Lang.Say(locale.SprintStatus, round.Solved, round.PassesLeft) + "   " + s.Lang.Say(locale.PlainTimeLeft, (round.Limit-round.Elapsed)/1000))
	}
	s.say(locale.PlainCards, locale.Cards(round.Values()))
}

var actions = map[string]game.Action{"hint": game.Hint, "answer": game.Reveal, "pass": game.Pass, "undo": game.Undo}

func (s *session) obey(line string) {
	name, rest := command(line)
	switch action, isMove := actions[name]; {
	case isMove:
		s.move(game.Move{Do: action, Text: rest})
	case name == "merge":
		for _, move := range s.view().Table.MovesFor(rest) {
			s.move(move)
		}
	case name == "cards":
		s.printCards()
	case name == "solve":
		s.solve(rest)
	case !s.anyTime(name):
		s.move(game.Move{Do: game.Answer, Text: line})
	}
}

// move says what came of a move, and whatever it changed.
func (s *session) move(move game.Move) {
	deal := s.view().Deal
	if err := s.rounds.Play(deal, move); err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	round := s.view()
	s.println(round.Feedback.Text)
	switch {
	case round.Phase != game.Playing:
	case round.Deal != deal:
		s.printCards()
	case move.Do == game.Hint, move.Do == game.Reveal:
		s.println(round.Hints[len(round.Hints)-1])
	case move.Do == game.Undo, round.Table.CanUndo:
		s.printPiles(round.Table)
	}
}

func (s *session) printPiles(table game.TableView) {
	var values []string
	for _, pile := range table.Piles {
		if pile != nil {
			values = append(values, pile.Value)
		}
	}
	s.say(locale.PlainLeft, strings.Join(values, " "))
}

func (s *session) solve(hand string) {
	p, err := make24.ParsePuzzle(hand, make24.DefaultTarget, s.Options.Dealt().Puzzle(nil).Rules)
	var outcome app.Outcome
	if err == nil {
		outcome, err = s.App.Solve(s.ctx, &app.Caller{Lang: s.Lang, Session: s.rounds}, app.Search{Puzzle: p})
	}
	switch {
	case err != nil:
		s.println(s.Lang.Explain(err))
	case outcome.Count > 0:
		s.println(outcome.SolutionViews(s.Lang)[0].Equation)
	default:
		s.println(outcome.Summary(s.Lang))
	}
}

func (s *session) finish(round app.RoundView) {
	s.println(round.Result.Outcome)
	s.println(round.Result.Heading)
	for _, solution := range round.Result.Solutions {
		s.println("  " + solution.Equation)
	}
	if round.Result.CanSave {
		s.record(round.Deal)
	}
}

func (s *session) record(deal string) {
	name, ok := s.askName()
	if !ok {
		s.say(locale.PlainNotSaved)
		return
	}
	s.Profile.RememberName(name)
	s.Profile.Save()
	if err := s.rounds.Save(deal, name); err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	s.println(s.view().Result.Place)
	s.printBoard()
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
		name, err := board.CleanName(typed)
		if err == nil {
			return name, true
		}
		s.println(s.Lang.Explain(err))
	}
}
