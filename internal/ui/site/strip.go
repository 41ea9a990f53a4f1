package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions, from pcHeader and _func in package runtime. A new layout gets a new mark.
const (
	tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header, as 64-bit words.
	countAt, namesAt, valuesAt, funcsAt = 1, 4, 7, 8

	// In a function's entry, as 32-bit words. The offsets of its other values follow, then those of its data.
	nameAt, stackSizeAt, fileAt, lineAt, valueCountAt, unitAt, firstLineAt, entrySize = 1, 4, 5, 6, 7, 8, 9, 11

	// Among those values and data.
	unsafePoints, liveArgs            = 0, 3
	argShapes, liveArgShapes, wrapped = 5, 6, 7
)

// stripTracebacks blanks what only a traceback reads, which no linker flag does: the names, files, lines and arguments
// of functions. That is an eighth of a download. What unwinding and the collector read is kept, and so
// is all of a table whose layout is not known.
func stripTracebacks(memory []byte) {
	start := bytes.Index(memory, []byte(tableMark))
	if start < 0 {
		return
	}
	table := memory[start:]
	header := func(word int) int { return int(binary.LittleEndian.Uint64(table[8*word:])) }
	names, values := newPacker(table[header(namesAt):header(valuesAt)]), newPacker(table[header(valuesAt):header(funcsAt)]) // the files' names follow the functions'
	funcs := table[header(funcsAt):]
	for i := range header(countAt) {
		entry := words(funcs[words(funcs).get(2*i+1):])
		name, _, _ := bytes.Cut(names.old[entry.get(nameAt):], []byte{0})
		if !bytes.HasPrefix(name, []byte("runtime.")) && !bytes.HasPrefix(name, []byte("reflect.m")) {
			name = nil // the runtime knows only its own goroutines, and reflect's stubs, by name
		}
		entry.set(nameAt, names.add(string(name)+"\x00"))
		entry.dropPositions()
		entry.set(stackSizeAt, values.move(entry.get(stackSizeAt)))
		for k := range entry.get(valueCountAt) {
			entry.set(entrySize+k, values.move(entry.get(entrySize+k)))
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
	for _, k := range []int{argShapes, liveArgShapes, wrapped} {
		if k < dataCount {
			w.set(entrySize+valueCount+k, noData)
		}
	}
}

// packer blanks a stretch of memory, and fills it again from the start with what is still needed.
type packer struct {
	memory, old []byte
	used        int
	offsets     map[string]uint32
}

func newPacker(memory []byte) *packer {
	p := &packer{memory: memory, old: bytes.Clone(memory), offsets: map[string]uint32{}}
	clear(memory)
	p.add("\x00") // offset 0 stands for nothing
	return p
}

func (p *packer) add(content string) (offset uint32) {
	offset, isThere := p.offsets[content]
	if !isThere {
		offset = uint32(p.used)
		p.used += copy(p.memory[offset:], content)
		p.offsets[content] = offset
	}
	return offset
}

// move keeps a list of values, and returns its new offset. It is pairs of varints, which a zero ends anywhere but at the start.
func (p *packer) move(offset int) uint32 {
	if offset == 0 {
		return 0
	}
	rest := bytes.NewBuffer(p.old[offset:])
	for isFirst := true; number(rest) != 0 || isFirst; isFirst = false {
		number(rest)
	}
	return p.add(string(p.old[offset : len(p.old)-rest.Len()]))
}
