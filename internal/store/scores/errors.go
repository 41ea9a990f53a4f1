package scores

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/safefile"
)

// Mistakes of the caller.
var (
	ErrInvalidScore = errors.New("invalid score")
	ErrClosed       = errors.New("score store is closed")
)

// A NewerError reports a file with a later schema than this program knows. The file is left untouched.
type NewerError struct {
	Path    string
	Version int
}

func (e *NewerError) Error() string { return fmt.Sprintf("%s: newer schema %d", e.Path, e.Version) }

// Text says that the file is left alone.
func (e *NewerError) Text() locale.Text { return locale.NewerFile.With(locale.Plain(e.Path)) }

// A Cause is why the file could not be read or written.
type Cause string

// The causes that a player can do something about, and the rest.
const (
	ReadOnly Cause = "read_only" // or no permission
	DiskFull Cause = "disk_full"
	Busy     Cause = "busy"
	Damaged  Cause = "damaged" // and it could not be moved aside
	Other    Cause = "other"
)

// A SaveError reports a score that was not saved. Those saved before it are intact.
type SaveError struct {
	Path  string
	Cause Cause
	Err   error
}

func (e *SaveError) Error() string { return fmt.Sprintf("save %s: %v", e.Path, e.Err) }
func (e *SaveError) Unwrap() error { return e.Err }

// Text says where and why.
func (e *SaveError) Text() locale.Text {
	return locale.CannotSaveScore.With(locale.Plain(e.Path), e.Cause.phrase(e.Err))
}

// A ReadError reports that the boards could not be read.
type ReadError struct {
	Path  string
	Cause Cause
	Err   error
}

func (e *ReadError) Error() string { return fmt.Sprintf("read %s: %v", e.Path, e.Err) }
func (e *ReadError) Unwrap() error { return e.Err }

// Text says where and why.
func (e *ReadError) Text() locale.Text {
	return locale.CannotReadScores.With(locale.Plain(e.Path), e.Cause.phrase(e.Err))
}

func (c Cause) phrase(err error) any {
	switch c {
	case ReadOnly:
		return locale.CauseReadOnly
	case DiskFull:
		return locale.CauseDiskFull
	case Busy:
		return locale.CauseBusy
	case Damaged:
		return locale.CauseDamaged
	}
	return locale.SystemCause(err)
}

var errNotScores = errors.New("not a score file")

// causeOf says Damaged only on SQLite's word about the content, never for a failure to get at it.
func causeOf(err error) Cause {
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB, errors.Is(err, errNotScores):
		return Damaged
	case code == sqlite3.SQLITE_BUSY, errors.Is(err, safefile.ErrBusy):
		return Busy
	case code == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return DiskFull
	}
	return Other
}

// sqliteCode returns the primary result code in err, or 0.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xFF
	}
	return 0
}
