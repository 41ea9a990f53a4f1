package web

import (
	"context"
	"encoding/json"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/race"
)

// order is all that a page may say in a race. It has no word for a time or a score.
type order struct {
	move
	Do       string `json:"do"`
	Hand     int    `json:"hand"` // the one that the page was showing
	ID       int    `json:"id"`   // of a player or a team
	Answered bool   `json:"answered"`
}

// takeOrders returns when the connection closes, as it does on a message that is too large.
func (s *socket) takeOrders(ctx context.Context) {
	var pace pacer
	for {
		_, message, err := s.conn.Read(ctx)
		if err != nil {
			return
		}
		time.Sleep(pace.delay(time.Now())) // at most orderGap, since nothing is read meanwhile
		var o order
		if json.Unmarshal(message, &o) != nil {
			o = order{}
		}
		if o.Do == "preview" {
			preview, _ := s.seat.Preview(o.Hand, o.Answer) // empty if the hand has just ended, which is no fault of the typist's
			s.send(encode(map[string]any{"preview": viewPreview(preview)}))
		} else if err := o.carryOut(s.seat); err != nil {
			s.send(encode(map[string]string{"error": s.lang.Explain(err)}))
		}
	}
}

func (o order) carryOut(seat *race.Seat) error {
	switch o.Do {
	case "answer":
		return seat.Answer(o.Hand, o.Answer)
	case "merge":
		op, err := o.operation()
		if err != nil {
			return err
		}
		return seat.Merge(o.Hand, o.First, op, o.Second)
	case "undo":
		return seat.Undo(o.Hand)
	case "award":
		return seat.Award(o.Hand, o.ID, o.Answered)
	case "remove":
		return seat.Remove(o.ID)
	}
	command, ok := map[string]func() error{
		"start": seat.Start, "pause": seat.Pause, "resume": seat.Resume, "skip": seat.Skip,
		"reveal": seat.Reveal, "next": seat.Next, "finish": seat.Finish, "close": seat.CloseRoom,
	}[o.Do]
	if !ok {
		return locale.Errorf(locale.UnknownOrder)
	}
	return command()
}

const (
	orderGap   = time.Second / 20 // faster than anyone types
	orderBurst = 40
)

// pacer limits the rate of a connection's messages. It delays and never drops, so no answer is lost.
type pacer struct{ due time.Time }

func (p *pacer) delay(now time.Time) time.Duration {
	if p.due.Before(now) {
		p.due = now
	}
	p.due = p.due.Add(orderGap)
	return max(0, p.due.Sub(now)-orderBurst*orderGap)
}
