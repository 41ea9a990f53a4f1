package race

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/width"

	"github.com/make24/make24/internal/locale"
)

func TestBadSettings(t *testing.T) {
	for words, change := range map[string]func(*Settings){
		"Level":      func(s *Settings) { s.Deck.Level = "" },
		"deck":       func(s *Settings) { s.Deck.MaxCard = 1 },
		"50 hands":   func(s *Settings) { s.Hands = MaxHands + 1 },
		"5 to 600":   func(s *Settings) { s.Seconds = 0 },
		"20 teams":   func(s *Settings) { s.Projector = true },
		"no format":  func(s *Settings) { s.Format = "buzzer" },
		"1 to 20":    func(s *Settings) { s.Format = "teams" },
		"3 to 60":    func(s *Settings) { s.Projector, s.Format, s.BuzzSeconds = true, "buzzer", 61 },
		"is taken":   func(s *Settings) { s.Projector, s.Teams = true, []string{"Red", "RED"} },
		"control co": func(s *Settings) { s.HostName = "\x1b[2J" },
	} {
		settings := usual()
		change(&settings)
		wantError(t, second(newServer(t).Open(laptop, settings)), words)
	}
}

func TestNamesAreNotShared(t *testing.T) {
	s, settings := newServer(t), usual()
	settings.HostName = "Zoë Li"
	host := s.open(settings)
	s.join(host, "小明❤").Leave()
	for _, name := range []string{"ZOË LI", " zoe\u0308  li ", "Ｚｏë　Ｌｉ", "小 明❤\uFE0F"} {
		wantError(t, second(s.Join(t.Context(), school, host.Code, name)), "is taken")
	}
	wantError(t, second(s.Join(t.Context(), school, host.Code, " ")), "Type a name")
	s.join(host, "Zoe Li")
	host.wantStandings("1 Zoë Li 0, 1 小明❤ 0, 1 Zoe Li 0")
}

func TestComingBack(t *testing.T) {
	s, host, ada, bo := race(t)
	ada.solve()
	ada.Leave()
	host.Leave()
	if view := bo.view(); !view.HostAway || !view.Standings[0].Away {
		t.Errorf("Bo sees %s", bo.json())
	}
	ada, host = s.seat(ada.Ticket, nil), s.seat(host.Ticket, nil)
	if !ada.view().You.Solved || ada.view().You.Host || !host.view().You.Host {
		t.Errorf("Ada sees %s and the host %s", ada.json(), host.json())
	}
	s.wait(20 * time.Second)
	s.join(host, "Late").solve()
	host.wantStandings("1 Ada 1000, 2 Late 900, 3 Bo 0")

	for range maxSeats {
		s.seat(bo.Ticket, nil)
	}
	if err := second(bo.View(locale.English)); !errors.Is(err, ErrReplaced) {
		t.Errorf("the oldest of five connections: %v", err)
	}
	restarted := newServer(t)
	if restarted.open(usual()).Code != host.Code {
		t.Fatal("the same randomness gave another code")
	}
	for _, token := range []string{"", host.Code, host.Code + "-", host.Token, ada.Token} {
		if err := second(restarted.connect(token)); !errors.Is(err, ErrEnded) {
			t.Errorf("%q after a restart: %v", token, err)
		}
	}
}

func TestRemove(t *testing.T) {
	s, host, ada, bo := race(t)
	bo.solve()
	bo.woke()
	check(t, host.Remove(2))
	for _, err := range []error{second(bo.View(locale.English)), bo.Undo(1), second(s.connect(bo.Token))} {
		if !errors.Is(err, ErrRemoved) {
			t.Errorf("Bo gets %v", err)
		}
	}
	if !bo.woke() {
		t.Error("Bo was not told")
	}
	wantError(t, host.Remove(2), "not in this room")
	s.join(host, "bo")
	ada.wantStandings("1 Ada 0, 1 bo 0")

	settings := usual()
	settings.HostName = "Ada"
	wantError(t, s.open(settings).Remove(1), "host cannot")
}

func TestRoomsAreLimitedFinishedOrNot(t *testing.T) {
	s := newServer(t)
	settings := usual()
	settings.HostName = "Ada"
	var hosts []person
	for range maxRoomsPerHost {
		host := s.seat(s.Open(school, settings))
		check(t, host.Start())
		check(t, host.Finish())
		hosts = append(hosts, host)
	}
	wantError(t, second(s.Open(school, usual())), "limit is 30")
	hosts[7].Leave()
	s.seat(s.Open(school, usual()))
	wantError(t, second(s.connect(hosts[7].Token)), "has ended")

	for range maxRooms - maxRoomsPerHost {
		s.open(usual())
	}
	wantError(t, second(s.Open(laptop, usual())), "limit is 200")
	check(t, hosts[0].CloseRoom())
	s.open(usual())
}

