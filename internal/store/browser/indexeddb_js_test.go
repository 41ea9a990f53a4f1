package browser

import (
	"testing"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/testkit/shelftest"
)

// apart gives a test shelves of its own in the one database.
type apart string

func (a apart) Add(shelf string, records ...app.Record) (int, error) {
	return IndexedDB{}.Add(string(a)+shelf, records...)
}
func (a apart) Put(shelf string, r app.Record) error { return IndexedDB{}.Put(string(a)+shelf, r) }
func (a apart) Delete(shelf string, ids ...string) error {
	return IndexedDB{}.Delete(string(a)+shelf, ids...)
}
func (a apart) Read(shelf string, after int64) ([]app.Record, int64, error) {
	return IndexedDB{}.Read(string(a)+shelf, after)
}

func TestIndexedDBKeepsTheContract(t *testing.T) {
	shelftest.Run(t, func(t *testing.T) (mine, theirs app.Shelves) { return apart(t.Name()), apart(t.Name()) })
}
