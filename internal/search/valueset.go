package search

import (
	"math/bits"
	"slices"

	"github.com/make24/make24/internal/exact"
)

// valueSet gathers distinct numbers in the order they first appear. It is reused from table to table.
type valueSet struct {
	values []exact.Number
	slots  []int32 // open addressing: an index into values, plus one
	shift  int
}

func (v *valueSet) reset() {
	v.values = v.values[:0]
	v.resize(64)
}

func (v *valueSet) resize(slots int) {
	v.slots = slices.Grow(v.slots[:0], slots)[:slots]
	clear(v.slots)
	v.shift = 64 - bits.TrailingZeros(uint(slots))
	for i, value := range v.values {
		*v.slotFor(value) = int32(i + 1)
	}
}

func (v *valueSet) add(value exact.Number) {
	slot := v.slotFor(value)
	if *slot != 0 {
		return
	}
	v.values = append(v.values, value)
	*slot = int32(len(v.values))
	if 4*len(v.values) > len(v.slots) {
		v.resize(4 * len(v.slots))
	}
}

// slotFor returns the slot that holds value, or the empty one where it belongs.
func (v *valueSet) slotFor(value exact.Number) *int32 {
	for i := int(value.Hash() >> v.shift); ; i = (i + 1) & (len(v.slots) - 1) {
		if slot := &v.slots[i]; *slot == 0 || v.values[*slot-1].Equal(value) {
			return slot
		}
	}
}