func TestRoomsThatNobodyEntersDenyNobody(t *testing.T) {
	s := newServer(t)
	reloading := s.seat(s.Open(school, usual()))
	reloading.Leave()
	for range maxRooms + 1 {
		check(t, second(s.Open(school, usual())))
	}
	s.seat(s.Open(school, usual())).wantPhase(Lobby)
	s.seat(reloading.Ticket, nil).wantPhase(Lobby)
	if s.Tick(); len(s.rooms) != maxRoomsPerHost {
		t.Errorf("there are %d rooms", len(s.rooms))
	}
}

func TestExpiry(t *testing.T) {
	s, host, ada, _ := race(t)
	check(t, host.Pause())
	for range lifetime/idleTime - 1 {
		s.wait(idleTime - 1)
		check(t, host.Pause())
	}
	idle := s.open(usual())
	s.wait(idleTime - time.Second)
	if err := second(ada.View(locale.English)); !errors.Is(err, ErrEnded) {
		t.Errorf("a room past its lifetime: %v", err)
	}
	idle.wantPhase(Lobby)
	idle.woke()
	s.writing.Wait()
	s.wait(time.Second)
	if !idle.woke() || !errors.Is(second(idle.View(locale.English)), ErrEnded) || len(s.rooms)+len(s.guesses) > 0 {
		t.Errorf("%d rooms and %d guessers are left", len(s.rooms), len(s.guesses))
	}
}

func TestCodesAreForgiving(t *testing.T) {
	s := newServer(t)
	host := s.open(usual())
	for i, typed := range []string{strings.ToLower(host.Code), width.Widen.String(host.Code + " "), host.Code[:2] + "-" + host.Code[2:]} {
		check(t, second(s.Join(t.Context(), school, typed, fmt.Sprint(i))))
	}
}

func TestGuessingIsSlowButLocksNobodyOut(t *testing.T) {
	s := newServer(t)
	ours, theirs := s.open(usual()), s.open(usual())
	delay := func(from Address, code, name string, want error) time.Duration {
		t.Helper()
		s.slept = 0
		if _, err := s.Join(t.Context(), from, code, name); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
		return s.slept
	}
	for i := range 500 {
		if d := delay(school, "wrong", "x", ErrNotFound); i <= freeMisses && d != 0 || i >= 40 && d != longestDelay {
			t.Fatalf("miss %d waited %v", i, d)
		}
	}
	var waited time.Duration
	for i := range 60 {
		waited += delay(school, ours.Code, fmt.Sprint(i), nil)
	}
	if waited != longestDelay {
		t.Errorf("the class waited %v in all; only the first should have", waited)
	}
	if delay(school, theirs.Code, "x", nil) != longestDelay || delay(Address{Network: "next door"}, "wrong", "x", ErrNotFound) != 0 {
		t.Error("a lucky guess was answered sooner, or another address was slowed")
	}
	if s.wait(missMemory); delay(school, "wrong", "x", ErrNotFound) != 0 {
		t.Error("old misses still count")
	}
	for i := 0; len(s.guesses) < maxGuessers; i++ {
		delay(Address{Network: fmt.Sprint(i)}, "wrong", "x", ErrNotFound)
	}
	delay(Address{Network: "2001:db8::1"}, "wrong", "x", ErrNotFound)
	if delay(Address{Network: "2001:db8:1::1"}, ours.Code, "y", nil); len(s.guesses) != maxGuessers+1 {
		t.Errorf("%d guessers are remembered", len(s.guesses))
	}
}

func TestGuessesSideBySideAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewRegistry(Config{})
		ticket, err := g.Open(laptop, usual())
		check(t, err)
		check(t, second(g.Join(t.Context(), school, ticket.Code, "first")))
		for range freeMisses + 1 {
			_, _ = g.Join(t.Context(), school, "wrong", "x")
		}
		var guessing sync.WaitGroup
		for range maxWaiting {
			guessing.Go(func() { _, _ = g.Join(t.Context(), school, "wrong", "x") })
		}
		synctest.Wait()
		if _, err := g.Join(t.Context(), school, "wrong", "x"); locale.English.Explain(err) != locale.English.Say(locale.RoomTooManyGuesses) {
			t.Errorf("one guess too many got %v", err)
		}
		check(t, second(g.Join(t.Context(), school, ticket.Code, "second")))
		guessing.Wait()
		if _, err := g.Join(t.Context(), school, "wrong", "x"); !errors.Is(err, ErrNotFound) {
			t.Errorf("a later guess got %v", err)
		}
	})
}

