// Package scores keeps the leaderboards and races in a SQLite file whose rows are sealed against editing.
package scores

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/store/safefile"
)

const (
	fileName    = "scores.db"
	keyFileName = "scores.key"
)

// A Store is the scores in one folder. Any number of goroutines and programs may use it at once.
type Store struct {
	dir     string
	keyPath string
	db      database

	mu        sync.Mutex
	keptAside []string
	closed    bool
}

// New returns the store in dir. Nothing is created there until the first Add.
func New(dir string) *Store {
	return &Store{
		dir:     dir,
		keyPath: filepath.Join(dir, keyFileName),
		db:      database{filepath.Join(dir, fileName), migrations, 5 * time.Second},
	}
}

// Add saves a score and returns its place, from 1, among all the scores of its board.
// It fails with a *NameError, a *NewerError or a *SaveError.
func (s *Store) Add(score board.Score) (rank int, err error) {
	if !score.IsValid() {
		return 0, ErrInvalidScore
	}
	if score.Name, err = board.CleanName(score.Name); err != nil {
		return 0, err
	}
	return s.save(score.Dated())
}

func (s *Store) save(score board.Score) (rank int, err error) {
	var before contents
	err = s.write(func(tx *sql.Tx, keys keyring) (err error) {
		if before, err = selectScores(tx, keys); err != nil {
			return err
		}
		return insertScore(tx, keys, score)
	})
	if err != nil {
		return 0, err
	}
	return board.RankAmong(before.saved, score), nil
}

// Standings returns the top of every board. It fails with a *NewerError or a *ReadError.
func (s *Store) Standings() (board.Standings, error) {
	found, err := s.contents()
	if err != nil {
		return board.Standings{}, err
	}
	return board.Standings{Tables: board.Tabulate(found.saved), BadSeals: found.badSeals}, nil
}

// KeptAside returns the new paths of the damaged files that this store has moved out of the way since it was last
// asked. Any read or save may do so, and then carry on as if the file had never existed.
func (s *Store) KeptAside() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	paths := s.keptAside
	s.keptAside = nil
	return paths
}

// Close waits for a save in progress. Later calls fail with ErrClosed.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return nil
}

func (s *Store) contents() (contents, error) { return query(s, 1, selectScores) }

// query returns what the selection finds, which is nothing in a file that is missing, damaged or older than since.
func query[T any](s *Store, since int, selection func(*sql.Tx, keyring) (T, error)) (T, error) {
	var found, nothing T
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nothing, ErrClosed
	}
	movedAside, err := s.load(since, func(tx *sql.Tx, keys keyring) (err error) {
		found, err = selection(tx, keys)
		return err
	})
	switch _, newer := errors.AsType[*NewerError](err); {
	case newer, movedAside:
		return nothing, err
	case err != nil:
		return nothing, &ReadError{s.db.path, causeOf(err), err}
	}
	return found, nil
}

func (s *Store) write(do task) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return ErrClosed
	}
	err := s.lockAndWrite(do)
	if _, newer := errors.AsType[*NewerError](err); newer || err == nil {
		return err
	}
	return &SaveError{s.db.path, causeOf(err), err}
}

// lockAndWrite holds a lock of its own around SQLite's, which cannot cover making the key or moving a damaged file.
func (s *Store) lockAndWrite(do task) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	lock, err := safefile.Lock(s.db.path, s.db.patience)
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := s.db.refuseNewer(); err != nil {
		return err
	}
	keys, err := s.ensureKeys()
	if err != nil {
		return err
	}
	err = s.db.write(keys, do)
	if causeOf(err) == Damaged && s.moveDatabaseAside() {
		return s.db.write(keys, do)
	}
	return err
}

func (s *Store) load(since int, do task) (movedAside bool, err error) {
	if isMissing(s.db.path) {
		return false, nil
	}
	lock, err := safefile.Lock(s.db.path, s.db.patience)
	if errors.Is(err, safefile.ErrBusy) {
		return false, err
	}
	if err != nil {
		return false, s.read(since, do) // a read-only folder takes no lock, and nothing in it can be moved
	}
	defer lock.Close()
	err = s.read(since, do)
	if causeOf(err) == Damaged && s.moveDatabaseAside() {
		return true, nil
	}
	return false, err
}

func (s *Store) read(since int, do task) error {
	if isMissing(s.db.path) { // moved aside while we waited for the lock
		return nil
	}
	if err := s.db.refuseNewer(); err != nil {
		return err
	}
	keys, err := readKeyring(s.keyPath)
	if err != nil {
		return err
	}
	return s.db.read(keys, since, do)
}

// ensureKeys makes a key if there is none. A file that merely cannot be read is never replaced.
func (s *Store) ensureKeys() (keyring, error) {
	keys, err := readKeyring(s.keyPath)
	if err != nil || len(keys) > 0 {
		return keys, err
	}
	if !isMissing(s.keyPath) {
		aside, err := safefile.KeepAside(s.keyPath)
		if err != nil {
			return nil, err
		}
		s.keptAside = append(s.keptAside, aside)
	}
	return createKeyring(s.keyPath)
}

func (s *Store) moveDatabaseAside() bool {
	aside, err := s.db.keepAside()
	if aside != "" {
		s.keptAside = append(s.keptAside, aside)
	}
	return err == nil
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}
