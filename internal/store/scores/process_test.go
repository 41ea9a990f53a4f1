//go:build unix

package scores

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/make24/make24/internal/store/sqlfile"
)

// roles are what the test binary does when a test starts it as a second program.
var roles = map[string]func(*Store) error{
	"add 25":        func(s *Store) error { return addMany(s, 25) },
	"add for ever":  func(s *Store) error { return addMany(s, 1<<30) },
	"stop mid-save": stopMidSave,
	"unprivileged":  addUnprivileged,
	"small disk":    fillSmallDisk,
}

func TestMain(m *testing.M) {
	role := roles[os.Getenv("SCORES_TEST_ROLE")]
	if role == nil {
		os.Exit(m.Run())
	}
	awaitParent()
	if err := role(New(os.Getenv("SCORES_TEST_DIR"))); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func awaitParent() { _, _ = os.Stdin.Read(make([]byte, 1)) }

// addMany prints a line for every score that Add says it saved.
func addMany(store *Store, count int) error {
	for i := range count {
		if _, err := store.Add(classic("child", 100+i)); err != nil {
			return err
		}
		fmt.Println("saved")
	}
	return nil
}

// stopMidSave changes more than SQLite's cache holds, so that half-written pages reach the file, and then waits.
func stopMidSave(store *Store) error {
	return store.db.Write(func(tx *sql.Tx) error {
		if _, err := tx.Exec("PRAGMA cache_size = 1; UPDATE scores SET seal = zeroblob(200000)"); err != nil {
			return err
		}
		fmt.Println("writing")
		awaitParent()
		return errors.New("not killed")
	})
}

// addUnprivileged gives up root, whom file permissions do not stop.
func addUnprivileged(store *Store) error {
	const nobody = 65534
	if os.Geteuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			return err
		}
	}
	_, err := store.Add(classic("child", 1))
	failed, ok := errors.AsType[*sqlfile.Error](err)
	if !ok {
		return fmt.Errorf("want a sqlfile.Error: %w", err)
	}
	standings, err := store.Standings()
	if unread, ok := errors.AsType[*sqlfile.Error](err); ok {
		fmt.Printf("%s, read: %s", failed.Cause, unread.Cause)
		return nil
	}
	fmt.Printf("%s, read: %d", failed.Cause, len(standings.Top(classicBoard)))
	return err
}

func fillSmallDisk(store *Store) error {
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20_000, Max: 20_000}); err != nil {
		return err
	}
	err := addMany(store, 1000)
	if _, ok := errors.AsType[*sqlfile.Error](err); !ok {
		return fmt.Errorf("want a sqlfile.Error: %w", err)
	}
	return nil
}

type child struct {
	*exec.Cmd
	in  io.Writer
	out *bufio.Reader
}

// startChildren sets them all off together.
func startChildren(t *testing.T, dir string, roles ...string) []child {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	var children []child
	for _, role := range roles {
		cmd := exec.CommandContext(t.Context(), self)
		cmd.Env = append(os.Environ(), "SCORES_TEST_ROLE="+role, "SCORES_TEST_DIR="+dir)
		cmd.Stderr = os.Stderr
		in, err := cmd.StdinPipe()
		check(t, err)
		out, err := cmd.StdoutPipe()
		check(t, err)
		check(t, cmd.Start())
		children = append(children, child{cmd, in, bufio.NewReader(out)})
	}
	for _, c := range children {
		_, err := io.WriteString(c.in, "\n")
		check(t, err)
	}
	return children
}

func (c child) finish(t *testing.T) string {
	t.Helper()
	output, err := io.ReadAll(c.out)
	check(t, errors.Join(err, c.Wait()))
	return string(output)
}

// kill strikes some time after the child's first line, and returns how many lines it printed.
func (c child) kill(t *testing.T, delay time.Duration) int {
	t.Helper()
	_, err := c.out.ReadString('\n')
	check(t, err)
	time.Sleep(delay)
	check(t, c.Process.Kill())
	rest, err := io.ReadAll(c.out)
	check(t, err)
	if err := c.Wait(); c.ProcessState.Exited() {
		t.Fatalf("the child ended by itself: %v", err)
	}
	return 1 + strings.Count(string(rest), "\n")
}

