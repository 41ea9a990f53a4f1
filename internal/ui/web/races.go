package web

import (
	"cmp"
	"context"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/make24/make24/internal/play/race"
	"github.com/make24/make24/internal/store/profile"
)

// races are the server's rooms and the sockets that lead to them.
type races struct {
	rooms *race.Registry
	saved chan struct{} // closed once the rooms have ended and their results are saved
	pulse time.Duration

	// Sockets outlive the server's context, so that they can say that their room has ended.
	lines   context.Context
	hangUp  context.CancelFunc
	sockets sync.WaitGroup
	seated  atomic.Int32
}

// startRaces keeps the rooms' clocks until the context is done.
func startRaces(ctx context.Context, config Config) *races {
	all := &races{
		rooms: race.NewRegistry(race.Config{Now: config.now, Save: config.Profile.RecordRace}),
		saved: make(chan struct{}), pulse: cmp.Or(config.pulse, pulseTime),
	}
	all.lines, all.hangUp = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(all.saved)
		all.rooms.Run(ctx)
	}()
	return all
}

// wait returns when the results are saved and the sockets closed. Those still open when patience ends are cut off.
func (all *races) wait(patience context.Context) {
	<-all.saved
	context.AfterFunc(patience, all.hangUp)
	all.sockets.Wait()
}

func (s *Server) openRoom(c *call) error {
	var settings race.Settings
	if err := c.read(&settings); err != nil {
		return err
	}
	ticket, err := s.races.rooms.Open(s.addressOf(c), settings)
	if err != nil {
		return err
	}
	return c.reply(ticket)
}

func (s *Server) joinRoom(c *call) error {
	var request struct{ Code, Name string }
	if err := c.read(&request); err != nil {
		return err
	}
	ticket, err := s.races.rooms.Join(c.r.Context(), s.addressOf(c), request.Code, request.Name)
	if err != nil {
		return err
	}
	return c.reply(ticket)
}

// raceResults replies with a file for the page to save. A link would put the host's secret in an address.
func (s *Server) raceResults(c *call) error {
	var ticket race.Ticket
	if err := c.read(&ticket); err != nil {
		return err
	}
	race, err := s.races.rooms.Results(ticket.Token)
	if err != nil {
		return err
	}
	var csv strings.Builder
	if err := profile.WriteRacesCSV(&csv, c.lang, race); err != nil {
		return err
	}
	return c.reply(map[string]string{"name": race.At.Local().Format("race-2006-01-02-1504.csv"), "csv": csv.String()})
}

// addressOf says where a call came from. Only a proxy on this computer is believed, and only for the last hop.
func (s *Server) addressOf(c *call) netip.Addr {
	peer, _ := netip.ParseAddrPort(c.r.RemoteAddr) // net/http wrote it
	if s.public != nil && peer.Addr().IsLoopback() {
		hops := strings.Join(c.r.Header.Values("X-Forwarded-For"), ",")
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			return client
		}
	}
	return peer.Addr()
}
