package web

import (
	"crypto/rand"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
)

const (
	maxSessions = 2000
	// awayAfter is how long a session is safe. After that a newcomer may have its place, if there is no other.
	awayAfter = 10 * time.Minute
)

// sessions are known by a secret in a cookie, one to a browser.
type sessions struct {
	app *app.App
	now func() time.Time

	mu      sync.Mutex
	byToken map[string]*session
}

type session struct {
	*app.Session
	seen time.Time
}

// find returns nil for a stranger.
func (all *sessions) find(token string) *app.Session {
	all.mu.Lock()
	defer all.mu.Unlock()
	found := all.byToken[token]
	if found == nil {
		return nil
	}
	found.seen = all.now()
	return found.Session
}

func (all *sessions) add() (token string, added *app.Session, err error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.byToken) >= maxSessions && !all.dropLongestAway() {
		return "", nil, app.WithCode(app.Busy, locale.Errorf(locale.TooManyRounds, locale.Grouped(maxSessions)))
	}
	token, added = rand.Text(), all.app.NewSession()
	all.byToken[token] = &session{added, all.now()}
	return token, added, nil
}

func (all *sessions) dropLongestAway() bool {
	longest, since := "", all.now().Add(-awayAfter)
	for token, s := range all.byToken {
		if s.seen.Before(since) {
			longest, since = token, s.seen
		}
	}
	delete(all.byToken, longest)
	return longest != ""
}

// cookieName holds the port, because browsers share cookies between the ports of a host.
func (s *Server) cookieName() string { return "make24-" + strconv.Itoa(s.address.Port) }

// callerOf says who sent a request. Only someone who starts a round is given a cookie.
func (s *Server) callerOf(c *exchange) app.Caller {
	caller := app.Caller{Lang: c.lang, Address: s.addressOf(c)}
	if cookie, err := c.r.Cookie(s.cookieName()); err == nil {
		caller.Session = s.sessions.find(cookie.Value)
	}
	caller.Admit = func() (*app.Session, error) {
		token, added, err := s.sessions.add()
		if err == nil {
			http.SetCookie(c.w, &http.Cookie{Name: s.cookieName(), Value: token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
		}
		return added, err
	}
	return caller
}

// addressOf says where a request came from. Only a proxy on this computer is believed, and only for the last hop.
func (s *Server) addressOf(c *exchange) netip.Addr {
	peer, _ := netip.ParseAddrPort(c.r.RemoteAddr) // net/http wrote it
	if s.public != nil && peer.Addr().IsLoopback() {
		hops := strings.Join(c.r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			return client
		}
	}
	return peer.Addr()
}
