//go:build unix

package cli_test

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/make24/make24/internal/testkit/termtest"
)

func TestServeAnnouncesItselfAndStopsCleanlyOnASignal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		server, url := termtest.Serve(t)
		reply, err := http.Post(url+"api/v1/solve", "application/json", strings.NewReader(`{"hand":"3 3 8 8"}`))
		if err != nil || reply.StatusCode != http.StatusOK {
			t.Fatalf("at %q: %v, %v", url, reply, err)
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

func TestTheQRCodeHoldsNoBlockWhereBlocksMayBeWide(t *testing.T) {
	term := termtest.Start(t, termtest.Command(t, []string{"LANG=zh_CN.UTF-8"}, "serve", "--lan", "--addr", "0"))
	isDrawn := func() bool {
		_, margin := term.Colors(57, 22)
		return margin != nil
	}
	term.Until("a QR code", func() bool { return isDrawn() || strings.Contains(term.Text(), "没有联网") })
	if !isDrawn() {
		t.Skip("skipped: this computer is on no network")
	}
	if strings.ContainsAny(term.Text(), "█▀▄") {
		t.Errorf("got\n%s", term.Text())
	}
}
