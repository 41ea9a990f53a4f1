package race

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/play/set"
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

// contest is all that a room forgets when it goes on to another race, apart from each player's tally.
type contest struct {
	settings Settings
	format   Format
	set      set.Set      // whose hands come before any is dealt
	dealer   *deck.Dealer // nil if the set has all the hands that there will be

	began    time.Time
	phase    Phase
	since    time.Time // when the phase began
	watch    stopwatch // of the countdown or the hand
	paused   bool
	hand     deck.Hand
	played   []make24.Puzzle // the hands that have been shown
	revealed bool
	revival  int       // the number of a knock-out's revival hand, once it is known
	moved    []*member // whom the latest hand put out of a knock-out, or brought back
	buzz     buzz
	filing   *filing
}

// newContest may take a while to find a hand, so it is called under no lock.
func newContest(settings Settings, solver *make24.Solver, random *rand.Rand) (contest, error) {
	settings, format, err := settings.checked()
	c := contest{settings: settings, format: format, phase: Lobby, filing: new(filing)}
	switch {
	case err != nil:
		return c, err
	case settings.Set != "":
		err = c.takeSet(solver, random)
		return c, err
	}
	options := settings.Deck
	options.Fractions = true // unless the rules forbid one
	c.dealer, err = deck.NewDealer(options, solver, random)
	return c, err
}

// takeSet has a knock-out that outlasts its set go on with hands like the set's last, if such can be dealt.
func (c *contest) takeSet(solver *make24.Solver, random *rand.Rand) (err error) {
	c.set, err = set.Parse(c.settings.Set)
	if err != nil {
		return err
	}
	s, hands := &c.settings, c.set.Hands
	s.Set, s.Hands, s.Strict = c.set.Link(), len(hands), !s.Projector && (s.Strict || c.set.Strict)
	s.Deck.Unsolvable = slices.ContainsFunc(hands, func(p make24.Puzzle) bool {
		_, err := solver.Solve(context.Background(), p)
		return err != nil
	})
	if c.format.Knockout {
		last, like := hands[len(hands)-1], deck.Usual()
		like.Cards, like.Target, like.Ops, like.Whole, like.Subset = len(last.Cards), last.Target, last.Rules.Ops, last.Rules.Whole, last.Rules.Subset
		c.dealer, _ = deck.NewDealer(like, solver, random)
		if c.dealer != nil {
			s.Hands = max(s.Hands, MaxHands)
		}
	}
	return nil
}

// enter gives a player a clean tally, as of now.
func (r *room) enter(m *member) {
	since := len(r.played)
	if r.phase == Playing {
		since--
	}
	m.tally = tally{since: since, out: r.format.Knockout && since > 0, work: work{table: game.NewTable(r.hand)}}
	if r.format.Teams && m.team == 0 {
		m.team = r.smallestTeam()
	}
}

// advance does what the clock, or the last answer, has made due.
func (r *room) advance() {
	switch {
	case r.paused:
	case r.phase == Countdown && r.timeLeft() == 0:
		r.showHand()
	case r.phase != Playing:
	case r.buzz.team != nil && r.timeLeft() == 0:
		r.rule(false)
	case r.timeLeft() == 0, r.allDone():
		r.endHand()
	}
}

// timeLeft is that of the countdown, the hand, or the answer of a team that has buzzed.
func (r *room) timeLeft() time.Duration {
	switch {
	case r.phase == Countdown:
		return max(0, countdownTime-r.watch.elapsed(r.now))
	case r.phase != Playing:
		return 0
	case r.buzz.team != nil:
		return max(0, time.Duration(r.settings.BuzzSeconds)*time.Second-r.buzz.watch.elapsed(r.now))
	}
	return max(0, r.settings.handTime()-r.watch.elapsed(r.now))
}

// setClocks stops and starts the stopwatches, after a pause or a buzz has begun or ended.
func (r *room) setClocks() {
	r.watch.setStopped(r.paused || r.buzz.team != nil, r.now)
	r.buzz.watch.setStopped(r.paused, r.now)
	r.changed()
}

// handNumber counts from 1, and includes the hand that is being counted down to.
func (r *room) handNumber() int {
	if r.phase == Countdown {
		return len(r.played) + 1
	}
	return len(r.played)
}

// place is the index of that hand in a tally.
func (r *room) place() int { return r.handNumber() - 1 }

func (r *room) begin(phase Phase) {
	r.phase, r.since, r.watch, r.paused, r.buzz = phase, r.now, stopwatch{started: r.now}, false, buzz{}
	r.changed()
}

// countDown deals now, so that showing the hand takes no time.
func (r *room) countDown() {
	r.hand, r.revealed, r.moved = r.deal(), false, nil
	r.begin(Countdown)
}

// deal prefers, when all solutions are to be found, a hand that has several.
func (r *room) deal() deck.Hand {
	const several, mostDeals = 3, 20
	if next := len(r.played); next < len(r.set.Hands) {
		return deck.HandOf(r.registry.config.Solver, r.set.Hands[next])
	}
	best := r.dealer.Deal()
	for deals := 1; r.format.FindAll && len(best.Solutions) < several && deals < mostDeals; deals++ {
		if hand := r.dealer.Deal(); len(hand.Solutions) > len(best.Solutions) {
			best = hand
		}
	}
	return best
}

func (r *room) showHand() {
	r.played = append(r.played, r.hand.Puzzle)
	for _, player := range r.players {
		player.work = work{table: game.NewTable(r.hand)}
	}
	r.begin(Playing)
}

// allDone needs one player to be done at least, so that a network that drops everyone does not cost them the hand.
// It waits for those whose phones have locked.
func (r *room) allDone() bool {
	lately := r.since.Add(-graceTime)
	return slices.ContainsFunc(r.players, func(m *member) bool { return m.isDone && r.contends(m) }) &&
		!slices.ContainsFunc(r.players, func(m *member) bool { return !m.isDone && r.contends(m) && m.seenSince(lately) })
}

// endHand leaves it to the teacher to reveal a projector's solutions: a team may still be giving its answer.
func (r *room) endHand() {
	r.closeTurns()
	if r.format.Knockout {
		r.knockOut()
	}
	r.revealed = r.revealed || !r.format.Projector
	r.begin(Review)
	r.save()
}

// isLastHand reports, once a hand has ended, whether the results come next.
func (r *room) isLastHand() bool {
	return len(r.played) >= r.settings.Hands || r.format.Knockout && r.hasWinner()
}

func (r *room) finish() {
	if r.phase == Playing {
		r.closeTurns()
	}
	if r.phase != Finished {
		r.begin(Finished)
		r.save()
	}
}

// stopwatch measures time apart from stops.
type stopwatch struct {
	started time.Time
	before  time.Duration // the time run before it was last started
	stopped bool
}

func (w stopwatch) elapsed(now time.Time) time.Duration {
	if w.stopped {
		return w.before
	}
	return w.before + now.Sub(w.started)
}

func (w *stopwatch) setStopped(stopped bool, now time.Time) {
	*w = stopwatch{now, w.elapsed(now), stopped}
}
