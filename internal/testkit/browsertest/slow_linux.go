package browsertest

import (
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// StartSlowable is Start, with a function that runs something while the whole browser is so many times slower.
// It stops and continues the browser's processes, because Chromium's own throttle leaves Workers at full speed.
func StartSlowable(t testing.TB) (_ *Browser, slowed func(times int, meanwhile func())) {
	t.Helper()
	var browser *exec.Cmd
	started := start(t, chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
		browser, cmd.SysProcAttr = cmd, &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	}))
	return started, func(times int, meanwhile func()) {
		done, resumed := make(chan struct{}), make(chan struct{})
		go func() {
			defer close(resumed)
			throttle(browser.Process.Pid, times, done)
		}()
		defer func() { close(done); <-resumed }()
		meanwhile()
	}
}

func throttle(group, times int, done <-chan struct{}) {
	const turn = 4 * time.Millisecond
	for {
		from := time.Now()
		select {
		case <-done:
			return
		case <-time.After(turn):
		}
		_ = syscall.Kill(-group, syscall.SIGSTOP) // a browser that has gone fails the test elsewhere
		time.Sleep(time.Since(from) * time.Duration(times-1))
		_ = syscall.Kill(-group, syscall.SIGCONT)
	}
}
