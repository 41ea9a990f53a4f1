package search

import (
	"math/bits"
	"slices"

	"github.com/make24/make24/internal/core/exact"
)

// valueSet gathers distinct numbers in the order they first appear. It is reused from table to table.
type valueSet struct {
	values []exact.Number
	slots  []valueSlot // open addressing
	shift  int
}

// valueSlot keeps part of the hash, so that passing over it does not fetch its value from memory.
type valueSlot struct {
	hash  uint32
	index int32 // into values, plus one; 0 if the slot is empty
}

func (v *valueSet) reset() {
	v.values = v.values[:0]
	v.resize(64)
}

func (v *valueSet) resize(slots int) {
	v.slots = slices.Grow(v.slots[:0], slots)[:slots]
	clear(v.slots)
	v.shift = 32 - bits.TrailingZeros(uint(slots))
	for i, value := range v.values {
		v.claim(value, i)
	}
}

func (v *valueSet) add(value exact.Number) {
	if !v.claim(value, len(v.values)) {
		return
	}
	if v.values = append(v.values, value); 2*len(v.values) > len(v.slots) {
		v.resize(8 * len(v.slots))
	}
}

// claim gives value a slot that points to index, unless it has one already.
func (v *valueSet) claim(value exact.Number, index int) bool {
	hash := uint32(value.Hash() >> 32)
	for i := int(hash >> v.shift); ; i = (i + 1) & (len(v.slots) - 1) {
		switch slot := &v.slots[i]; {
		case slot.index == 0:
			*slot = valueSlot{hash, int32(index + 1)}
			return true
		case slot.hash == hash && v.values[slot.index-1].Equal(value):
			return false
		}
	}
}
