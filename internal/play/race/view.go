package race

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
)

// View is all that one person may know of a room, ready for JSON.
type View struct {
	*Shared
	MillisLeft int64 `json:"ms_left"` // of the countdown or the hand; a page counts it down unless Paused
	You        You   `json:"you"`
}

// Shared is the part of a View that is the same for everyone. It is never changed, and must not be.
type Shared struct {
	Code      string      `json:"code"`
	Settings  Settings    `json:"settings"`
	Phase     Phase       `json:"phase"`
	Paused    bool        `json:"paused"`
	HostAway  bool        `json:"host_away"`
	Hand      int         `json:"hand"`            // its number, from 1
	Cards     []deck.Card `json:"cards,omitempty"` // while Playing and not Paused, and in Review
	Standings []Standing  `json:"standings"`       // best first
	Revealed  bool        `json:"revealed"`
	Found     []Find      `json:"found,omitempty"`   // once Revealed, fastest first
	Unfound   []string    `json:"unfound,omitempty"` // once Revealed, simplest first; on a projector, every solution

	encode  sync.Once
	encoded []byte
}

// JSON encodes it once, however many seats ask.
func (s *Shared) JSON() []byte {
	s.encode.Do(func() { s.encoded, _ = json.Marshal(s) }) // it holds only strings, numbers and lists of them
	return s.encoded
}

// Find is a player's right answer.
type Find struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Answer string `json:"answer"`
	Millis int64  `json:"ms"`
	Points int    `json:"points"`
}

// You is the part of a View that nobody else sees.
type You struct {
	ID        int    `json:"id"` // in the standings; 0 for a host who does not play
	Host      bool   `json:"host"`
	SavedAs   int64  `json:"saved_as,omitempty"`   // for the host: the race's ID among the scores
	SaveError string `json:"save_error,omitempty"` // or why it has none

	// These are for a player while the cards are in play. Once Solved, the others are empty.
	Piles        []*game.Pile `json:"piles,omitempty"` // a place for each card; nil once merged away
	CanUndo      bool         `json:"can_undo,omitempty"`
	Solved       bool         `json:"solved,omitempty"`
	Message      string       `json:"message,omitempty"` // what was wrong with the latest answer
	LockedMillis int64        `json:"locked_ms,omitempty"`
}

// View returns the room as this seat sees it now. An error means that the seat is of no more use, and says why.
func (s *Seat) View(lang locale.Lang) (view View, err error) {
	err = s.use(func(r *room) error {
		if r.shared == nil {
			r.shared = r.share()
		}
		view = View{r.shared, r.timeLeft().Milliseconds(), r.you(s.member, lang)}
		return nil
	})
	return view, err
}

func (r *room) inPlay() bool { return r.phase == Playing && !r.watch.paused }

func (r *room) share() *Shared {
	shared := &Shared{
		Code: r.code, Settings: r.settings, Phase: r.phase, Paused: r.watch.paused, HostAway: len(r.host.seats) == 0,
		Hand: r.handNumber(), Standings: r.standings(len(r.played)), Revealed: r.phase == Review && r.revealed,
	}
	if r.inPlay() || r.phase == Review {
		shared.Cards = r.hand.Cards
	}
	if shared.Revealed {
		shared.Found, shared.Unfound = r.finds()
	}
	return shared
}

func (r *room) finds() (found []Find, unfound []string) {
	var answers []make24.Solution
	for _, m := range r.players {
		if m.hasSolved() {
			answers = append(answers, m.verdict.Answer)
			found = append(found, Find{m.id, m.name, m.verdict.Answer.String(), m.answeredAt.Milliseconds(), m.points[len(r.played)-1]})
		}
	}
	slices.SortStableFunc(found, func(a, b Find) int { return cmp.Compare(b.Points, a.Points) })
	for _, solution := range r.hand.Unfound(answers...) {
		unfound = append(unfound, solution.String())
	}
	return found, unfound
}

func (r *room) you(m *member, lang locale.Lang) You {
	you := You{ID: m.id, Host: m == r.host}
	if you.Host {
		if you.SavedAs = r.savedAs; r.saveErr != nil {
			you.SaveError = lang.Explain(r.saveErr)
		}
	}
	if m.id == 0 || !r.inPlay() {
		return you
	}
	if you.Solved = m.hasSolved(); you.Solved {
		return you // without the answer: a host's screen may be the projector, and anyone's is seen from the next desk
	}
	table := m.table.View()
	you.Piles, you.CanUndo, you.LockedMillis = table.Piles, table.CanUndo, r.lockLeft(m).Milliseconds()
	if m.verdict.Reason != "" {
		you.Message = lang.Verdict(r.hand.Puzzle, m.verdict)
	}
	return you
}
