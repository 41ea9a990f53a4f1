package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions, from pcHeader and _func in package runtime. A new layout gets a new mark.
const (
	tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header, as 64-bit words.
	countAt, namesAt, unitsAt, valuesAt, funcsAt = 1, 4, 5, 7, 8

	// In a function's entry, as 32-bit words. The offsets of its other values follow, then those of its data.
	nameAt, stackSizeAt, fileAt, lineAt, valueCountAt, unitAt, firstLineAt, entrySize = 1, 4, 5, 6, 7, 8, 9, 11

	// Among those values and data.
	unsafePoints, liveArgs   = 0, 3
	argShapes, liveArgShapes = 5, 6
)

// stripTracebacks blanks what only a traceback reads, which no linker flag does: the names, files, lines and arguments
// of functions. That is an eighth of a download. What unwinding and the collector read stays where it is, and so
// does all of a table whose layout is not known.
func stripTracebacks(memory []byte) {
	start := bytes.Index(memory, []byte(tableMark))
	if start < 0 {
		return
	}
	table := memory[start:]
	header := func(word int) int { return int(binary.LittleEndian.Uint64(table[8*word:])) }
	names, values, funcs := newSieve(table[header(namesAt):header(unitsAt)]), newSieve(table[header(valuesAt):header(funcsAt)]), table[header(funcsAt):]
	for i := range header(countAt) {
		entry := words(funcs[words(funcs).get(2*i+1):])
		if name := names.old[entry.get(nameAt):]; bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.m")) {
			names.keep(entry.get(nameAt), bytes.IndexByte(name, 0)) // the runtime knows its own goroutines, and reflect's stubs, by name
		} else {
			entry.set(nameAt, 0)
		}
		entry.dropPositions()
		values.keepValues(entry.get(stackSizeAt))
		for k := range entry.get(valueCountAt) {
			values.keepValues(entry.get(entrySize + k))
		}
	}
}

// words are little-endian, of 32 bits.
type words []byte

func (w words) get(i int) int           { return int(binary.LittleEndian.Uint32(w[4*i:])) }
func (w words) set(i int, value uint32) { binary.LittleEndian.PutUint32(w[4*i:], value) }

// dropPositions leaves a function's entry saying that it has none of what a traceback would print.
func (w words) dropPositions() {
	const noValues, noData = 0, 1<<32 - 1
	for _, at := range []int{fileAt, lineAt, unitAt, firstLineAt} {
		w.set(at, noValues)
	}
	valueCount, dataCount := w.get(valueCountAt), int(w[4*entrySize-1])
	for _, k := range []int{unsafePoints, liveArgs} { // the first is for preemption by signals, which WebAssembly lacks
		if k < valueCount {
			w.set(entrySize+k, noValues)
		}
	}
	for _, k := range []int{argShapes, liveArgShapes} {
		if k < dataCount {
			w.set(entrySize+valueCount+k, noData)
		}
	}
}

// sieve blanks a stretch of memory, and puts back the parts that are asked for.
type sieve struct{ memory, old []byte }

func newSieve(memory []byte) sieve {
	s := sieve{memory, bytes.Clone(memory)}
	clear(memory)
	return s
}

func (s sieve) keep(offset, size int) { copy(s.memory[offset:], s.old[offset:offset+size]) }

// keepValues keeps a list of pairs of varints. A zero ends it, anywhere but at its start. There is none at offset 0.
func (s sieve) keepValues(offset int) {
	rest := bytes.NewBuffer(s.old[offset:])
	for isFirst := true; offset > 0 && (number(rest) != 0 || isFirst); isFirst = false {
		number(rest)
	}
	s.keep(offset, len(s.old)-offset-rest.Len())
}
