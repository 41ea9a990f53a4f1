//go:build unix

package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestExportKeepsLinksPermissionsAndNeighbours(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "sheet"), filepath.Join(dir, "link")
	err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Chmod(path, 0o640), os.WriteFile(path+".new", nil, 0o600), os.Symlink(path, link))
	if err = errors.Join(err, Export(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if Export(dir, nil) == nil {
		t.Error("a folder was taken for a file")
	}
	content, _ := os.ReadFile(path)
	info, _ := os.Stat(path)
	if left, _ := os.ReadDir(dir); string(content) != "new" || info.Mode().Perm() != 0o640 || len(left) != 3 {
		t.Errorf("it holds %q with mode %v, beside %v", content, info.Mode(), left)
	}
}
