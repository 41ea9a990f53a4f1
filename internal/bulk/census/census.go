// Package census counts the solvable hands of a deck.
package census

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/make24/make24"
)

// Job is every hand of one size, each against every target.
type Job struct {
	Deck    Deck
	Size    int
	Targets []int // ascending, none twice
	Rules   make24.Rules
}

// Row is the result for one hand.
type Row struct {
	Cards     []int
	Solvable  []bool          // by the index of the target
	Solution  make24.Solution // if there is only one target
	Undecided int             // targets whose search reached a limit
	deals     float64
}

// Totals is the result for all hands.
type Totals struct {
	Hands, Problems, Solvable, Undecided int64
	ByTarget                             []int64
	// Chance is how likely it is that a deal from the shuffled deck solves a target picked at random.
	Chance float64
}

// Problems returns how many problems the job has.
func (j Job) Problems() *big.Int {
	return new(big.Int).Mul(j.Deck.CountHands(j.Size), big.NewInt(int64(len(j.Targets))))
}

// MostProblems returns how many problems of the job's kind take about half an hour of one core.
func (j Job) MostProblems() int64 {
	const halfHour = 1_800_000_000 // microseconds
	if j.suitsWholeCounter() {
		return halfHour * 5
	}
	typical := [...]int64{4, 4, 4, 4, 4, 8, 20, 100, 500, 2000}
	return halfHour / typical[min(j.Size, len(typical)-1)]
}

// lotProblems is about how many problems are shared out among the cores at a time.
const lotProblems = 2048

// Run tells each of every hand, in order, and returns the totals. The error wraps make24.ErrUndecided if ctx ends it.
func Run(ctx context.Context, job Job, solver *make24.Solver, each func(Row)) (Totals, error) {
	solve := func(rows []Row) { job.solveEach(ctx, solver, rows) }
	if job.suitsWholeCounter() {
		solve = newWholeCounter(job).solveEach
	}
	totals := Totals{ByTarget: make([]int64, len(job.Targets))}
	var deals, solvableDeals float64
	var lot []Row
	flush := func() {
		solve(lot)
		for i := 0; i < len(lot) && ctx.Err() == nil; i++ {
			deals += lot[i].deals * float64(len(job.Targets))
			solvableDeals += lot[i].deals * float64(totals.add(lot[i]))
			each(lot[i])
		}
		lot = lot[:0]
	}
	lotSize := max(4*runtime.GOMAXPROCS(0), lotProblems/len(job.Targets)>>max(0, job.Size-5))
	for cards, weight := range job.Deck.hands(job.Size) {
		if lot = append(lot, Row{Cards: cards, Solvable: make([]bool, len(job.Targets)), deals: weight}); len(lot) == lotSize {
			flush()
		}
		if ctx.Err() != nil {
			break
		}
	}
	if flush(); ctx.Err() != nil {
		return Totals{}, fmt.Errorf("%w: %w", make24.ErrUndecided, ctx.Err())
	}
	totals.Chance = solvableDeals / deals
	return totals, nil
}

// add counts a row and returns how many of its targets are solvable.
func (t *Totals) add(row Row) (solvable int64) {
	for i, isSolvable := range row.Solvable {
		if isSolvable {
			t.ByTarget[i]++
			solvable++
		}
	}
	t.Hands++
	t.Problems += int64(len(row.Solvable))
	t.Solvable += solvable
	t.Undecided += int64(row.Undecided)
	return solvable
}

// solveEach gives the rows to the general solver, on every core.
func (j Job) solveEach(ctx context.Context, solver *make24.Solver, rows []Row) {
	workers := runtime.GOMAXPROCS(0)
	if j.Size > 8 {
		workers = 1 // such a search uses every core itself, and may need all the memory
	}
	var taken atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(rows)); i = taken.Add(1) - 1 {
				j.solveRow(ctx, solver, &rows[i])
			}
		})
	}
	group.Wait()
}

func (j Job) solveRow(ctx context.Context, solver *make24.Solver, row *Row) {
	for i := 0; i < len(j.Targets) && ctx.Err() == nil; i++ {
		solution, err := solver.Solve(ctx, make24.Puzzle{Cards: row.Cards, Target: j.Targets[i], Rules: j.Rules})
		if row.Solvable[i] = err == nil; len(j.Targets) == 1 {
			row.Solution = solution
		}
		if errors.Is(err, make24.ErrUndecided) {
			row.Undecided++
		}
	}
}
