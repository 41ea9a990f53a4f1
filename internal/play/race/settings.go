// Package race holds the rules of a race between players. It does no input or output, and is given its clock and its
// randomness. A transport opens and joins rooms through a Registry, and gives each connection a Seat.
// Everything is safe for concurrent use, and every error is for locale's Explain.
package race

import (
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
)

// The bounds on a race.
const (
	MaxHands   = 50
	MinSeconds = 5
	MaxSeconds = 600
	MaxPlayers = 100
	MaxTeams   = 20
)

const (
	countdownTime = 3 * time.Second
	lockOutTime   = 4 * time.Second
	graceTime     = 5 * time.Second // a hand waits this long for a player who is reloading

	idleTime     = time.Hour
	finishedTime = 20 * time.Minute
	lifetime     = 8 * time.Hour

	mostPoints  = 1000 // for an answer in no time
	leastPoints = 500  // for one at the last moment
	teamPoints  = 1    // the speed of a teacher's tap says nothing of the team's
)

// The errors that a transport may want to tell apart. After the first three, a connection is of no more use.
var (
	ErrEnded    = locale.Errorf(locale.RoomEnded)
	ErrRemoved  = locale.Errorf(locale.RoomRemoved)
	ErrReplaced = locale.Errorf(locale.RoomReplaced)
	ErrNotFound = locale.Errorf(locale.RoomNotFound)
	ErrHostOnly = locale.Errorf(locale.RoomHostOnly)
)

var (
	errNotNow       = locale.Errorf(locale.RoomNotNow)
	errNoSuchPlayer = locale.Errorf(locale.RoomNoSuchPlayer)
	errHandOver     = locale.Errorf(locale.RoomHandOver)
)

// Settings are what the host chooses.
type Settings struct {
	Deck      deck.Options `json:"deck"`
	Hands     int          `json:"hands"`
	Seconds   int          `json:"seconds"`             // for each hand
	HostName  string       `json:"host_name,omitempty"` // if the host plays too
	Projector bool         `json:"projector"`           // there are no devices, and the host scores the Teams
	Teams     []string     `json:"teams,omitempty"`
}

// dealt has hands that need a fraction too, unless the rules forbid one.
func (s Settings) dealt() deck.Options {
	options := s.Deck.For(deck.ForRaces)
	options.Fractions = true
	return options
}

func (s Settings) handTime() time.Duration { return time.Duration(s.Seconds) * time.Second }

func (s Settings) check() error {
	switch {
	case s.Hands < 1 || s.Hands > MaxHands:
		return locale.Errorf(locale.RoomBadHands, MaxHands)
	case s.Seconds < MinSeconds || s.Seconds > MaxSeconds:
		return locale.Errorf(locale.RoomBadSeconds, MinSeconds, MaxSeconds)
	case s.Projector && (len(s.Teams) < 1 || len(s.Teams) > MaxTeams):
		return locale.Errorf(locale.RoomBadTeams, MaxTeams)
	}
	return s.Deck.Check()
}
