package sound

import (
	"encoding/binary"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/make24/make24/internal/testkit/pulsetest"
)

// TestMain doubles as a program that tries the sound and exits with 10 plus the status it comes to.
func TestMain(m *testing.M) {
	if os.Getenv("SOUND_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	player := Start(false)
	for player.Status() == Starting {
		time.Sleep(time.Millisecond)
	}
	player.Play(Right)
	time.Sleep(200 * time.Millisecond) // time for the library to print or panic
	player.Close()
	os.Exit(10 + int(player.Status()))
}

func wantQuietChild(t *testing.T, want Status, env ...string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), self)
	child.Env = append(env, "SOUND_TEST_CHILD=1", "GOCOVERDIR="+t.TempDir())
	if output, err := child.CombinedOutput(); len(output) > 0 || child.ProcessState.ExitCode() != 10+int(want) {
		t.Errorf("printed %q and ended with %v, want status %d", output, err, 10+want)
	}
}

func awaitStatus(t *testing.T, player *Player, want Status) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); player.Status() != want; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("status is %d, want %d", player.Status(), want)
		}
	}
}

// holds reports whether part occurs in whole.
func holds(whole, part []int16) bool {
	for i := 0; i+len(part) <= len(whole); i++ {
		if slices.Equal(whole[i:i+len(part)], part) {
			return true
		}
	}
	return false
}

// strength is the amplitude of one pitch in the samples.
func strength(samples []int16, hertz float64) float64 {
	var x, y float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / sampleRate)
		x, y = x+cos*float64(sample), y+sin*float64(sample)
	}
	return 2 * math.Hypot(x, y) / float64(len(samples))
}

func TestThroughPulseAudio(t *testing.T) {
	server := pulsetest.Start(t)
	server.Setenv(t)
	player := Start(true)
	defer player.Close()
	awaitStatus(t, player, Playing)
	player.Play(Right)
	server.AwaitSilence(t)
	if peak := pulsetest.Peak(server.Recording()); peak != 0 {
		t.Errorf("started muted, it peaks at %d", peak)
	}

	player.SetMuted(false)
	server.AwaitSound(t)
	server.Record(t, time.Second)
	// A busy machine may leave gaps, so look for the tune in short stretches.
	heard, found := server.Recording(), 0
	for part := range slices.Chunk(samplesOf(Music)[fadeLength:][:10_000], 500) {
		if holds(heard, part) {
			found++
		}
	}
	if found < 10 {
		t.Errorf("heard %d of the tune's first 20 stretches", found)
	}

	player.SetMuted(true)
	server.AwaitSilence(t)
	player.SetMuted(false)
	server.AwaitSound(t)

	from, loudest := len(server.Recording()), 0.0
	player.Play(Right)
	server.Record(t, 1500*time.Millisecond)
	for part := range slices.Chunk(server.Recording()[from:], 1000) {
		if len(part) == 1000 {
			loudest = max(loudest, strength(part, frequency("E6")))
		}
	}
	if loudest < 2000 { // the tune has this pitch only as a faint overtone
		t.Errorf("the top note of Right reached only %.0f", loudest)
	}

	player.Close()
	server.AwaitSilence(t)
	wantQuietChild(t, Playing, server.Env()...)
}

func TestFrozenThenDeadServerHangsNothing(t *testing.T) {
	server := pulsetest.Start(t)
	server.Setenv(t)
	closed, left := Start(false), Start(false)
	awaitStatus(t, closed, Playing)
	awaitStatus(t, left, Playing)
	use := func(p *Player) {
		p.Play(Wrong)
		p.SetMuted(true)
		p.Close()
	}

	server.Signal(t, syscall.SIGSTOP)
	use(closed)
	use(Start(false))
	late := Start(false)
	awaitStatus(t, late, NoDevice)
	use(late)

	server.Signal(t, syscall.SIGKILL)
	awaitStatus(t, left, Lost)
	use(left)
}

func TestNoServer(t *testing.T) {
	wantQuietChild(t, NoDevice)
	wantQuietChild(t, NoDevice, "XDG_RUNTIME_DIR="+t.TempDir())
}

func TestOddServers(t *testing.T) {
	unknownCommand := binary.BigEndian.AppendUint64(nil, 10<<32|math.MaxUint32)
	unknownCommand = append(append(unknownCommand, make([]byte, 12)...), "L\x00\x00\x03\xe7L\x00\x00\x00\x00"...)
	for name, reply := range map[string]string{
		"hangs up": "",
		"unknown":  string(unknownCommand),
		"web":      "HTTP/1.1 400 Bad Request\r\n\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			socket := filepath.Join(t.TempDir(), "s")
			listener, err := net.Listen("unix", socket)
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close()
			go func() {
				if conn, err := listener.Accept(); err == nil {
					_, _, _ = readPacket(conn)
					_, _ = io.WriteString(conn, reply)
					conn.Close()
				}
			}()
			wantQuietChild(t, NoDevice, "PULSE_SERVER="+socket)
		})
	}
}

func TestParseServer(t *testing.T) {
	for server, want := range map[string]string{
		"/run/a:b":         "unix /run/a:b",
		"unix:/run/a":      "unix /run/a",
		"{box}unix:/run/a": "unix /run/a",
		"tcp:box":          "tcp box:4713",
		"tcp6:[::1]":       "tcp6 [::1]:4713",
		"box:99":           "tcp box:99",
		"{box":             "tcp {box:4713",
	} {
		if network, address := parseServer(server); network+" "+address != want {
			t.Errorf("%s: got %s %s, want %s", server, network, address, want)
		}
	}
}
