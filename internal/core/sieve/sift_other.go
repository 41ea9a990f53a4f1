//go:build !amd64 || purego

package sieve

// Sift pairs the x of p with each of up to Batch ys, and sets bit i if the set may have one of the [Thirds] of x and ys[i].
// A long search spends most of its time here.
func (f Filter) Sift(p Probe, ys, inverses []Residue) uint64 {
	return f.siftPortable(p, ys, inverses)
}
