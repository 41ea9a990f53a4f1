// Package pulsetest gives a test a private PulseAudio server and lets it hear what is played there.
package pulsetest

import (
	"bytes"
	"encoding/binary"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// SampleRate is that of the recordings, which are mono. It is the game's own, so samples arrive unchanged.
const SampleRate = 22050

const patience = 30 * time.Second

// A Server is a PulseAudio server whose only speaker is recorded. It ends with the test.
type Server struct {
	dir     string
	daemon  *exec.Cmd
	speaker tape
}

// Start returns once the recording is running. Without PulseAudio it skips the test, or fails it if
// MAKE24_REQUIRE_TOOLS is set.
func Start(t testing.TB) *Server {
	t.Helper()
	requireTools(t)
	dir, err := os.MkdirTemp("", "pulse") // t.TempDir can be too long for a socket's name
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	s := &Server{dir: dir}
	rate := strconv.Itoa(SampleRate)
	s.daemon = exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=n format=s16le channels=1 norewinds=1 rate="+rate,
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket())
	s.launch(t, s.daemon)
	await(t, "pulseaudio to listen", s.isListening)

	recorder := exec.Command("parec", "-d", "n.monitor", "--latency-msec=30", "--format=s16le", "--channels=1", "--rate="+rate)
	recorder.Stdout = &s.speaker
	s.launch(t, recorder)
	s.Record(t, time.Millisecond)
	return s
}

// Env returns the NAME=value pairs that lead a program to this server.
func (s *Server) Env() []string {
	return []string{"PULSE_SERVER=unix:" + s.socket(), "PULSE_COOKIE=" + filepath.Join(s.dir, "cookie")}
}

// Setenv leads the test's own process to this server.
func (s *Server) Setenv(t testing.TB) {
	for _, pair := range s.Env() {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
}

// Signal sends the server a signal, to kill or freeze it.
func (s *Server) Signal(t testing.TB, signal os.Signal) {
	t.Helper()
	if err := s.daemon.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

// Record returns the next stretch of sound.
func (s *Server) Record(t testing.TB, length time.Duration) []int16 {
	t.Helper()
	from := s.speaker.length()
	to := from + int(length*SampleRate/time.Second)
	await(t, "the recording", func() bool { return s.speaker.length() >= to })
	return s.speaker.samples(from, to)
}

// Recording returns all the sound so far.
func (s *Server) Recording() []int16 { return s.speaker.samples(0, s.speaker.length()) }

// AwaitSound fails the test unless something is soon heard.
func (s *Server) AwaitSound(t testing.TB) {
	t.Helper()
	await(t, "sound", func() bool { return Peak(s.Record(t, 100*time.Millisecond)) > 500 })
}

// AwaitSilence fails the test unless half a second of perfect silence soon follows.
func (s *Server) AwaitSilence(t testing.TB) {
	t.Helper()
	await(t, "silence", func() bool { return Peak(s.Record(t, 500*time.Millisecond)) == 0 })
}

// Peak returns the size of the largest sample.
func Peak(samples []int16) int {
	peak := 0
	for _, sample := range samples {
		peak = max(peak, int(sample), -int(sample))
	}
	return peak
}

func requireTools(t testing.TB) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("skipped: the game uses PulseAudio only on Linux")
	}
	for _, tool := range []string{"pulseaudio", "parec"} {
		if _, err := exec.LookPath(tool); err != nil {
			if os.Getenv("MAKE24_REQUIRE_TOOLS") != "" {
				t.Fatalf("MAKE24_REQUIRE_TOOLS is set, but: %v", err)
			}
			t.Skipf("skipped: install %s to test the sound", tool)
		}
	}
}

func (s *Server) socket() string { return filepath.Join(s.dir, "socket") }

func (s *Server) isListening() bool {
	conn, err := net.Dial("unix", s.socket())
	if err == nil {
		conn.Close()
	}
	return err == nil
}

// launch runs cmd until the test ends, cut off from the user's own sound and desktop.
func (s *Server) launch(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	var log bytes.Buffer
	cmd.Stderr = &log
	cmd.Env = append(s.Env(), "HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		if err := cmd.Wait(); t.Failed() {
			t.Logf("%s: %v\n%s", cmd.Path, err, &log)
		}
	})
}

func await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A tape collects 16-bit samples while they are being read.
type tape struct {
	mu    sync.Mutex
	bytes []byte
}

func (t *tape) Write(more []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bytes = append(t.bytes, more...)
	return len(more), nil
}

func (t *tape) length() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.bytes) / 2
}

func (t *tape) samples(from, to int) []int16 {
	t.mu.Lock()
	defer t.mu.Unlock()
	samples := make([]int16, to-from)
	for i := range samples {
		samples[i] = int16(binary.LittleEndian.Uint16(t.bytes[2*(from+i):]))
	}
	return samples
}
