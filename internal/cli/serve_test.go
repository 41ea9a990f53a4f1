//go:build unix

package cli_test

import (
	"bufio"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/make24/make24/internal/termtest"
)

func TestServeAnnouncesItselfAndStopsCleanlyOnASignal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		server := termtest.Command(t, nil, "serve", "--addr", "127.0.0.1:0")
		output, _ := server.StdoutPipe()
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = server.Process.Kill() })
		line, _ := bufio.NewReader(output).ReadString('\n')
		url := strings.TrimSpace(strings.TrimPrefix(line, "make24 is ready at "))
		reply, err := http.Post(url+"api/v1/solve", "application/json", strings.NewReader(`{"hand":"3 3 8 8"}`))
		if err != nil || reply.StatusCode != http.StatusOK {
			t.Fatalf("after %q: %v, %v", line, reply, err)
		}
		reply.Body.Close()

		second := termtest.Command(t, nil, "serve", "--addr", reply.Request.URL.Host)
		if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), "already in use") {
			t.Errorf("on a taken port: %v, %s", second.ProcessState, said)
		}
		_ = server.Process.Signal(signal)
		if err := server.Wait(); err != nil {
			t.Errorf("after %v: %v", signal, err)
		}
	}
}
