package race

import (
	"context"
	cryptorand "crypto/rand"
	"maps"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
)

const (
	maxRooms        = 200
	maxRoomsPerHost = 30 // unfinished ones from one address: a class of 60 in pairs
	tickTime        = 50 * time.Millisecond
)

// Config is what a Registry is given. What is nil takes the real thing.
type Config struct {
	Solver *make24.Solver
	Now    func() time.Time
	Sleep  func(ctx context.Context, d time.Duration) error
	Random *rand.Rand // for codes and cards; tokens always come from crypto/rand
	// Save is called once for each race in which a hand was played, on a goroutine of its own. Nil saves nothing.
	Save func(board.Race) (id int64, err error)
}

// Registry is all the rooms of one server.
type Registry struct {
	config Config
	saving sync.WaitGroup

	mu      sync.Mutex // a room's lock may be taken under it, never the reverse
	rooms   map[string]*room
	guesses guesses
	closed  bool
}

// NewRegistry returns a registry with no rooms. Its clocks need Run.
func NewRegistry(config Config) *Registry {
	if config.Solver == nil {
		config.Solver = new(make24.Solver)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Sleep == nil {
		config.Sleep = sleep
	}
	if config.Random == nil {
		var seed [32]byte
		cryptorand.Read(seed[:])
		config.Random = rand.New(rand.NewChaCha8(seed))
	}
	return &Registry{config: config, rooms: map[string]*room{}, guesses: guesses{}}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Ticket lets its holder into a room, again and again, as the same person.
type Ticket struct {
	Code  string `json:"code"`
	Token string `json:"token"` // a secret
}

// Open makes a room and returns the host's ticket.
func (g *Registry) Open(from netip.Addr, settings Settings) (Ticket, error) {
	if err := settings.check(); err != nil {
		return Ticket{}, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.forgetEnded()
	switch {
	case g.closed:
		return Ticket{}, ErrEnded
	case len(g.rooms) >= maxRooms:
		return Ticket{}, locale.Errorf(locale.RoomTooMany, maxRooms)
	case !from.IsLoopback() && g.openedBy(networkOf(from)) >= maxRoomsPerHost:
		return Ticket{}, locale.Errorf(locale.RoomTooMany, maxRoomsPerHost)
	}
	random := rand.New(rand.NewPCG(g.config.Random.Uint64(), g.config.Random.Uint64()))
	dealer, err := deck.NewDealer(settings.dealt(), g.config.Solver, random)
	if err != nil {
		return Ticket{}, err
	}
	r, err := newRoom(g, g.newCode(), settings, dealer)
	if err != nil {
		return Ticket{}, err
	}
	r.origin, g.rooms[r.code] = networkOf(from), r
	return Ticket{r.code, r.host.token}, nil
}

func (g *Registry) openedBy(network netip.Prefix) (count int) {
	for _, r := range g.rooms {
		if r.origin == network && !r.isFinished() {
			count++
		}
	}
	return count
}

// Join adds a player to the room with the code that was typed. After many wrong codes from an address it may wait a
// few seconds before it answers, and only so many from one address may wait at once.
func (g *Registry) Join(ctx context.Context, from netip.Addr, code, name string) (Ticket, error) {
	r, delay := g.lookUp(networkOf(from), cleanCode(code))
	if delay > 0 {
		if err := g.keepWaiting(ctx, networkOf(from), delay); err != nil {
			return Ticket{}, err
		}
	}
	if r == nil {
		return Ticket{}, ErrNotFound
	}
	g.remember(networkOf(from), r.code)
	return r.join(name)
}

// Connect seats the holder of a token. One that this server does not know, as after a restart, gets ErrEnded
// whether or not its room exists, so tokens are no way to try codes.
func (g *Registry) Connect(token string) (*Seat, error) {
	r := g.roomOf(token)
	if r == nil {
		return nil, ErrEnded
	}
	return r.connect(token)
}

// Results returns, to the host alone, the results of the hands that have ended. They need not have been saved.
func (g *Registry) Results(token string) (board.Race, error) {
	r := g.roomOf(token)
	if r == nil {
		return board.Race{}, ErrEnded
	}
	return r.resultsFor(token)
}

func (g *Registry) roomOf(token string) *room {
	code, _, _ := strings.Cut(token, tokenSeparator)
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.rooms[code]
}

// IsLive reports whether these cards hold a hand of some room whose solutions are still secret. Order, signs and
// further cards make no difference: a solution with an extra "× 1" gives as much away.
func (g *Registry) IsLive(cards []int) bool {
	return slices.ContainsFunc(g.all(), func(r *room) bool { return r.isLive(cards) })
}

func (g *Registry) all() []*room {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.rooms) == 0 {
		return nil // as for every search of a command, which should not allocate
	}
	return slices.Collect(maps.Values(g.rooms))
}

// Run keeps time until the context is done, and then closes the registry.
func (g *Registry) Run(ctx context.Context) {
	for wait := tickTime; g.config.Sleep(ctx, wait) == nil; {
		wait = g.Tick()
	}
	g.Close()
}

// Tick does whatever has fallen due: it deals, ends hands and lets rooms expire.
// It returns how soon to tick again, so that a hand is shown the moment its countdown ends.
func (g *Registry) Tick() time.Duration {
	wait := tickTime
	for _, r := range g.all() {
		r.lock()
		if left := r.timeLeft(); left > 0 && !r.watch.paused {
			wait = min(wait, max(left, time.Millisecond))
		}
		r.mu.Unlock()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.forgetEnded()
	g.guesses.forgetOld(g.config.Now())
	return wait
}

func (g *Registry) forgetEnded() {
	maps.DeleteFunc(g.rooms, func(_ string, r *room) bool { return r.ended.Load() })
}

// Close ends every room, and waits until their results are saved.
func (g *Registry) Close() {
	g.mu.Lock()
	g.closed = true
	g.mu.Unlock()
	for _, r := range g.all() {
		r.lock()
		r.end()
		r.mu.Unlock()
	}
	g.saving.Wait()
}
