package web

import (
	"crypto/rand"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

const (
	maxPlayers = 2000
	// awayAfter is how long a player's place is safe. After that a newcomer may have it, if there is no other.
	awayAfter = 10 * time.Minute
)

// player is one browser and its latest round.
type player struct {
	seen time.Time // guarded by players.mu

	mu       sync.Mutex
	dealer   *game.Dealer
	options  game.Options
	game     *game.Game // nil between rounds
	rounds   int
	feedback game.Feedback
	rank     int // of this round's score, once it is saved
}

// players are known by a secret in a cookie.
type players struct {
	now func() time.Time

	mu      sync.Mutex
	byToken map[string]*player
}

func newPlayers(now func() time.Time) *players {
	return &players{now: now, byToken: map[string]*player{}}
}

func (all *players) find(token string) *player {
	all.mu.Lock()
	defer all.mu.Unlock()
	p := all.byToken[token]
	if p != nil {
		p.seen = all.now()
	}
	return p
}

func (all *players) add() (token string, p *player, err error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.byToken) >= maxPlayers && !all.dropLongestAway() {
		return "", nil, refuse(http.StatusServiceUnavailable, locale.Errorf(locale.TooManyRounds, locale.Grouped(maxPlayers)))
	}
	token, p = rand.Text(), &player{seen: all.now()}
	all.byToken[token] = p
	return token, p, nil
}

func (all *players) dropLongestAway() bool {
	longest, since := "", all.now().Add(-awayAfter)
	for token, p := range all.byToken {
		if p.seen.Before(since) {
			longest, since = token, p.seen
		}
	}
	delete(all.byToken, longest)
	return longest != ""
}

// cookieName holds the port, because browsers share cookies between the ports of a host.
func (s *Server) cookieName() string { return "make24-" + strconv.Itoa(s.address.Port) }

// playerOf returns nil for a stranger.
func (s *Server) playerOf(c *call) *player {
	cookie, err := c.r.Cookie(s.cookieName())
	if err != nil {
		return nil
	}
	return s.players.find(cookie.Value)
}

// welcome returns the caller's player, who may be new.
func (s *Server) welcome(c *call) (*player, error) {
	if p := s.playerOf(c); p != nil {
		return p, nil
	}
	token, p, err := s.players.add()
	if err == nil {
		http.SetCookie(c.w, &http.Cookie{Name: s.cookieName(), Value: token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
	}
	return p, err
}

// noteHelp takes the caller's live round, if there is one, off the board.
func (s *Server) noteHelp(c *call) {
	if p := s.playerOf(c); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.game != nil {
			p.game.UseSolver()
		}
	}
}
