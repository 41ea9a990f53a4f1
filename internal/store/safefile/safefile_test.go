package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestLockHasOneHolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	first, err := Lock(path, 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Lock(path, 0); !errors.Is(err, ErrBusy) {
		t.Fatalf("second lock: %v, want ErrBusy", err)
	}
	first.Close()
	second, err := Lock(path, 0)
	if err != nil {
		t.Fatalf("lock after release: %v", err)
	}
	second.Close()
}

func TestKeepAsideOverwritesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	kept := map[string]string{}
	for _, content := range []string{"first", "second"} {
		if err := Replace(path, []byte(content)); err != nil {
			t.Fatal(err)
		}
		aside, err := KeepAside(path)
		if err != nil {
			t.Fatal(err)
		}
		kept[content] = aside
	}
	for want, aside := range kept {
		if got, err := os.ReadFile(aside); string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", aside, got, err, want)
		}
	}
}

func TestReplaceWritesThroughALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := Replace(target, []byte("old")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skipf("skipped: cannot make links here: %v", err)
	}
	if err := Replace(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(target); string(got) != "new" {
		t.Errorf("target holds %q (%v)", got, err)
	}
}
