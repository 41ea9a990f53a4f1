package trace

// Status is how a search ended, by any method. Its text appears in JSON and CSV.
type Status string

// The statuses of a valid puzzle.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Undecided  Status = "undecided"
)
