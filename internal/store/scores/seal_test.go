package scores

import (
	"os"
	"testing"

	"github.com/make24/make24/internal/store/sqlfile"
)

func TestEditedRowIsLeftOffButKept(t *testing.T) {
	for _, change := range []string{
		"id = 99", "mode = 'sprint'", "level = 'hard'", "rules = '10'", "name = 'cheat'", "elapsed_ns = 1",
		"solved = 9", "at_us = at_us - 1", "seal = x''", "seal = (SELECT seal FROM scores WHERE name = 'a')",
		"level = 'any1', rules = '3'",
		"elapsed_ns = 'fast'", "elapsed_ns = 0.5", "name = CAST(name AS BLOB)", "solved = x'31'", "seal = 7",
	} {
		t.Run(change, func(t *testing.T) {
			store := storeWith(t, "a", "b")
			edit(t, store, "UPDATE scores SET "+change+" WHERE name = 'b'")
			if rank := add(t, store, classic("c", 3)); rank != 2 {
				t.Errorf("rank %d, want 2", rank)
			}
			wantBoard(t, store, classicBoard, "a c", 1)
			if rows := queryNumber(t, store, "SELECT count(*) FROM scores"); rows != 3 {
				t.Errorf("%d rows, want 3", rows)
			}
		})
	}
}

func TestCopiedRowIsLeftOff(t *testing.T) {
	for _, id := range []string{"NULL", "9223372036854775807"} {
		store := storeWith(t, "a")
		edit(t, store, "INSERT INTO scores SELECT "+id+", mode, level, rules, name, elapsed_ns, solved, at_us, seal FROM scores")
		add(t, store, classic("b", 2))
		wantBoard(t, store, classicBoard, "a b", 1)
	}
}

func TestSealedControlCodesAreLeftOff(t *testing.T) {
	store := storeWith(t, "a")
	_, err := store.save(classic("\x1b[2J", 1).Dated())
	check(t, err)
	wantBoard(t, store, classicBoard, "a", 1)
}

func TestLostKeyCanBePutBack(t *testing.T) {
	store := storeWith(t, "a", "b")
	oldKey := readFile(t, store.keyPath)
	check(t, os.Remove(store.keyPath))
	wantBoard(t, store, classicBoard, "", 2)
	if !sqlfile.IsMissing(store.keyPath) {
		t.Error("reading made a key")
	}
	add(t, store, classic("c", 3))
	wantBoard(t, store, classicBoard, "c", 2)
	writeFile(t, store.keyPath, "\uFEFF"+readFile(t, store.keyPath)+"\r\n"+oldKey)
	wantBoard(t, store, classicBoard, "a b c", 0)
}

func TestDamagedKeyIsKeptAside(t *testing.T) {
	for _, content := range []string{"", "abcd", "not a key"} {
		store := storeWith(t, "a")
		writeFile(t, store.keyPath, content)
		add(t, store, classic("b", 2))
		wantBoard(t, store, classicBoard, "b", 1)
		if kept := store.KeptAside(); len(kept) != 1 || readFile(t, kept[0]) != content {
			t.Errorf("%q: kept aside %v", content, kept)
		}
	}
}
