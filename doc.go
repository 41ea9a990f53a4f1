// Package make24 solves and checks the 24 game: combine every card exactly once with
// + − × ÷ and brackets to make a target.
//
// All arithmetic is exact, and [ErrNoSolution] is always a proof. Start with [NewPuzzle] or
// [ParsePuzzle], then call [Solve], [Solutions] or [Check]. For many puzzles, or to bound the
// work, use a [Solver]. Everything here is safe for concurrent use.
package make24
