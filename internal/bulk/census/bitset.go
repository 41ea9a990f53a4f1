package census

// bitset is a set of the numbers below 64 times its length.
type bitset []uint64

// addAscending adds those of the values that the set can hold.
func (s bitset) addAscending(values []int64) {
	for _, value := range values {
		if value >= 64*int64(len(s)) {
			return
		}
		s[value/64] |= 1 << (value % 64)
	}
}

// addSet adds what the set can hold of another, which is no shorter.
func (s bitset) addSet(other bitset) {
	for i, word := range other[:len(s)] {
		s[i] |= word
	}
}

func (s bitset) has(n int) bool { return s[uint(n)/64]>>(uint(n)%64)&1 != 0 }

// addShifted adds b + a and b − a for each b of another set, 64 at a time.
// The other is more than twice as long, and a is a number that s could hold.
func (s bitset) addShifted(other bitset, a int64) {
	words, bits := int(a/64), uint(a%64)
	var carry uint64
	for i, word := range other[:len(s)-words] {
		s[words+i] |= word<<bits | carry
		carry = word >> 1 >> (63 - bits)
	}
	other = other[words : words+len(s)+1]
	for i := range s {
		s[i] |= other[i]>>bits | other[i+1]<<1<<(63-bits)
	}
}
