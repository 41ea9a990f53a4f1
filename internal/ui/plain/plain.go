// Package plain is the game a line at a time, for screen readers and pipes.
package plain

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
)

// Config is what a game needs.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Lang    locale.Lang
	Profile *profile.Profile
	Options game.Options
	Random  *rand.Rand
}

type session struct {
	Config
	ctx    context.Context
	solver make24.Solver
	dealer *game.Dealer // nil after the options change
	lines  chan string
	ended  bool // by the player, or by the end of input
}

// Run plays until the player quits or the input ends.
func Run(ctx context.Context, config Config) {
	s := &session{Config: config, ctx: ctx, lines: make(chan string)}
	s.solver.Timeout = 10 * time.Second
	go s.readLines()
	s.say(locale.RulesText)
	for s.awaitDeal() {
		if s.dealer == nil {
			s.dealer = game.NewDealer(s.Options, &s.solver, s.Random)
		}
		s.play(game.New(s.dealer, time.Now))
	}
}

func (s *session) readLines() {
	defer close(s.lines)
	for reader := bufio.NewReader(s.In); ; {
		line, err := reader.ReadString('\n')
		if line != "" {
			s.lines <- strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		}
		if err != nil {
			return
		}
	}
}

// next waits for a line. It returns false if the session has ended or the alarm rings first.
func (s *session) next(alarm <-chan time.Time) (string, bool) {
	for _, notice := range s.Profile.Notices() {
		s.println(s.Lang.Explain(notice))
	}
	select {
	case line, open := <-s.lines:
		s.ended = !open
		return line, open
	case <-s.ctx.Done():
		s.ended = true
	case <-alarm:
	}
	return "", false
}

func (s *session) println(line string) {
	if line != "" {
		fmt.Fprintln(s.Out, line)
	}
}

func (s *session) say(text locale.Text, args ...any) { s.println(s.Lang.Say(text, args...)) }

// awaitDeal takes commands between rounds, and reports whether to deal.
func (s *session) awaitDeal() bool {
	for !s.ended {
		s.say(locale.PlainReady, game.BoardName(s.Lang, s.Options.Board()))
		line, ok := s.next(nil)
		if ok && line == "" {
			return true
		}
		if name, _ := command(line); ok && !s.anyTime(name) && !s.choose(name) {
			s.say(locale.PlainNoCommand, locale.Plain(line))
		}
	}
	return false
}
