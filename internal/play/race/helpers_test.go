package race

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/set"
)

// The addresses are only labels: nothing here opens a connection.
var (
	laptop = Address{Network: "laptop", IsLocal: true}
	school = Address{Network: "school"}
	solver = new(make24.Solver)
)

func usual() Settings { return Settings{Deck: deck.Usual(), Hands: 2, Seconds: 100} }

// server is a registry with a clock that the test moves.
type server struct {
	*Registry
	t testing.TB

	mu      sync.Mutex
	now     time.Time
	slept   time.Duration
	saved   []board.Race
	turns   []Turn
	tries   int
	saveErr error
}

func newServer(t testing.TB) *server {
	s := &server{t: t, now: time.Unix(1_800_000_000, 0)}
	s.Registry = NewRegistry(Config{
		Solver: solver,
		Random: rand.New(rand.NewPCG(1, 2)),
		Now: func() time.Time {
			s.mu.Lock()
			defer s.mu.Unlock()
			return s.now
		},
		Sleep: func(_ context.Context, d time.Duration) error {
			s.slept += d
			return nil
		},
		Save: func(report Report) (int64, error) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.tries++
			if s.saveErr != nil {
				return 0, s.saveErr
			}
			if report.ID < 1 || report.ID > int64(len(s.saved)) {
				s.saved = append(s.saved, board.Race{})
				report.ID = int64(len(s.saved))
			}
			s.saved[report.ID-1], s.turns = report.Race, report.Turns
			return report.ID, nil
		},
	})
	return s
}

func (s *server) wait(d time.Duration) {
	s.mu.Lock()
	s.now = s.now.Add(d)
	s.mu.Unlock()
	s.Tick()
}

// person is somebody who is connected.
type person struct {
	*Seat
	Ticket
	t testing.TB
}

func (s *server) seat(ticket Ticket, err error) person {
	s.t.Helper()
	check(s.t, err)
	seat, err := s.connect(ticket.Token)
	check(s.t, err)
	return person{seat, ticket, s.t}
}

func (s *server) connect(token string) (*Seat, error) {
	return s.Connect(Visitor{school, "a browser"}, token)
}

// failWith makes every save fail from now on, or with nil succeed.
func (s *server) failWith(err error) {
	s.writing.Wait()
	s.saveErr = err
}

// openAs opens a room in a format, and seats players of these names.
func (s *server) openAs(format string, names ...string) (host person, players []person) {
	settings := usual()
	settings.Format, settings.Teams = format, []string{"Red", "Blue"}
	host = s.open(settings)
	for _, name := range names {
		players = append(players, s.join(host, name))
	}
	return host, players
}

func (s *server) next(host person) {
	s.t.Helper()
	check(s.t, host.Next())
	s.wait(countdownTime)
}

func linkTo(hands ...make24.Puzzle) string { return set.Set{Title: "Week 5", Hands: hands}.Link() }

func (s *server) open(settings Settings) person { return s.seat(s.Open(laptop, settings)) }

func (s *server) join(host person, name string) person {
	return s.seat(s.Join(s.t.Context(), school, host.Code, name))
}

func (s *server) start(host person) {
	s.t.Helper()
	check(s.t, host.Start())
	s.wait(countdownTime)
}

// race returns a room in which Ada and Bo are playing the first hand.
func race(t testing.TB) (s *server, host, ada, bo person) {
	s = newServer(t)
	host = s.open(usual())
	ada, bo = s.join(host, "Ada"), s.join(host, "Bo")
	s.start(host)
	return s, host, ada, bo
}

func (p person) view() View {
	p.t.Helper()
	view, err := p.View(locale.English)
	check(p.t, err)
	return view
}

func (p person) json() string {
	encoded, err := json.Marshal(p.view())
	check(p.t, err)
	return string(encoded)
}

func (p person) cards() (cards []int) {
	for _, card := range p.view().Cards {
		cards = append(cards, card.Value)
	}
	return cards
}

func (p person) solution() string {
	p.t.Helper()
	solution, err := solver.Solve(p.t.Context(), make24.NewPuzzle(p.cards()...))
	check(p.t, err)
	return solution.String()
}

func (p person) solve() {
	p.t.Helper()
	check(p.t, p.Answer(p.view().Hand, p.solution()))
}

func (p person) woke() bool {
	select {
	case <-p.Changed():
		return true
	default:
		return false
	}
}

func (p person) wantPhase(want Phase) {
	p.t.Helper()
	if got := p.view().Phase; got != want {
		p.t.Fatalf("the phase is %s, not %s", got, want)
	}
}

func (p person) wantStandings(want string) {
	p.t.Helper()
	var lines []string
	for _, line := range p.view().Standings {
		lines = append(lines, fmt.Sprintf("%d %s %d", line.Rank, line.Name, line.Points))
	}
	if got := strings.Join(lines, ", "); got != want {
		p.t.Errorf("the standings are %q, not %q", got, want)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words string) {
	t.Helper()
	if _, worded := errors.AsType[locale.Explainer](err); !worded || !strings.Contains(locale.English.Explain(err), words) {
		t.Errorf("got %v, want an error that says %q", err, words)
	}
}

func second[T any](_ T, err error) error { return err }
