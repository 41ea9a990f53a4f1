package browser

import (
	"slices"
	"sync"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
)

// firstMemoryMark is past every mark of IndexedDB, which counts in JavaScript's numbers.
const firstMemoryMark = 1 << 53

// Fallback are Shelves that a full or refused disk does not stop. From its first failure on they write to memory,
// and read that on top of whatever the disk still gives.
type Fallback struct {
	Disk app.Shelves
	// Failed is told of the disk's first failure.
	Failed func(error)

	mu       sync.Mutex
	inMemory bool
	memory   app.MemoryShelves // which never fail
}

func (f *Fallback) works(err error) bool {
	if err != nil && !f.inMemory {
		f.inMemory = true
		f.Failed(err)
	}
	return err == nil
}

// Add implements app.Shelves.
func (f *Fallback) Add(shelf string, records ...app.Record) (added int, _ error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.inMemory {
		added, err := f.Disk.Add(shelf, records...)
		if f.works(err) {
			return added, nil
		}
	}
	onDisk, _, _ := f.Disk.Read(shelf, 0) // what cannot be read is as good as absent
	return f.memory.Add(shelf, without(records, onDisk)...)
}

// Put implements app.Shelves.
func (f *Fallback) Put(shelf string, record app.Record) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.inMemory && f.works(f.Disk.Put(shelf, record)) {
		return nil
	}
	return f.memory.Put(shelf, record)
}

// Read implements app.Shelves.
func (f *Fallback) Read(shelf string, after int64) (records []app.Record, mark int64, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	mark = after
	if after < firstMemoryMark {
		records, mark, err = f.Disk.Read(shelf, after)
		if !f.works(err) {
			records, mark = nil, after
		}
	}
	newer, memoryMark, _ := f.memory.Read(shelf, max(0, after-firstMemoryMark))
	if len(newer) == 0 {
		return records, mark, nil
	}
	return append(without(records, newer), newer...), firstMemoryMark + memoryMark, nil
}

// Delete implements app.Shelves. It fails if the records would still be read from the disk.
func (f *Fallback) Delete(shelf string, ids ...string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.works(f.Disk.Delete(shelf, ids...)) {
		left, _, _ := f.Disk.Read(shelf, 0)
		if len(left) > 0 {
			return locale.Errorf(locale.SiteNotErased)
		}
	}
	return f.memory.Delete(shelf, ids...)
}

// without returns the records whose ids are not among the others'.
func without(records, others []app.Record) []app.Record {
	taken := map[string]bool{}
	for _, other := range others {
		taken[other.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(records), func(r app.Record) bool { return taken[r.ID] })
}
