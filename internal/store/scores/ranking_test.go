package scores

import (
	"database/sql"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/make24/make24/internal/play/board"
)

// fill writes scores as a program with no ranking would.
func fill(t testing.TB, store *Store, count int, next func() board.Score) {
	t.Helper()
	check(t, store.write(func(tx *sql.Tx, keys keyring) error {
		for range count {
			check(t, insertScore(tx, keys, next()))
		}
		return nil
	}))
}

// randomScores are full of ties. Most are on one board.
func randomScores() func() board.Score {
	random := rand.New(rand.NewPCG(2, 4))
	return func() board.Score {
		on := classicBoard
		if random.IntN(4) == 0 {
			on = board.Board{Mode: []string{board.Classic, board.Sprint}[random.IntN(2)], Level: "any", Rules: strconv.Itoa(random.IntN(10))}
		}
		return board.Score{
			Board: on, Name: strconv.Itoa(random.IntN(1000)), Elapsed: time.Duration(random.IntN(30)) * time.Second,
			Solved: random.IntN(9), At: time.Unix(random.Int64N(5)+1, 0),
		}
	}
}

func TestTheRankingAgreesWithSortingEveryScore(t *testing.T) {
	store, random := New(t.TempDir()), randomScores()
	var saved []board.Score
	fill(t, store, 2*board.MaxRank, func() board.Score {
		saved = append(saved, random())
		return saved[len(saved)-1]
	})
	for range 12 {
		standings, err := store.Standings()
		check(t, err)
		if want := board.Tabulate(saved); !reflect.DeepEqual(standings.Tables, want) {
			t.Fatalf("got  %v\nwant %v", standings.Tables, want)
		}
		score := random()
		if got, want := add(t, store, score), board.RankAmong(saved, score); got != want {
			t.Errorf("%v: rank %d, want %d", score, got, want)
		}
		saved = append(saved, score)
	}
	if rank := add(t, store, classic("last", 99)); rank != board.MaxRank+1 {
		t.Errorf("the last has rank %d", rank)
	}
}

func TestBoardsAreReadThroughTheRanking(t *testing.T) {
	store := New(t.TempDir())
	fill(t, store, 600, randomScores())
	_, err := store.Standings()
	check(t, err)
	for _, query := range []string{selectBoard, nextBoard} {
		rows, err := openByHand(t, store).Query("EXPLAIN QUERY PLAN "+query, keyOf(classicBoard))
		check(t, err)
		for rows.Next() {
			var step string
			check(t, rows.Scan(new(int), new(int), new(int), &step))
			if !strings.HasPrefix(step, "SEARCH") || !strings.Contains(step, "ranking") {
				t.Errorf("%s\nis run as %s", query, step)
			}
		}
		check(t, rows.Err())
	}
}

func TestAnEditBelowTheTopIsFoundByTheFullCheck(t *testing.T) {
	store := storeWith(t, "a", "b", "c", "d", "e", "f", "g")
	edit(t, store, "UPDATE scores SET name = 'cheat' WHERE name = 'g'")
	wantBoard(t, store, classicBoard, "a b c d e", 0)
	if count, err := store.CountBadSeals(); count != 1 || err != nil {
		t.Errorf("%d bad seals, %v", count, err)
	}
	edit(t, store, "UPDATE scores SET elapsed_ns = 1 WHERE name IN ('cheat', 'a', 'b')")
	wantBoard(t, store, classicBoard, "c d e f", 3)
}

// BenchmarkAMillionScores has 21 boards, and 100 rows edited to the top of the largest. The score that it saves is
// the dearest kind: one in last place.
func BenchmarkAMillionScores(b *testing.B) {
	store := New(b.TempDir())
	fill(b, store, 1_000_000, randomScores())
	check(b, store.db.Write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE scores SET elapsed_ns = -1, name = 'cheat' WHERE id <= 100")
		return err
	}))
	add(b, store, classic("first", 1))
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			add(b, store, classic("last", 99))
		}
	})
	b.Run("boards", func(b *testing.B) {
		for b.Loop() {
			standings, err := store.Standings()
			if err != nil || standings.Top(classicBoard)[0].Name == "cheat" {
				b.Fatal(standings, err)
			}
		}
	})
}
