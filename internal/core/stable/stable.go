// Package stable sorts, for the packages that run in a browser too.
package stable

import (
	"runtime"
	"slices"
	"sort"
)

// Sort is slices.SortStableFunc. That is compiled again for each type of element, at 5 KB of the site's download
// each time, so WebAssembly takes the slower sort that is compiled once.
func Sort[T any](list []T, compare func(a, b T) int) {
	if runtime.GOARCH == "wasm" {
		sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
	} else {
		slices.SortStableFunc(list, compare)
	}
}
