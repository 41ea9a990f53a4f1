package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/make24/make24/internal/store/safefile"
)

// A database is the SQLite file. It is open only for one transaction at a time, so that no program goes on writing
// to a file that another has moved aside.
type database struct {
	path       string
	migrations []string
	patience   time.Duration // with another program that is using the file
}

// A task is the work of one transaction.
type task func(tx *sql.Tx, keys keyring) error

// read does the task unless the file is older than the schema version that the task needs.
func (d database) read(keys keyring, since int, do task) error {
	return d.transact("mode=rw", func(tx *sql.Tx, version int) error {
		if version < since {
			return nil
		}
		return do(tx, keys)
	})
}

// write brings the file up to date and does the task.
func (d database) write(keys keyring, do task) error {
	return d.transact("mode=rwc&_txlock=immediate", func(tx *sql.Tx, version int) error {
		if err := d.migrate(tx, version); err != nil {
			return err
		}
		return do(tx, keys)
	})
}

func (d database) transact(options string, work func(tx *sql.Tx, version int) error) error {
	address, err := fileURI(d.path)
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", fmt.Sprintf("%s?%s&_pragma=busy_timeout(%d)", address, options, d.patience.Milliseconds()))
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	version, err := d.version(tx)
	if err != nil {
		return err
	}
	if err := work(tx, version); err != nil {
		return err
	}
	return tx.Commit()
}

// fileURI escapes the path, since a folder's name may hold ?, # or %.
func fileURI(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	if strings.HasPrefix(absolute, `\\`) { // a Windows share keeps both its slashes
		uri.Path = filepath.ToSlash(absolute)
	}
	return uri.String(), err
}

// keepAside moves the file together with any journal, which may be needed to repair it.
func (d database) keepAside() (string, error) {
	aside, err := safefile.KeepAside(d.path)
	if err != nil {
		return "", err
	}
	for _, suffix := range []string{"-journal", "-wal", "-shm"} {
		if err := os.Rename(d.path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return aside, err
		}
	}
	return aside, nil
}
