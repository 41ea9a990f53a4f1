package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// WebKit is one window of Safari's engine, driven by WebDriver.
type WebKit struct {
	t       testing.TB
	session string // its address
}

// StartWebKit runs WebKitGTK on a screen of its own until the test ends. It skips or fails as Start does.
func StartWebKit(t testing.TB) *WebKit {
	t.Helper()
	skipIfShort(t)
	for _, tool := range []string{"WebKitWebDriver", "xvfb-run"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("MAKE24_REQUIRE_TOOLS") == "" {
			t.Skip("install webkit2gtk-driver, xvfb and xauth to test in WebKit")
		}
	}
	port := freePort(t)
	driver := exec.Command("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	driver.Env, driver.SysProcAttr = append(os.Environ(), "LANGUAGE=en", "LC_ALL=C.UTF-8"), &syscall.SysProcAttr{Setpgid: true}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = driver.Wait()
	})
	w := &WebKit{t, fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	var opened struct{ SessionID string }
	w.retry(func() error { return w.send("", map[string]any{"capabilities": map[string]any{}}, &opened) })
	w.session += "/" + opened.SessionID
	return w
}

func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (w *WebKit) send(path string, command, into any) error {
	body, _ := json.Marshal(command) // it holds only strings
	reply, err := http.Post(w.session+path, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(reply.Body).Decode(&answer); err != nil || reply.StatusCode != http.StatusOK {
		return fmt.Errorf("WebDriver answered %s: %s", reply.Status, answer.Value)
	}
	return json.Unmarshal(answer.Value, into)
}

func (w *WebKit) retry(try func() error) {
	w.t.Helper()
	start := time.Now()
	for err := try(); err != nil; err = try() {
		if time.Since(start) > 2*patience {
			w.t.Fatal(err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// Visit loads an address afresh.
func (w *WebKit) Visit(url string) {
	w.t.Helper()
	for _, address := range []string{"about:blank", url} {
		w.retry(func() error { return w.send("/url", map[string]string{"url": address}, new(any)) })
	}
}

// Until waits for a JavaScript expression, given as a format, to be true or to be some text, which it returns.
func (w *WebKit) Until(format string, args ...any) (text string) {
	w.t.Helper()
	condition := fmt.Sprintf(format, args...)
	w.retry(func() error {
		var said [2]string
		script := "return [String((" + condition + `) || ""), location.href + " " + document.body.innerText]`
		err := w.send("/execute/sync", map[string]any{"script": script, "args": []any{}}, &said)
		text = said[0]
		if err == nil && text == "" {
			return fmt.Errorf("never true: %s\nThe page says:\n%s", condition, said[1])
		}
		return err
	})
	return text
}
