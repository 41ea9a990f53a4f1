package textbook

import "embed"

// Source holds the files that a learner reads, so that what a lesson shows is what ran.
//
//go:embed exhaustive.go recursive.go backtrack.go hanoi.go
var Source embed.FS
