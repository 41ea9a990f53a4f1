package race

import (
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// Phase is how far a race has got.
type Phase string

// The phases. The middle three come round for each hand.
const (
	Lobby     Phase = "lobby"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
	Review    Phase = "review" // until the host goes on
	Finished  Phase = "finished"
)

// room is one race. Whatever comes from outside goes through lock, so nothing is judged by a stale clock.
type room struct {
	registry *Registry
	code     string
	origin   netip.Prefix
	settings Settings
	ended    atomic.Bool

	mu               sync.Mutex
	now              time.Time // when the lock was taken
	opened, lastUsed time.Time
	host             *member
	players          []*member // or teams, in the order they came; a host who plays is one
	removed          []string  // the latest tokens, so that their holders can be told
	lastID           int

	dealer   *deck.Dealer
	phase    Phase
	watch    stopwatch // of the countdown or the hand
	hand     deck.Hand
	played   [][]int // the hands that have been shown
	revealed bool
	shared   *Shared // nil when it must be made again
	savedAs  int64
	saveErr  error
}

func newRoom(registry *Registry, code string, settings Settings, dealer *deck.Dealer) (*room, error) {
	now := registry.config.Now()
	r := &room{registry: registry, code: code, settings: settings, dealer: dealer, phase: Lobby, now: now, opened: now, lastUsed: now}
	r.settings.HostName, r.settings.Teams = "", nil // they become players
	r.host = &member{token: newToken(code)}
	switch {
	case settings.Projector:
		for _, team := range settings.Teams {
			if err := r.enrol(new(member), team); err != nil {
				return nil, err
			}
		}
	case settings.HostName != "":
		return r, r.enrol(r.host, settings.HostName)
	}
	return r, nil
}

// lock also does whatever has fallen due.
func (r *room) lock() {
	r.mu.Lock()
	r.now = r.registry.config.Now()
	switch {
	case r.ended.Load():
	case r.hasExpired():
		r.end()
	case r.watch.paused:
	case r.phase == Countdown && r.timeLeft() == 0:
		r.showHand()
	case r.phase == Playing && (r.timeLeft() == 0 || r.allSolved()):
		r.endHand()
	}
}

func (r *room) hasExpired() bool {
	idle := r.now.Sub(r.lastUsed)
	return idle >= idleTime || r.phase == Finished && idle >= finishedTime || r.now.Sub(r.opened) >= lifetime
}

func (r *room) timeLeft() time.Duration {
	switch r.phase {
	case Countdown:
		return max(0, countdownTime-r.watch.elapsed(r.now))
	case Playing:
		return max(0, r.settings.handTime()-r.watch.elapsed(r.now))
	}
	return 0
}

// handNumber counts from 1, and includes the hand that is being counted down to.
func (r *room) handNumber() int {
	if r.phase == Countdown {
		return len(r.played) + 1
	}
	return len(r.played)
}

func (r *room) enter(phase Phase) {
	r.phase, r.watch = phase, stopwatch{started: r.now}
	r.changed()
}

// countDown deals now, so that showing the hand takes no time.
func (r *room) countDown() {
	r.hand, r.revealed = r.dealer.Deal(), false
	r.enter(Countdown)
}

func (r *room) showHand() {
	r.played = append(r.played, r.hand.Puzzle.Cards)
	for _, player := range r.players {
		player.attempt = attempt{table: game.NewTable(r.hand)}
	}
	r.enter(Playing)
}

// allSolved needs one solver at least, so that a network that drops everyone does not cost them the hand.
func (r *room) allSolved() bool {
	return !r.settings.Projector && slices.ContainsFunc(r.players, (*member).hasSolved) &&
		!slices.ContainsFunc(r.players, func(m *member) bool { return m.isPresent(r.now) && !m.hasSolved() })
}

// endHand leaves it to the teacher to reveal a projector's solutions: a team may still be giving its answer.
func (r *room) endHand() {
	r.revealed = !r.settings.Projector
	r.enter(Review)
}

func (r *room) finish() {
	if r.phase != Finished {
		r.enter(Finished)
		r.save()
	}
}

func (r *room) end() {
	r.finish()
	r.ended.Store(true)
	r.changed()
}

// changed wakes every seat.
func (r *room) changed() {
	r.shared = nil
	r.host.wake()
	for _, player := range r.players {
		player.wake()
	}
}

// standingsChanged is changed for what is urgent only on the host's screen.
func (r *room) standingsChanged() {
	r.shared = nil
	r.host.wake()
	for _, player := range r.players {
		for _, seat := range player.seats {
			signal(seat.changed)
		}
	}
}

func (r *room) isFinished() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.phase == Finished
}

func (r *room) isLive(cards []int) bool {
	r.lock()
	defer r.mu.Unlock()
	secret := r.phase == Playing || r.phase == Review && !r.revealed
	return secret && holds(cards, r.hand.Puzzle.Cards)
}

// holds reports whether every card of a hand is among the cards, whatever their signs.
func holds(cards, hand []int) bool {
	left := slices.Clone(cards)
	for _, card := range hand {
		i := slices.IndexFunc(left, func(other int) bool { return other == card || other == -card })
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}

// stopwatch measures time apart from pauses.
type stopwatch struct {
	started time.Time
	before  time.Duration // the time run before it was last started
	paused  bool
}

func (w stopwatch) elapsed(now time.Time) time.Duration {
	if w.paused {
		return w.before
	}
	return w.before + now.Sub(w.started)
}

func (w *stopwatch) setPaused(paused bool, now time.Time) {
	*w = stopwatch{now, w.elapsed(now), paused}
}
