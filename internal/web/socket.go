package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/coder/websocket"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/room"
)

const (
	maxSockets = 5000     // with a seat; one without has readTimeout to show a token
	maxMessage = 32 << 10 // room for the longest answer with every character escaped
	pulseTime  = 10 * time.Second
	sendTime   = 10 * time.Second
	// quietTime gathers the changes that only touch other people's lines in the standings.
	quietTime = 250 * time.Millisecond
)

// socket joins one page to its seat. It has goroutines of its own, so if it stalls, nobody else waits.
//
// The page sends a greeting, then orders. It is sent objects with one of these keys: "room" (with "ms_left" and
// "you"), "preview", "error", or "gone", which is the last. An empty object only shows that the line is alive.
type socket struct {
	conn *websocket.Conn
	lang locale.Lang
	seat *room.Seat
}

// greeting carries the token, which in an address would end up in a proxy's log.
type greeting struct{ Token, Lang string }

func (all *races) serveSocket(c *call) error {
	all.sockets.Add(1)
	defer all.sockets.Done()
	conn, err := websocket.Accept(c.w, c.r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // guard has checked the origin
	if err == nil {
		conn.SetReadLimit(maxMessage)
		all.attend(&socket{conn: conn, lang: c.lang})
		_ = conn.CloseNow() // it may be closed already
	}
	return nil // Accept has replied, even if it failed
}

func (all *races) attend(s *socket) {
	ctx, hangUp := context.WithCancel(all.lines)
	defer hangUp()
	token, err := s.greet(ctx)
	if err != nil {
		return
	}
	defer all.seated.Add(-1)
	if all.seated.Add(1) > maxSockets {
		s.part(ctx, map[string]any{"error": s.lang.Say(locale.TooManySockets, locale.Grouped(maxSockets))})
		return
	}
	if s.seat, err = all.rooms.Connect(token); err != nil {
		s.dismiss(ctx, err)
		return
	}
	defer s.seat.Leave()
	go func() { defer hangUp(); s.takeOrders(ctx) }()
	go func() { defer hangUp(); s.keepAlive(ctx, all.pulse) }()
	s.sendViews(ctx)
}

func (s *socket) greet(ctx context.Context) (token string, err error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	_, message, err := s.conn.Read(ctx)
	var hello greeting
	_ = json.Unmarshal(message, &hello) // nonsense has no token, and is dismissed for that
	if lang, ok := locale.Parse(hello.Lang); ok {
		s.lang = lang
	}
	return hello.Token, err
}

// send closes the connection if the message does not leave in time, and that ends takeOrders.
func (s *socket) send(ctx context.Context, message []byte) {
	ctx, cancel := context.WithTimeout(ctx, sendTime)
	defer cancel()
	_ = s.conn.Write(ctx, websocket.MessageText, message)
}

// dismiss tells the page not to call again, and why.
func (s *socket) dismiss(ctx context.Context, why error) {
	s.part(ctx, map[string]any{"gone": s.lang.Explain(why), "keepTicket": errors.Is(why, room.ErrReplaced)})
}

func (s *socket) part(ctx context.Context, lastWords any) {
	s.send(ctx, encode(lastWords))
	_ = s.conn.Close(websocket.StatusNormalClosure, "") // the page may not stay to reply
}

// keepAlive returns when a ping is not answered. A page cannot see pings, so it gets an empty message too.
func (s *socket) keepAlive(ctx context.Context, pulse time.Duration) {
	for pause(ctx, pulse) {
		s.send(ctx, []byte("{}"))
		patience, cancel := context.WithTimeout(ctx, pulse)
		err := s.conn.Ping(patience)
		if cancel(); err != nil {
			return
		}
	}
}

// pause reports whether the time passed before the context was done.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// sendViews sends at once what concerns this page. The rest may wait, or n right answers would make n² messages.
func (s *socket) sendViews(ctx context.Context) {
	var sent []byte
	var quietEnds <-chan time.Time // nil unless a view is being held back
	for {
		isDue := false
		select {
		case <-s.seat.Changed():
		case <-quietEnds:
			isDue = true
		case <-ctx.Done():
			return
		}
		view, err := s.seat.View(s.lang)
		if err != nil {
			s.dismiss(ctx, err)
			return
		}
		you := encode(view.You)
		switch gist := fmt.Append(you, view.Phase, view.Hand, view.Paused); {
		case isDue || view.You.Host || !bytes.Equal(gist, sent):
			s.send(ctx, fmt.Appendf(nil, `{"room":%s,"ms_left":%d,"you":%s}`, view.JSON(), view.MillisLeft, you))
			sent, quietEnds = gist, nil
		case quietEnds == nil:
			quietEnds = time.After(quietTime)
		}
	}
}
