package safefile

import (
	"errors"
	"io"
	"time"
)

// ErrBusy means that another program held a file for too long.
var ErrBusy = errors.New("file is in use")

// Lock waits up to patience for the sole right to change path, which lasts until the result is closed.
// The system drops the lock when its holder dies, so none is ever stale. The lock is on an empty file, path.lock,
// which stays: removing it would let two programs lock two different files of that name.
func Lock(path string, patience time.Duration) (io.Closer, error) {
	deadline := time.Now().Add(patience)
	for {
		lock, err := tryLock(path + ".lock")
		if !errors.Is(err, ErrBusy) || time.Now().After(deadline) {
			return lock, err
		}
		time.Sleep(2 * time.Millisecond)
	}
}
