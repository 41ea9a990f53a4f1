package app

import (
	"context"

	"github.com/make24/make24/internal/play/game"
)

// The pages' requests about a round. Each is answered with the round as it then is.

// dealRequest names the hand that the page was showing.
type dealRequest struct {
	Deal string `json:"deal"`
}

type moveRequest struct {
	dealRequest
	game.Move
}

type saveRequest struct {
	dealRequest
	Name string `json:"name"`
}

type previewRequest struct {
	Text string `json:"text"`
}

func (*App) showRound(_ context.Context, caller *Caller, _ struct{}) (RoundView, error) {
	return caller.Session.View(caller.Lang), nil
}

func (*App) startRound(_ context.Context, caller *Caller, options game.Options) (view RoundView, err error) {
	if caller.Session == nil {
		caller.Session, err = caller.Admit()
	}
	if err != nil {
		return view, err
	}
	return caller.inSession(func(s *Session) error { return s.start(caller.Owner, options) })
}

func (*App) playMove(_ context.Context, caller *Caller, request moveRequest) (RoundView, error) {
	return caller.inSession(func(s *Session) error { return s.Play(request.Deal, request.Move) })
}

func (*App) saveScore(_ context.Context, caller *Caller, request saveRequest) (RoundView, error) {
	return caller.inSession(func(s *Session) error { return s.Save(request.Deal, request.Name) })
}

func (*App) leaveRound(_ context.Context, caller *Caller, request dealRequest) (RoundView, error) {
	return caller.inSession(func(s *Session) error { return s.Leave(request.Deal) })
}

func (*App) previewAnswer(_ context.Context, caller *Caller, request previewRequest) (game.Preview, error) {
	if caller.Session == nil {
		return game.Preview{}, errRoundGone
	}
	return caller.Session.Preview(request.Text)
}

func (c *Caller) inSession(act func(*Session) error) (RoundView, error) {
	if c.Session == nil {
		return RoundView{}, errRoundGone
	}
	if err := act(c.Session); err != nil {
		return RoundView{}, err
	}
	return c.Session.View(c.Lang), nil
}
