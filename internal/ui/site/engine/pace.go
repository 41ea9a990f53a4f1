package engine

import (
	"context"
	"sync"
	"time"
)

// longestTurn is how long work may keep the page's messages waiting.
const longestTurn = 50 * time.Millisecond

// pacer interrupts long work. WebAssembly has one thread and no preemption: until every goroutine rests, no timer
// fires and no message arrives, not even the one that cancels the work.
type pacer struct {
	mu     sync.Mutex
	rested time.Time
}

func (p *pacer) giveWay() {
	p.mu.Lock()
	defer p.mu.Unlock() // held while asleep, so that other long work rests too
	if time.Since(p.rested) > longestTurn {
		time.Sleep(time.Millisecond)
		p.rested = time.Now()
	}
}

// pacedContext gives way whenever a loop asks whether it should stop.
type pacedContext struct {
	context.Context
	pace *pacer
}

func (c pacedContext) Err() error {
	c.pace.giveWay()
	return c.Context.Err()
}
