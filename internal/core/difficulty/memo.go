package difficulty

// Memo returns the scores of a deck, which the key names, by calling work or by remembering what that gave.
// A program that starts often and computes slowly, as the site does, replaces it at its start.
var Memo = func(_ string, work func() []float64) []float64 { return work() }
