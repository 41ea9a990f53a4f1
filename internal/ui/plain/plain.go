// Package plain is the game a line at a time, for screen readers and pipes.
package plain

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/make24/make24/internal/app"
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
	App     *app.App
}

type session struct {
	Config
	ctx    context.Context
	rounds *app.Session
	lines  chan string
	ended  bool // by the player, or by the end of input
}

// Run plays until the player quits or the input ends.
func Run(ctx context.Context, config Config) {
	s := &session{Config: config, ctx: ctx, rounds: config.App.NewSession(), lines: make(chan string)}
	go s.readLines()
	s.say(locale.RulesText)
	for s.awaitDeal() {
		s.play()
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
