package scores

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	sqlite3 "modernc.org/sqlite/lib"
)

// migrations[n] takes a file from schema version n to n+1. Add to the end, and never change a released entry.
// Reading does not migrate, so that a read-only file stays readable: a query must suit every version with its table.
var migrations = []string{
	`CREATE TABLE scores (
		id         INTEGER PRIMARY KEY,
		mode       TEXT NOT NULL,
		level      TEXT NOT NULL,
		rules      TEXT NOT NULL,
		name       TEXT NOT NULL,
		elapsed_ns INTEGER NOT NULL,
		solved     INTEGER NOT NULL,
		at_us      INTEGER NOT NULL,
		seal       BLOB NOT NULL
	)`,
	`CREATE TABLE races (
		id    INTEGER PRIMARY KEY,
		at_us INTEGER NOT NULL,
		race  TEXT NOT NULL,
		seal  BLOB NOT NULL
	)`,
}

// migrate runs inside the caller's transaction, so a file is never left between two versions.
func (d database) migrate(tx *sql.Tx, from int) error {
	for version := from; version < len(d.migrations); version++ {
		if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", d.migrations[version], version+1)); err != nil {
			return err
		}
	}
	return nil
}

// version returns the schema version, which is 0 only for an empty file.
func (d database) version(tx *sql.Tx) (int, error) {
	var version, objects int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > len(d.migrations) {
		return 0, &NewerError{d.path, version}
	}
	if err := tx.QueryRow(`SELECT count(*) FROM sqlite_schema`).Scan(&objects); err != nil {
		return 0, blameSchema(err)
	}
	if version < 0 || version == 0 && objects > 0 {
		return 0, errNotScores
	}
	return version, nil
}

// refuseNewer reads the version from the file's header, because SQLite may write to a file just by opening it,
// to replay a journal.
func (d database) refuseNewer() error {
	file, err := os.Open(d.path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	const userVersionOffset = 60
	header := make([]byte, userVersionOffset+4)
	if _, err := io.ReadFull(file, header); err != nil || !bytes.HasPrefix(header, []byte("SQLite format 3\x00")) {
		return nil // for SQLite to judge
	}
	if version := int(int32(binary.BigEndian.Uint32(header[userVersionOffset:]))); version > len(d.migrations) {
		return &NewerError{d.path, version}
	}
	return nil
}

// blameSchema marks the failure of a fixed query as damage when SQLite found no such table or column.
func blameSchema(err error) error {
	if sqliteCode(err) == sqlite3.SQLITE_ERROR {
		return fmt.Errorf("%w: %w", errNotScores, err)
	}
	return err
}
