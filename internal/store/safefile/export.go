package safefile

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// Export is Replace for a file of the user's own, in a folder that is not ours. It needs no lock, touches no other
// file, and keeps the permissions of the one it replaces.
func Export(path string, content []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, content, 0o666) // a pipe or a device must not be renamed over
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkWritable(path); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".make24-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name()) // finds nothing after the rename
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // a memory stick may have no permissions to set
	}
	if err := errors.Join(draft.Close(), writeSynced(draft.Name(), content)); err != nil {
		if inDraft, ok := errors.AsType[*os.PathError](err); ok {
			return inDraft.Err // the draft's name would mean nothing to the user
		}
		return err
	}
	return rename(draft.Name(), path)
}
