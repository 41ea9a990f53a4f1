package sound

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/jfreymuth/pulse/proto"
)

var (
	errNoServer = errors.New("no sound server")
	errNotPulse = errors.New("not a PulseAudio server")
)

// dialServer tries each server in PULSE_SERVER, or else the user's own.
func dialServer(ctx context.Context) (conn net.Conn, err error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if runtimeDir := os.Getenv("XDG_RUNTIME_DIR"); len(servers) == 0 && runtimeDir != "" {
		servers = []string{"unix:" + filepath.Join(runtimeDir, "pulse", "native")}
	}
	dialer := net.Dialer{Timeout: patience}
	for _, server := range servers {
		network, address := parseServer(server)
		if conn, err = dialer.DialContext(ctx, network, address); err == nil {
			return conn, nil
		}
	}
	return nil, errors.Join(errNoServer, err)
}

// parseServer reads [{machine}](/path | unix:path | [tcp:|tcp4:|tcp6:]host[:port]).
func parseServer(server string) (network, address string) {
	if _, rest, ok := strings.Cut(server, "}"); ok && server[0] == '{' {
		server = rest
	}
	network, address, _ = strings.Cut(server, ":")
	switch {
	case strings.HasPrefix(server, "/"):
		return "unix", server
	case network == "unix":
		return network, address
	case network != "tcp" && network != "tcp4" && network != "tcp6":
		network, address = "tcp", server
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), "4713")
	}
	return network, address
}

// readCookie returns what PulseAudio asks its clients to show, or zeros, which do for a server that needs nothing.
func readCookie() []byte {
	const size = 256
	path := os.Getenv("PULSE_COOKIE")
	if config, err := os.UserConfigDir(); path == "" && err == nil {
		path = filepath.Join(config, "pulse", "cookie")
	}
	if cookie, err := os.ReadFile(path); err == nil && len(cookie) >= size {
		return cookie[:size]
	}
	return make([]byte, size)
}

// A packetFilter shows the pulse module only the packets that playback needs, because the module prints any kind
// it does not know to standard output. It also reports every failure to read, where the module reports only EOF.
type packetFilter struct {
	io.ReadWriter
	fail    func(error)
	pending bytes.Reader
}

func (f *packetFilter) Read(out []byte) (int, error) {
	for f.pending.Len() == 0 {
		packet, command, err := readPacket(f.ReadWriter)
		if err != nil {
			f.fail(err)
			return 0, err
		}
		switch command {
		case proto.OpReply, proto.OpError, proto.OpRequest, proto.OpPlaybackStreamKilled:
			f.pending.Reset(packet)
		}
	}
	return f.pending.Read(out)
}

// readPacket reads a header, which starts with the body's length and channel, and a body, which starts with
// a command and a serial number, each after a one-byte type.
func readPacket(r io.Reader) (packet []byte, command uint32, err error) {
	const headerSize, minBody, maxBody, commandChannel = 20, 10, 1 << 16, 0xFFFFFFFF
	packet = make([]byte, headerSize)
	if _, err := io.ReadFull(r, packet); err != nil {
		return nil, 0, err
	}
	length, channel := binary.BigEndian.Uint32(packet), binary.BigEndian.Uint32(packet[4:])
	if length < minBody || length > maxBody || channel != commandChannel {
		return nil, 0, errNotPulse
	}
	packet = append(packet, make([]byte, length)...)
	if _, err := io.ReadFull(r, packet[headerSize:]); err != nil {
		return nil, 0, err
	}
	return packet, binary.BigEndian.Uint32(packet[headerSize+1:]), nil
}
