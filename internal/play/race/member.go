package race

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/game"
)

const tokenSeparator = "-"

// member is the host, a player or a team.
type member struct {
	id       int // 0 for a host who does not play
	name     string
	nameKey  string
	token    string // a team has none
	seats    []*Seat
	lastSeen time.Time
	points   [MaxHands]int
	attempt
}

func newToken(code string) string { return code + tokenSeparator + rand.Text() }

func sameToken(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (m *member) isPresent(now time.Time) bool {
	return len(m.seats) > 0 || now.Sub(m.lastSeen) < graceTime
}

func (m *member) wake() {
	for _, seat := range m.seats {
		seat.wake()
	}
}

// nameKey is the same for names that differ only in case, width, spacing or what cannot be seen.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))))
}

// enrol makes a member a player, who may start on the present hand at once.
func (r *room) enrol(m *member, typedName string) error {
	name, err := board.CleanName(typedName)
	if err != nil {
		return err
	}
	key := nameKey(name)
	if slices.ContainsFunc(r.players, func(other *member) bool { return other.nameKey == key }) {
		return locale.Errorf(locale.RoomNameTaken, name)
	}
	r.lastID++
	m.id, m.name, m.nameKey, m.lastSeen, m.table = r.lastID, name, key, r.now, game.NewTable(r.hand)
	r.players = append(r.players, m)
	r.standingsChanged()
	return nil
}

func (r *room) join(name string) (Ticket, error) {
	r.lock()
	defer r.mu.Unlock()
	switch {
	case r.ended.Load():
		return Ticket{}, ErrEnded
	case r.phase == Finished:
		return Ticket{}, locale.Errorf(locale.RoomRaceOver)
	case r.settings.Projector:
		return Ticket{}, locale.Errorf(locale.RoomNoDevices)
	case len(r.players) >= MaxPlayers:
		return Ticket{}, locale.Errorf(locale.RoomFull, MaxPlayers)
	}
	m := &member{token: newToken(r.code)}
	if err := r.enrol(m, name); err != nil {
		return Ticket{}, err
	}
	r.lastUsed = r.now
	return Ticket{r.code, m.token}, nil
}

func (r *room) holderOf(token string) (*member, error) {
	if r.ended.Load() {
		return nil, ErrEnded
	}
	for _, m := range append([]*member{r.host}, r.players...) {
		if sameToken(m.token, token) {
			return m, nil
		}
	}
	if slices.ContainsFunc(r.removed, func(old string) bool { return sameToken(old, token) }) {
		return nil, ErrRemoved
	}
	return nil, ErrEnded
}

func (r *room) player(id int) *member {
	if i := slices.IndexFunc(r.players, func(m *member) bool { return m.id == id }); i >= 0 {
		return r.players[i]
	}
	return nil
}
