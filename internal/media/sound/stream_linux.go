package sound

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// patience is how long a server has to answer. One that is started on demand can take a few seconds.
const patience = 5 * time.Second

var errStreamKilled = errors.New("stream ended by the server")

// stream plays source through PulseAudio or PipeWire until ctx ends or the server goes, calling started once the
// server has taken the stream.
//
// It uses the pulse module's protocol layer alone. The client above that layer, and proto.Connect, can panic on
// a goroutine of their own when the server hangs up, which would take the game with them.
func stream(ctx context.Context, source io.Reader, started func()) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	conn, err := dialServer(ctx)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { conn.Close() }) // also frees a write that is stuck on a hung server

	wanted := demand{changed: make(chan struct{}, 1)}
	client := &proto.Client{Callback: func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			wanted.add(message.Length)
		case *proto.PlaybackStreamKilled:
			fail(errStreamKilled)
		}
	}}
	client.SetTimeout(patience)
	client.Open(&packetFilter{ReadWriter: conn, fail: fail})
	playback, err := openPlayback(client)
	if err != nil {
		return err
	}
	started()
	wanted.add(playback.Missing)
	return wanted.supply(ctx, source, func(samples []byte) error { return client.Send(playback.StreamIndex, samples) })
}

func openPlayback(client *proto.Client) (playback proto.CreatePlaybackStreamReply, err error) {
	var server proto.AuthReply
	if err := client.Request(&proto.Auth{Version: client.Version(), Cookie: readCookie()}, &server); err != nil {
		return playback, err
	}
	client.SetVersion(server.Version)
	name := proto.PropListString("make24")
	if err := client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, nil); err != nil {
		return playback, err
	}
	// After a timeout the library may still fill in the reply, so it is read only on success.
	reply := new(proto.CreatePlaybackStreamReply)
	err = client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{uint32(proto.VolumeNorm)},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    bufferSize,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		AdjustLatency:         true,
		Properties:            proto.PropList{"media.name": name, "media.role": proto.PropListString("game")},
	}, reply)
	if err != nil {
		return playback, err
	}
	return *reply, nil
}

// A demand counts the bytes that the server has asked for and not yet had.
type demand struct {
	bytes   atomic.Int64
	changed chan struct{}
}

// add never waits, since it runs on the goroutine that reads the server's replies.
func (d *demand) add(bytes uint32) {
	d.bytes.Add(int64(bytes))
	select {
	case d.changed <- struct{}{}:
	default:
	}
}

func (d *demand) supply(ctx context.Context, source io.Reader, send func([]byte) error) error {
	block := make([]byte, bufferSize)
	for ctx.Err() == nil {
		size := min(d.bytes.Load(), bufferSize)
		if size < bytesPerSample {
			select {
			case <-d.changed:
			case <-ctx.Done():
			}
			continue
		}
		n, err := source.Read(block[:size])
		if err != nil {
			return err
		}
		if err := send(block[:n]); err != nil {
			return err
		}
		d.bytes.Add(-int64(n))
	}
	return context.Cause(ctx)
}
