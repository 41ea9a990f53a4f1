package sound

import (
	"context"
	"errors"
	"sync/atomic"
)

// bufferSize is a tenth of a second: effects are prompt, and a busy computer does not make the music stutter.
const bufferSize = sampleRate / 10 * bytesPerSample

// A Status says whether a Player reaches the speakers. Muting does not change it.
type Status int32

// A Player goes from Starting to Playing and perhaps to Lost, or else from Starting to NoDevice or Unsupported.
const (
	Starting    Status = iota
	Playing            // the sound system has taken the stream
	NoDevice           // there is no sound system, or it does not answer
	Lost               // the sound system went away
	Unsupported        // make24 has no sound on this operating system
)

// A Player loops the music. Its methods are safe for concurrent use, and none of them waits for the sound system.
type Player struct {
	mixer  mixer
	status atomic.Int32
	stop   context.CancelFunc
}

// Start begins the music in the background.
func Start(muted bool) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{mixer: mixer{muted: muted}, stop: stop}
	go p.run(ctx)
	return p
}

func (p *Player) run(ctx context.Context) {
	err := stream(ctx, &p.mixer, func() { p.status.Store(int32(Playing)) })
	switch {
	case ctx.Err() != nil: // closed, which is no failure
	case errors.Is(err, errors.ErrUnsupported):
		p.status.Store(int32(Unsupported))
	case p.Status() == Playing:
		p.status.Store(int32(Lost))
	default:
		p.status.Store(int32(NoDevice))
	}
}

// Play sounds Right or Wrong over the music, now or not at all. Music is already playing, so it is ignored.
func (p *Player) Play(clip Clip) {
	if clip != Music && p.Status() == Playing {
		p.mixer.play(clip.piece())
	}
}

// SetMuted fades all sound out, or back in from where it stopped.
func (p *Player) SetMuted(muted bool) { p.mixer.setMuted(muted) }

// Status reports how the player is doing.
func (p *Player) Status() Status { return Status(p.status.Load()) }

// Close stops the sound for good.
func (p *Player) Close() { p.stop() }
