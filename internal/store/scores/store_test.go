package scores

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/store/sqlfile"
)

func TestReadingCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, store := range []*Store{New(dir), New(filepath.Join(dir, "absent"))} {
		wantBoard(t, store, classicBoard, "", 0)
		store.Close()
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("created %v", left)
	}
}

func TestRanking(t *testing.T) {
	store := New(t.TempDir())
	sprint := func(name string, solved int, at int64) board.Score {
		return board.Score{Board: sprintBoard, Name: name, Solved: solved, At: time.Unix(at, 0)}
	}
	for _, c := range []struct {
		score board.Score
		rank  int
	}{
		{classic("c", 30), 1}, {classic("a", 10), 1}, {classic("d", 30), 3}, {classic(" b ", 20), 2},
		{classic("e", 40), 5}, {classic("f", 50), 6}, {classic("g", 60), 7},
		{sprint("z", 3, 10), 1}, {sprint("x", 7, 20), 1}, {sprint("y", 7, 20), 2}, {sprint("w", 7, 15), 1},
		{board.Score{Board: board.Board{Mode: board.Classic, Level: "any", Rules: "10"}, Name: "alone", Elapsed: time.Hour}, 1},
	} {
		if rank := add(t, store, c.score); rank != c.rank {
			t.Errorf("%s: rank %d, want %d", c.score.Name, rank, c.rank)
		}
	}
	wantBoard(t, store, classicBoard, "a b c d e", 0)
	wantBoard(t, store, sprintBoard, "w x y z", 0)
	standings, err := store.Standings()
	check(t, err)
	var order []board.Board
	for _, table := range standings.Tables {
		order = append(order, table.Board)
	}
	if want := []board.Board{{Mode: board.Classic, Level: "any", Rules: "10"}, classicBoard, sprintBoard}; !slices.Equal(order, want) {
		t.Errorf("boards come as %v, want %v", order, want)
	}
}

func TestTextStaysText(t *testing.T) {
	folder := "得分 #1 100%25"
	if runtime.GOOS != "windows" {
		folder += "?mode=ro"
	}
	store := New(filepath.Join(t.TempDir(), folder))
	for _, name := range []string{"007", "1e3", "');DROP TABLE x;--", "2026-01-02", "👩‍👩‍👧 小明"} {
		score := board.Score{Board: board.Board{Mode: board.Classic, Rules: name}, Name: name, Elapsed: 1234567891, Solved: 1, At: time.UnixMicro(1_700_000_000_123_456)}
		add(t, store, score)
		standings, err := store.Standings()
		check(t, err)
		if got := standings.Top(score.Board); !reflect.DeepEqual(got, []board.Score{score}) {
			t.Errorf("saved %v, read %v", score, got)
		}
	}
	if sqlfile.IsMissing(store.db.Path) {
		t.Error("the file is somewhere else")
	}
}

func TestBadScoresAreRefused(t *testing.T) {
	store := New(t.TempDir())
	for _, score := range []board.Score{
		{Board: board.Board{Mode: "practice"}, Name: "a"},
		{Board: board.Board{Mode: board.Classic, Rules: "\x1b"}, Name: "a"},
		{Board: sprintBoard, Name: "a", Solved: -1},
		classic("a", -1),
	} {
		if _, err := store.Add(score); !errors.Is(err, ErrInvalidScore) {
			t.Errorf("%v: %v", score, err)
		}
	}
	_, err := store.Add(classic("a\x1b[2J", 1))
	if _, ok := errors.AsType[*board.NameError](err); !ok {
		t.Errorf("control code in a name: %v", err)
	}
	store.Close()
	if _, err := store.Add(classic("a", 1)); !errors.Is(err, sqlfile.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
	if !sqlfile.IsMissing(store.db.Path) {
		t.Error("a refused score created the file")
	}
}

func TestGoroutinesGetDistinctRanks(t *testing.T) {
	dir := t.TempDir()
	stores := []*Store{New(dir), New(dir)}
	score := classic("same", 5)
	score.At = time.Unix(1, 0)
	ranks := make([]int, 12)
	var players sync.WaitGroup
	for i := range ranks {
		players.Go(func() {
			var err error
			if ranks[i], err = stores[i%2].Add(score); err != nil {
				t.Error(err)
			}
		})
	}
	players.Wait()
	slices.Sort(ranks)
	if want := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}; !slices.Equal(ranks, want) {
		t.Errorf("ranks %v", ranks)
	}
}

func TestVersion1Sample(t *testing.T) {
	store := copyOf(t, "testdata/v1")
	standings, err := store.Standings()
	check(t, err)
	want := board.Standings{BadSeals: 1, Tables: []board.Table{
		{Board: classicBoard, Scores: []board.Score{
			{Board: classicBoard, Name: "小明🙂", Elapsed: 4250 * time.Millisecond, Solved: 1, At: time.Unix(1_700_000_100, 0)},
			{Board: classicBoard, Name: "Ada", Elapsed: 9 * time.Second, Solved: 1, At: time.Unix(1_700_000_000, 0)},
		}},
		{Board: sprintBoard, Scores: []board.Score{{Board: sprintBoard, Name: "Ada", Elapsed: 3 * time.Minute, Solved: 11, At: time.Unix(1_700_000_200, 0)}}},
	}}
	if !reflect.DeepEqual(standings, want) {
		t.Errorf("got  %v\nwant %v", standings, want)
	}
	add(t, store, classic("new", 5))
	wantBoard(t, store, classicBoard, "小明🙂 new Ada", 1)
}

func TestMigrationsRunInOrderOrNotAtAll(t *testing.T) {
	store := copyOf(t, "testdata/v1")
	before := readFile(t, store.db.Path)
	store.db.Migrations = append(slices.Clone(migrations), "CREATE TABLE later (n)", "INSERT INTO nowhere VALUES (1)")
	if _, err := store.Add(classic("new", 5)); err == nil || readFile(t, store.db.Path) != before {
		t.Fatalf("a failed migration gave %v, or changed the file", err)
	}
	store.db.Migrations[len(migrations)+1] = "INSERT INTO later VALUES (1)"
	add(t, store, classic("new", 5))
	add(t, store, classic("last", 50))
	wantBoard(t, store, classicBoard, "小明🙂 new Ada last", 1)
	version, runs := queryNumber(t, store, "PRAGMA user_version"), queryNumber(t, store, "SELECT count(*) FROM later")
	if version != len(migrations)+2 || runs != 1 {
		t.Errorf("version %d after %d runs of the last migration", version, runs)
	}
}
