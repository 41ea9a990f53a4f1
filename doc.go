// Package make24 solves and checks the 24 game: combine every card exactly once with
// + − × ÷ and brackets to make a target.
//
// All arithmetic is exact, and [ErrNoSolution] is always a proof. Start with [NewPuzzle] or
// [ParsePuzzle], then:
//
//   - [Solve], [Solutions] and [Closest] find answers;
//   - [Check] judges a typed answer, and [Grade] a whole response;
//   - [Rate] says how hard a hand is, and [Deal] picks hands by level.
//
// For many puzzles, or to bound the work, call the same methods on one [Solver].
// Everything here is safe for concurrent use. Structs may gain fields, so name the ones that you set.
package make24
