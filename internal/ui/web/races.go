package web

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/make24/make24/internal/app"
)

// races are the sockets that lead to the app's rooms.
type races struct {
	app   *app.App
	saved chan struct{} // closed once the rooms have ended and their results are saved
	pulse time.Duration

	// Sockets outlive the server's context, so that they can say that their room has ended.
	open    context.Context
	hangUp  context.CancelFunc
	sockets sync.WaitGroup
	seated  atomic.Int32
}

// startRaces keeps the rooms' clocks until the context is done.
func startRaces(ctx context.Context, a *app.App, config Config) *races {
	all := &races{
		app: a, saved: make(chan struct{}), pulse: cmp.Or(config.pulse, pulseTime),
	}
	all.open, all.hangUp = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(all.saved)
		a.RunRaces(ctx)
	}()
	return all
}

// wait returns when the results are saved and the sockets closed. Those still open when patience ends are cut off.
func (all *races) wait(patience context.Context) {
	<-all.saved
	context.AfterFunc(patience, all.hangUp)
	all.sockets.Wait()
}
