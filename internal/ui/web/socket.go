package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/race"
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
	conn  *websocket.Conn
	lang  locale.Lang
	seat  *race.Seat
	quiet *time.Timer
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
		s.part(map[string]any{"error": s.lang.Say(locale.TooManySockets, locale.Grouped(maxSockets))})
		return
	}
	if s.seat, err = all.rooms.Connect(token); err != nil {
		s.dismiss(err)
		return
	}
	defer s.seat.Leave()
	go func() { defer hangUp(); s.takeOrders(ctx) }()
	s.keepAlive(ctx, all.pulse, hangUp)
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
func (s *socket) send(message []byte) {
	deadline := time.AfterFunc(sendTime, func() { _ = s.conn.CloseNow() }) // far lighter than a context
	defer deadline.Stop()
	_ = s.conn.Write(context.Background(), websocket.MessageText, message)
}

// dismiss tells the page not to call again, and why.
func (s *socket) dismiss(why error) {
	s.part(map[string]any{"gone": s.lang.Explain(why), "keepTicket": errors.Is(why, race.ErrReplaced)})
}

func (s *socket) part(lastWords any) {
	s.send(encode(lastWords))
	_ = s.conn.Close(websocket.StatusNormalClosure, "") // the page may not stay to reply
}

// keepAlive hangs up when a ping is not answered. A page cannot see pings, so it gets an empty message too.
// It runs on timers, since a goroutine for each socket would hold a stack for nothing.
func (s *socket) keepAlive(ctx context.Context, pulse time.Duration, hangUp func()) {
	time.AfterFunc(pulse/2+rand.N(pulse/2), func() { // a class that came in together is not pinged together
		patience, cancel := context.WithTimeout(ctx, pulse)
		defer cancel()
		if s.send([]byte("{}")); s.conn.Ping(patience) != nil {
			hangUp()
			return
		}
		s.keepAlive(ctx, pulse, hangUp)
	})
}

// sendViews returns when the seat or the connection is of no more use.
func (s *socket) sendViews(ctx context.Context) {
	s.quiet = time.NewTimer(quietTime)
	for s.awaitNews(ctx) {
		view, err := s.seat.View(s.lang)
		if err != nil {
			s.dismiss(err)
			return
		}
		s.sendView(view)
	}
}

// awaitNews reports whether there is a view to send. It lets quietTime pass first, unless the news is urgent.
func (s *socket) awaitNews(ctx context.Context) bool {
	select {
	case <-s.seat.Changed():
	case <-ctx.Done():
		return false
	}
	if len(s.seat.Urgent()) == 0 {
		s.quiet.Reset(quietTime)
		defer s.quiet.Stop()
	}
	select {
	case <-s.seat.Urgent():
	case <-s.quiet.C:
	case <-ctx.Done():
		return false
	}
	select {
	case <-s.seat.Changed(): // the view will have these changes too
	default:
	}
	return true
}

// viewBuffers spare a deal to 2,000 players from waiting for the garbage collector.
var viewBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *socket) sendView(view race.View) {
	message := viewBuffers.Get().(*bytes.Buffer)
	defer viewBuffers.Put(message)
	message.Reset()
	fmt.Fprintf(message, `{"room":%s,"ms_left":%d,"you":%s}`, view.JSON(), view.MillisLeft, encode(view.You))
	s.send(message.Bytes())
}
