package scores

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/make24/make24/internal/play/board"
)

var (
	classicBoard = board.Board{Mode: board.Classic, Level: "any", Rules: "13"}
	sprintBoard  = board.Board{Mode: board.Sprint, Level: "any", Rules: "13"}
)

func classic(name string, seconds int) board.Score {
	return board.Score{Board: classicBoard, Name: name, Elapsed: time.Duration(seconds) * time.Second, Solved: 1}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// storeWith returns a new store with these names in first place, second place and so on.
func storeWith(t *testing.T, names ...string) *Store {
	t.Helper()
	store := New(t.TempDir())
	for i, name := range names {
		add(t, store, classic(name, i+1))
	}
	return store
}

func add(t testing.TB, store *Store, score board.Score) int {
	t.Helper()
	rank, err := store.Add(score)
	check(t, err)
	return rank
}

func wantBoard(t *testing.T, store *Store, of board.Board, names string, badSeals int) {
	t.Helper()
	standings, err := store.Standings()
	check(t, err)
	var got []string
	for _, score := range standings.Top(of) {
		got = append(got, score.Name)
	}
	if strings.Join(got, " ") != names || standings.BadSeals != badSeals {
		t.Errorf("board is %q with %d bad seals, want %q with %d", got, standings.BadSeals, names, badSeals)
	}
}

// openByHand opens the file as a SQLite tool would.
func openByHand(t *testing.T, store *Store) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", store.db.Path)
	check(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

func edit(t *testing.T, store *Store, statement string) {
	t.Helper()
	db := openByHand(t, store)
	_, err := db.Exec(statement)
	check(t, err)
	check(t, db.Close())
}

func queryNumber(t *testing.T, store *Store, query string) (number int) {
	t.Helper()
	check(t, openByHand(t, store).QueryRow(query).Scan(&number))
	return number
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func copyOf(t *testing.T, dir string) *Store {
	t.Helper()
	to := filepath.Join(t.TempDir(), "copy")
	check(t, os.CopyFS(to, os.DirFS(dir)))
	return New(to)
}