func TestTheNextTickIsWhenTheCountdownEnds(t *testing.T) {
	s, host, _, _ := race(t)
	check(t, host.Skip())
	check(t, host.Next())
	if s.wait(countdownTime - tickTime/5); s.Tick() != tickTime/5 {
		t.Errorf("the next tick is in %v", s.Tick())
	}
}

func TestAnotherPlayersPointsAreNotUrgent(t *testing.T) {
	_, host, solving, watching := race(t)
	for _, seat := range []*Seat{host.Seat, solving.Seat, watching.Seat} {
		<-seat.Changed()
		<-seat.Urgent()
	}
	check(t, solving.Answer(1, host.solution()))
	if len(host.Urgent()) != 1 || len(solving.Urgent()) != 1 || len(watching.Urgent()) != 0 || len(watching.Changed()) != 1 {
		t.Error("the wrong people were hurried")
	}
}

func TestASlowDealHoldsUpNoClock(t *testing.T) {
	s, host, ada, _ := race(t)
	check(t, host.Skip())
	dealing, resume := make(chan bool), make(chan bool)
	host.room.supply.now = func() time.Time {
		dealing <- true
		<-resume
		return time.Time{}
	}
	done := make(chan error)
	go func() { done <- host.Next() }()
	<-dealing
	s.Tick()
	ada.wantPhase(Review)
	check(t, host.Finish()) // from another window
	close(resume)
	wantError(t, <-done, "just now")
	ada.wantPhase(Finished)
}

func TestIsLive(t *testing.T) {
	s, host, _, _ := race(t)
	cards := host.cards()
	slices.Reverse(cards)
	check(t, host.Pause())
	if !s.IsLive(cards) || s.IsLive(cards[:3]) || s.IsLive([]int{1, 1, 1, 1}) {
		t.Error("wrong during the hand")
	}
	if !s.IsLive(append([]int{1, -cards[0], 0}, cards[1:]...)) || s.IsLive(append([]int{99, 99}, cards[1:]...)) {
		t.Error("wrong with further cards")
	}
	if check(t, host.Skip()); s.IsLive(cards) {
		t.Error("live after the hand")
	}
}

func TestOnlyThoseConcernedAreWoken(t *testing.T) {
	_, host, ada, bo := race(t)
	woken := func() [3]bool { return [3]bool{host.woke(), ada.woke(), bo.woke()} }
	woken()
	check(t, ada.Answer(1, "("))
	if got := woken(); got != [3]bool{false, true, false} {
		t.Errorf("a slip woke %v", got)
	}
	ada.solve()
	if got := woken(); got != [3]bool{true, true, true} {
		t.Errorf("a right answer woke %v", got)
	}
}

// TestManyAtOnce plays on the default clock, with one connection in each room that never reads.
func TestManyAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{Registry: NewRegistry(Config{Solver: solver}), t: t}
		ctx, stop := context.WithCancel(t.Context())
		var running, playing sync.WaitGroup
		running.Go(func() { s.Run(ctx) })
		var hosts []person
		for range 5 {
			host := s.open(usual())
			s.join(host, "stalled")
			for i := range 20 {
				playing.Go(s.join(host, fmt.Sprint(i)).playOn)
			}
			check(t, host.Start())
			playing.Go(host.playOn)
			hosts = append(hosts, host)
		}
		playing.Wait()
		for _, host := range hosts {
			if lines := host.view().Standings; lines[19].Solved != 2 || lines[20].Name != "stalled" {
				t.Errorf("answers were lost: %v", lines)
			}
		}
		stop()
		running.Wait()
		s.Close()
		if err := second(s.Open(laptop, usual())); !errors.Is(err, ErrEnded) {
			t.Errorf("after Close: %v", err)
		}
	})
}

func (p person) playOn() {
	for range p.Changed() {
		switch view := p.view(); {
		case view.Phase == Finished:
			return
		case view.Phase == Review && view.You.Host:
			check(p.t, p.Next())
		case view.Phase == Playing && !view.You.Host && !view.You.Solved:
			p.solve()
		}
	}
}

// BenchmarkDealTo50RoomsOf40 times the deal and every player's JSON.
func BenchmarkDealTo50RoomsOf40(b *testing.B) {
	s := newServer(b)
	var hosts, players []person
	for range 50 {
		host := s.open(usual())
		for i := range 40 {
			players = append(players, s.join(host, fmt.Sprint("player ", i)))
		}
		hosts = append(hosts, host)
	}
	for b.Loop() {
		for _, host := range hosts {
			host.room.phase, host.room.played, host.room.opened = Lobby, nil, s.now
			check(b, host.Start())
		}
		s.wait(countdownTime)
		for _, player := range players {
			<-player.Changed()
			player.json()
		}
	}
}
