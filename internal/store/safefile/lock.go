package safefile

import (
	"errors"
	"io"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy means that another program held a file for too long.
var ErrBusy = errors.New("file is in use")

// Lock waits up to patience for the sole right to change path, which lasts until the result is closed.
// The system drops the lock when its holder dies, so none is ever stale. The lock is on an empty file, path.lock,
// which stays: removing it would let two programs lock two different files of that name.
func Lock(path string, patience time.Duration) (io.Closer, error) {
	lock, deadline := flock.New(path+".lock"), time.Now().Add(patience)
	// TryLockContext would not try even once with no patience.
	for {
		locked, err := lock.TryLock()
		switch {
		case err != nil:
			return nil, err
		case locked:
			return lock, nil
		case time.Now().After(deadline):
			return nil, ErrBusy
		}
		time.Sleep(2 * time.Millisecond)
	}
}
