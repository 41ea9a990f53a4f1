package make24_test

import (
	"errors"
	"runtime/debug"
	"runtime/metrics"
	"testing"

	"github.com/make24/make24"
)

func heldByProcess() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

func TestEveryKindOfSearchKeepsToItsMemory(t *testing.T) {
	const limit = 12 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	var peak int64
	var solver *make24.Solver
	list := func(p make24.Puzzle) (last error) {
		for _, err := range solver.Solutions(background, p) {
			last = err
		}
		return last
	}
	closest := func(p make24.Puzzle) error { _, err := solver.Closest(background, p); return err }
	solve := func(p make24.Puzzle) error { _, err := solver.Solve(background, p); return err }
	for text, search := range map[string]func(make24.Puzzle) error{
		"103 211 311 419 521 607 719 823 = 999983111":                                               closest,
		"2 3 5 6 7 8 9 11 12 13 = 999999937":                                                        solve,
		"999999937 982451653 961748941 941083987 920419823 899809363 879190841 858599509 838041647": solve,
		"1 2 3 4 5 6 7 8 9 10 11 12":                                                                list,
	} {
		solver = &make24.Solver{MaxMemory: limit, Progress: func(float64) { peak = max(peak, heldByProcess()) }}
		debug.FreeOSMemory()
		before := heldByProcess()
		peak = before
		err := search(parse(t, text, make24.Rules{}))
		if !errors.Is(err, make24.ErrMemoryLimit) || peak-before > limit+limit/10 || peak-before < limit/4 {
			t.Errorf("%s: %v after taking %d MiB", text, err, (peak-before)>>20)
		}
		if kept := heldByProcess() - before; kept > limit/2 {
			t.Errorf("%s leaves %d MiB behind", text, kept>>20)
		}
	}
}
