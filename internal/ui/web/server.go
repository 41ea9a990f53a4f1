// Package web serves the web app and the JSON API. It holds no rules of the game.
//
// Nothing here runs at program start: files are compressed, and sounds made, when first asked for.
package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/profile"
)

// Config says how to serve.
type Config struct {
	// Addr is HOST:PORT, or a port alone. Empty means DefaultPort.
	Addr string
	// LAN listens on every interface instead of loopback, unless Addr names a host.
	LAN bool
	// AnyPort takes a free port if the one asked for is taken.
	AnyPort bool
	// NoSolver declines to solve or trace.
	NoSolver bool
	// PublicURL is the address at which a reverse proxy offers the server, if one does.
	PublicURL string
	// Lang is for requests that ask for neither language.
	Lang locale.Lang
	// Profile keeps the scores. Close it after the server.
	Profile *profile.Profile

	now   func() time.Time // the clock of every round; nil means the real one
	pulse time.Duration    // between the pings of a race's sockets; zero means pulseTime
}

// Server is a running web app.
type Server struct {
	config   Config
	public   *url.URL // nil without a proxy
	address  *net.TCPAddr
	http     *http.Server
	failed   chan error
	cancel   context.CancelFunc // stops the searches and ends the races
	searches *searches
	players  *players
	races    *races
}

const (
	readTimeout  = 10 * time.Second
	writeTimeout = 30 * time.Second
	idleTimeout  = time.Minute
	closeTimeout = 3 * time.Second
	maxHeader    = 32 << 10
)

// Start listens, and serves in the background. Its errors are for locale's Explain.
func Start(config Config) (*Server, error) {
	public, err := parsePublicURL(config.PublicURL)
	if err != nil {
		return nil, err
	}
	listener, err := listen(config)
	if err != nil {
		return nil, err
	}
	if config.Lang = cmp.Or(config.Lang, locale.English); config.now == nil {
		config.now = time.Now
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{
		config: config, public: public, address: listener.Addr().(*net.TCPAddr), failed: make(chan error, 1), cancel: cancel,
		searches: newSearches(), players: newPlayers(config.now), races: startRaces(ctx, config),
	}
	s.http = &http.Server{
		Handler:     s.guard(s.routes()),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeader,
		ErrorLog: log.New(io.Discard, "", 0), // the terminal may be showing the game
	}
	go func() {
		if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.failed <- locale.Errorf(locale.CannotListen, s.address, locale.SystemCause(err))
		}
	}()
	return s, nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, handle handler) { mux.Handle(path, s.only(method, handle)) }
	route(http.MethodPost, "/api/v1/solve", s.apiSolve)
	route(http.MethodPost, "/api/v1/check", s.apiCheck)

	// What is under /app/ serves the pages alone, and may change with them.
	route(http.MethodGet, "/app/setup", s.setup)
	route(http.MethodPost, "/app/hand", readHand)
	route(http.MethodPost, "/app/solve", s.pageSolve)
	route(http.MethodPost, "/app/trace", s.pageTrace)
	route(http.MethodPost, "/app/worksheet", s.pageWorksheet)
	route(http.MethodGet, "/app/boards", s.boards)
	route(http.MethodGet, "/app/round", s.showRound)
	route(http.MethodPost, "/app/round/start", s.startRound)
	route(http.MethodPost, "/app/round/preview", s.previewAnswer)
	route(http.MethodPost, "/app/round/{move}", s.playMove)
	route(http.MethodPost, "/app/race/open", s.openRoom)
	route(http.MethodPost, "/app/race/join", s.joinRoom)
	route(http.MethodPost, "/app/race/invite", s.invite)
	route(http.MethodPost, "/app/race/results", s.raceResults)
	route(http.MethodGet, "/app/race/socket", s.races.serveSocket)

	files := newAssets()
	mux.Handle("/", s.handle(func(c *call) error { return files.serve(c) }))
	return mux
}

// Failed delivers the error, for locale's Explain, if the server stops by itself.
func (s *Server) Failed() <-chan error { return s.failed }

// Close ends the searches, saves and ends the races, lets replies under way finish for a few seconds, and frees the port.
func (s *Server) Close() {
	s.cancel()
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // only stalled connections are left
	}
	s.races.wait(ctx)
}
