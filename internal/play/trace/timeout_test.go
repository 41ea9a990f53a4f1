package trace

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/make24/make24"
)

// The watcher is busy and never yields, so under GOOS=js no timer could end these searches.
func TestTimeLimitStopsABusySearch(t *testing.T) {
	const limit = 2 * time.Millisecond
	for _, method := range Methods() {
		p := make24.NewPuzzle(1, 1, 1, 1)
		whole := Run(t.Context(), method, p, time.Hour, nil)
		if !errors.Is(whole.Err, make24.ErrNoSolution) {
			t.Errorf("%s with time to spare: %v", method, whole.Err)
		}
		var late time.Time
		cut := Run(t.Context(), method, p, limit, func(Event) {
			if late.IsZero() {
				late = time.Now().Add(limit)
			}
			for time.Now().Before(late) {
				continue
			}
		})
		if !errors.Is(cut.Err, make24.ErrUndecided) || !errors.Is(cut.Err, context.DeadlineExceeded) || cut.Positions >= whole.Positions {
			t.Errorf("%s: %v after %d of %d positions", method, cut.Err, cut.Positions, whole.Positions)
		}
	}
}
