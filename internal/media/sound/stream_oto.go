//go:build darwin || windows

package sound

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// openSpeakers runs once because oto allows a program one context.
var openSpeakers = sync.OnceValues(func() (*oto.Context, error) {
	if lacksDevice() {
		return nil, errors.New("no sound device")
	}
	speakers, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 50 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return speakers, speakers.Err()
})

// stream plays source until ctx ends or the device fails, calling started once it has the device.
func stream(ctx context.Context, source io.Reader, started func()) error {
	speakers, err := openSpeakers()
	if err != nil {
		return err
	}
	player := speakers.NewPlayer(source)
	player.SetBufferSize(bufferSize)
	player.Play()
	defer player.Pause()
	started()
	for speakers.Err() == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return speakers.Err()
}