func countIntact(t *testing.T, dir string) int {
	t.Helper()
	store := New(dir)
	badSeals, err := store.CountBadSeals()
	check(t, err)
	if kept := store.KeptAside(); badSeals > 0 || kept != nil {
		t.Fatalf("%d bad seals, kept aside %v", badSeals, kept)
	}
	return queryNumber(t, store, "SELECT count(*) FROM scores")
}

func TestProgramsWritingAtOnceLoseNothing(t *testing.T) {
	for _, damaged := range []bool{false, true, false} {
		dir := filepath.Join(t.TempDir(), "new")
		if damaged {
			check(t, os.Mkdir(dir, 0o700))
			writeFile(t, filepath.Join(dir, fileName), "damaged")
		}
		for _, c := range startChildren(t, dir, "add 25", "add 25") {
			c.finish(t)
		}
		if got := countIntact(t, dir); got != 50 {
			t.Errorf("%d of 50 scores survived", got)
		}
	}
}

func TestKillAtAnyMomentLosesNothing(t *testing.T) {
	dir := t.TempDir()
	saved := 0
	for round := range 15 {
		saved += startChildren(t, dir, "add for ever")[0].kill(t, time.Duration(round)*700*time.Microsecond)
		got := countIntact(t, dir)
		if got != saved && got != saved+1 { // the last may be saved but not yet announced
			t.Fatalf("round %d: %d scores, want %d", round, got, saved)
		}
		saved = got
	}
}

func TestHalfWrittenFileIsRolledBack(t *testing.T) {
	store := storeWith(t, "a", "b")
	before := readFile(t, store.db.Path)
	startChildren(t, store.dir, "stop mid-save")[0].kill(t, 0)
	if readFile(t, store.db.Path) == before {
		t.Fatal("the kill came before any write")
	}
	wantBoard(t, store, classicBoard, "a b", 0)
}

func TestFullDiskKeepsEarlierScores(t *testing.T) {
	store := storeWith(t, "a")
	saved := 1 + strings.Count(startChildren(t, store.dir, "small disk")[0].finish(t), "\n")
	if got := countIntact(t, store.dir); got != saved {
		t.Errorf("%d scores, want %d", got, saved)
	}
	if rank := add(t, store, classic("b", 2)); rank != 2 {
		t.Errorf("with room again, rank %d", rank)
	}
}

func TestWithoutPermission(t *testing.T) {
	for _, c := range []struct {
		name                  string
		folder, db, key, lock os.FileMode
		damaged               bool
		want                  string
	}{
		{"everything read-only", 0o555, 0o444, 0o444, 0o444, false, "read_only, read: 1"},
		{"folder read-only", 0o555, 0o666, 0o666, 0o666, false, "read_only, read: 1"},
		{"file read-only", 0o777, 0o444, 0o666, 0o666, false, "read_only, read: 1"},
		{"file unreadable", 0o777, 0, 0o666, 0o666, false, "read_only, read: read_only"},
		{"key unreadable", 0o777, 0o666, 0, 0o666, false, "read_only, read: read_only"},
		{"damaged and immovable", 0o555, 0o666, 0o666, 0o666, true, "damaged, read: damaged"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir, err := os.MkdirTemp("", "scores") // t.TempDir is closed to other users
			check(t, err)
			t.Cleanup(func() { check(t, errors.Join(os.Chmod(dir, 0o700), os.RemoveAll(dir))) })
			store := New(dir)
			add(t, store, classic("a", 1))
			if c.damaged {
				writeFile(t, store.db.Path, "damaged")
			}
			check(t, errors.Join(os.Chmod(store.db.Path, c.db), os.Chmod(store.keyPath, c.key),
				os.Chmod(store.db.Path+".lock", c.lock), os.Chmod(dir, c.folder)))
			if got := startChildren(t, dir, "unprivileged")[0].finish(t); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if files, _ := os.ReadDir(dir); len(files) != 3 || sqlfile.IsMissing(store.db.Path) {
				t.Errorf("the folder now holds %v", files)
			}
		})
	}
}
