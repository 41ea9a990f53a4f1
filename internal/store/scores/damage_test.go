package scores

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/make24/make24/internal/store/safefile"
	"github.com/make24/make24/internal/store/sqlfile"
)

func TestDamagedFileIsKeptAside(t *testing.T) {
	const page = 4096
	rewrite := func(change func(string) string) func(*testing.T, *Store) {
		return func(t *testing.T, s *Store) { writeFile(t, s.db.Path, change(readFile(t, s.db.Path))) }
	}
	run := func(statement string) func(*testing.T, *Store) {
		return func(t *testing.T, s *Store) { edit(t, s, statement) }
	}
	for name, damage := range map[string]func(*testing.T, *Store){
		"text":           rewrite(func(string) string { return "my scores\n" }),
		"zeroed":         rewrite(func(old string) string { return strings.Repeat("\x00", len(old)) }),
		"cut in header":  rewrite(func(old string) string { return old[:50] }),
		"cut short":      rewrite(func(old string) string { return old[:page] }),
		"bad page":       rewrite(func(old string) string { return old[:page] + strings.Repeat("\xff", page) }),
		"no table":       run("DROP TABLE scores"),
		"no column":      run("ALTER TABLE scores DROP COLUMN seal"),
		"someone else's": run("PRAGMA user_version = 0"),
	} {
		for _, foundBy := range []string{"reading", "adding"} {
			t.Run(name+"/"+foundBy, func(t *testing.T) {
				store := storeWith(t, "a")
				damage(t, store)
				damaged := readFile(t, store.db.Path)
				if foundBy == "reading" {
					_, err := store.Standings()
					if failed, ok := errors.AsType[*sqlfile.Error](err); !ok || failed.Cause != sqlfile.Damaged {
						t.Errorf("reading gave %v", err)
					}
				}
				add(t, store, classic("b", 2))
				wantBoard(t, store, classicBoard, "b", 0)
				if kept := store.KeptAside(); len(kept) != 1 || readFile(t, kept[0]) != damaged {
					t.Errorf("kept aside %v, or changed it", kept)
				}
				if later, _ := New(store.dir).Standings(); later.SetAside != "scores.db.damaged-1" {
					t.Errorf("a later program is told of %q", later.SetAside)
				}
				if again := store.KeptAside(); again != nil {
					t.Errorf("named twice: %v", again)
				}
			})
		}
	}
}

func TestEmptyFileIsAFreshStart(t *testing.T) {
	store := storeWith(t)
	writeFile(t, store.db.Path, "")
	wantBoard(t, store, classicBoard, "", 0)
	add(t, store, classic("a", 1))
	wantBoard(t, store, classicBoard, "a", 0)
}

func TestNewerSchemaIsLeftUntouched(t *testing.T) {
	for name, statements := range map[string]string{
		"at rest":         "PRAGMA user_version = 99; DROP TABLE scores",
		"with a live log": "PRAGMA user_version = 99; PRAGMA journal_mode = WAL; DROP TABLE scores",
	} {
		original := storeWith(t, "a")
		_, err := openByHand(t, original).Exec(statements)
		check(t, err)
		store := copyOf(t, original.dir)
		before := readFile(t, store.db.Path)
		_, addErr := store.Add(classic("b", 2))
		_, readErr := store.Standings()
		for _, err := range []error{addErr, readErr} {
			if newer, ok := errors.AsType[*sqlfile.NewerError](err); !ok || newer.Version != 99 {
				t.Errorf("%s: got %v, want a NewerError", name, err)
			}
		}
		if readFile(t, store.db.Path) != before {
			t.Errorf("%s: the file changed", name)
		}
	}
}

func TestBusyFileIsNotDamaged(t *testing.T) {
	store := storeWith(t, "a")
	store.db.Patience = 0
	wantBusy := func() {
		t.Helper()
		_, err := store.Add(classic("b", 2))
		if failed, ok := errors.AsType[*sqlfile.Error](err); !ok || failed.Cause != sqlfile.Busy {
			t.Errorf("Add: %v", err)
		}
		_, err = store.Standings()
		if failed, ok := errors.AsType[*sqlfile.Error](err); !ok || failed.Cause != sqlfile.Busy {
			t.Errorf("Standings: %v", err)
		}
	}

	otherGame, err := safefile.Lock(store.db.Path, 0)
	check(t, err)
	wantBusy()
	check(t, otherGame.Close())

	tool := openByHand(t, store)
	_, err = tool.Exec("BEGIN EXCLUSIVE")
	check(t, err)
	wantBusy()
	check(t, tool.Close())

	wantBoard(t, store, classicBoard, "a", 0)
}

func TestFolderThatCannotBeMade(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	writeFile(t, file, "")
	_, err := New(filepath.Join(file, "make24")).Add(classic("a", 1))
	if _, ok := errors.AsType[*sqlfile.Error](err); !ok {
		t.Errorf("got %v, want a sqlfile.Error", err)
	}
}
