package app

import (
	"strconv"
	"sync"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// Session is one player's run of rounds, at a terminal or in a browser. It is safe for concurrent use.
type Session struct {
	app    *App
	saving sync.Mutex // held without mu while the Store works, which may take seconds

	mu     sync.Mutex
	dealer *deck.Dealer
	round  *round // nil between rounds
	rounds int
}

// round is a game, and what has been said and done about it.
type round struct {
	*game.Game
	feedback game.Feedback // on the latest move
	rank     int           // of its score, once that is saved
}

// NewSession returns a session with no round.
func (a *App) NewSession() *Session { return &Session{app: a} }

var errRoundGone = refuse(Gone, locale.RoundGone)

// Start deals a round and starts its clock. Any earlier round is dropped.
func (s *Session) Start(options game.Options) error {
	if options.Mode.Rules().Mode == "" {
		return locale.Errorf(locale.BadMode)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	config, solver := s.app.config, s.app.lanes.small.solver
	if s.dealer == nil || s.dealer.Options() != options.Dealt() {
		dealer, err := deck.NewDealer(options.Dealt(), solver, config.Random)
		if err != nil {
			return err
		}
		s.dealer = dealer
	}
	s.round = &round{Game: game.Start(game.Config{Options: options, Deal: s.dealer.Deal, Solver: solver, Now: config.Now})}
	s.rounds++
	return nil
}

// deal names the present hand of the present round.
func (s *Session) deal() string {
	return strconv.Itoa(s.rounds) + "." + strconv.Itoa(s.round.HandNumber())
}

// onDeal acts on the round, if the hand that the player was looking at is still the present one.
// Otherwise it was a double tap or an old tab, which needs only to be shown the round as it is now.
func (s *Session) onDeal(deal string, act func(*round) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.round == nil:
		return errRoundGone
	case deal != s.deal():
		return nil
	}
	return act(s.round)
}

// Play makes a move on the hand that a RoundView's Deal names. The next view has the feedback.
func (s *Session) Play(deal string, move game.Move) error {
	return s.onDeal(deal, func(r *round) error {
		if r.Phase() != game.Playing {
			return nil // a late tap must not wipe out the verdict
		}
		feedback, err := r.Play(move)
		if err == nil {
			r.feedback = feedback
		}
		return err
	})
}

// Leave drops the round.
func (s *Session) Leave(deal string) error {
	return s.onDeal(deal, func(*round) error {
		s.round = nil
		return nil
	})
}

// Preview reads an unfinished answer to the present hand.
func (s *Session) Preview(typed string) (game.Preview, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.round == nil {
		return game.Preview{}, errRoundGone
	}
	return game.PreviewOf(s.round.Hand(), typed), nil
}

// Save puts the round on its board under a name, once. After a failure it can be tried again.
func (s *Session) Save(deal, name string) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	var saved *round
	var score board.Score
	err := s.onDeal(deal, func(r *round) (err error) {
		saved = r
		score, err = r.scoreFor(name)
		return err
	})
	if err != nil || saved == nil {
		return err
	}
	rank, err := s.app.config.Store.AddScore(score)
	s.mu.Lock()
	defer s.mu.Unlock()
	saved.rank = rank
	return WithCode(NotSaved, err)
}

func (r *round) scoreFor(name string) (score board.Score, err error) {
	score, earned := r.Score()
	switch {
	case r.rank > 0:
		return score, refuse(Conflict, locale.AlreadySaved)
	case !earned:
		return score, refuse(Conflict, locale.NothingToSave)
	}
	score.Name, err = board.CleanName(name)
	return score, err
}

// noteHelp takes the caller's live round, if there is one, off the board.
func (c *Caller) noteHelp() {
	s := c.Session
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.round != nil {
		s.round.UseSolver()
	}
}
