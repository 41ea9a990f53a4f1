// Package reference gives tests the published data that the project is measured against but does not ship.
package reference

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns where the named file of reference data is, or skips the test if there is no such folder.
func Path(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("MAKE24_REFERENCE_DATA")
	if folder == "" {
		t.Skipf("skipped: set MAKE24_REFERENCE_DATA to a folder that holds %s", name)
	}
	return filepath.Join(folder, name)
}
