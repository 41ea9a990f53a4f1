package termtest

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only ends a test that has failed; nothing is timed against it.
const patience = 60 * time.Second

// Terminal is a program running on an emulated screen of 80×24 cells.
type Terminal struct {
	t      testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	glyphs *strings.Replacer
	exited chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
}

// Start runs a Command on a new terminal.
func Start(t testing.TB, cmd *exec.Cmd) *Terminal { return start(t, cmd, strings.NewReplacer()) }

// StartWide is Start on a terminal that draws ♠ ♥ ♣ × ÷ █ two cells wide. Its Text has 黑 红 梅 乘 除 块 for them.
func StartWide(t testing.TB, cmd *exec.Cmd) *Terminal {
	return start(t, cmd, strings.NewReplacer("♠", "黑", "♥", "红", "♣", "梅", "×", "乘", "÷", "除", "←", "左", "→", "右", "↑", "上", "↓", "下", "█", "块"))
}

func start(t testing.TB, cmd *exec.Cmd, glyphs *strings.Replacer) *Terminal {
	t.Helper()
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skip("skipped: this system has no pseudo-terminals")
	} else if err != nil {
		t.Fatal(err)
	}
	term := &Terminal{t: t, cmd: cmd, pty: file, glyphs: glyphs, exited: make(chan struct{}), screen: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(file, term.screen) }() // the terminal's replies to queries
	go func() {
		_, _ = io.Copy(term, file) // ends, with an error, when the program does
		_ = cmd.Wait()
		close(term.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-term.exited
		_ = file.Close()
	})
	return term
}

// Write draws the program's output.
func (term *Terminal) Write(data []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	_, err := term.screen.WriteString(term.glyphs.Replace(string(data)))
	return len(data), err
}

// Type sends keys as a terminal would encode them.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

// Click presses and releases the left mouse button on a cell.
func (term *Terminal) Click(x, y int) {
	term.t.Helper()
	term.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// Text returns what is on the screen.
func (term *Terminal) Text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

// Until waits for a condition, which is described by what.
func (term *Terminal) Until(what string, holds func() bool) {
	term.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("gave up waiting for %s on this screen:\n%s", what, term.Text())
		}
	}
}

// Await waits until the screen matches a regular expression, and returns the match and its groups.
func (term *Terminal) Await(pattern string) (groups []string) {
	term.t.Helper()
	compiled := regexp.MustCompile(pattern)
	term.Until(pattern, func() bool {
		groups = compiled.FindStringSubmatch(term.Text())
		return groups != nil
	})
	return groups
}

// AwaitGone waits until the text is no longer on the screen.
func (term *Terminal) AwaitGone(text string) {
	term.t.Helper()
	term.Until("the end of "+text, func() bool { return !strings.Contains(term.Text(), text) })
}

// Colors returns the foreground and background of a cell. Nil is the terminal's own.
func (term *Terminal) Colors(x, y int) (foreground, background color.Color) {
	term.mu.Lock()
	defer term.mu.Unlock()
	if cell := term.screen.CellAt(x, y); cell != nil {
		return cell.Style.Fg, cell.Style.Bg
	}
	return nil, nil
}

// IsFullScreen reports whether the program has taken over the screen.
func (term *Terminal) IsFullScreen() bool {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.IsAltScreen()
}

// Resize changes the size of the window.
func (term *Terminal) Resize(columns, rows uint16) {
	term.t.Helper()
	term.mu.Lock()
	defer term.mu.Unlock()
	term.screen.Resize(int(columns), int(rows))
	if err := pty.Setsize(term.pty, &pty.Winsize{Cols: columns, Rows: rows}); err != nil {
		term.t.Fatal(err)
	}
}

// ExitCode waits for the program to end.
func (term *Terminal) ExitCode() int {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatalf("the program is still running:\n%s", term.Text())
	}
	return term.cmd.ProcessState.ExitCode()
}
