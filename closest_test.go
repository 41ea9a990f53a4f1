package make24_test

import (
	"encoding/json"
	"errors"
	"math/big"
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/testkit/reference"
)

func TestClosestAgreesWithBruteForce(t *testing.T) {
	var solver make24.Solver
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 2, 4)
		p.Target = max(-make24.MaxValue, p.Target-rapid.OneOf(rapid.IntRange(0, 5), rapid.IntRange(0, 500)).Draw(t, "shift"))
		if rapid.Bool().Draw(t, "mirror") {
			p.Target = -p.Target
		}
		distanceOf := func(value *big.Rat) *big.Rat {
			distance := new(big.Rat).Sub(value, big.NewRat(int64(p.Target), 1))
			return distance.Abs(distance)
		}
		var least *big.Rat
		fewest := 0
		eachExpression(p, func(e term) bool {
			if d := distanceOf(e.value); least == nil || d.Cmp(least) < 0 || d.Cmp(least) == 0 && e.cards < fewest {
				least, fewest = d, e.cards
			}
			return true
		})
		closest, err := solver.Closest(background, p)
		if least == nil && errors.Is(err, make24.ErrNoSolution) {
			return
		}
		value, ok := new(big.Rat).SetString(closest.Value())
		verdict, _ := solver.Check(background, p, closest.String())
		isLegal := verdict.Reason == make24.Correct || verdict.Reason == make24.WrongValue
		if !ok || least == nil || distanceOf(value).Cmp(least) != 0 || len(closest.Steps())+1 != fewest || !isLegal {
			t.Fatalf("%#v: got %v (%s), %v; %d cards come within %v", p, closest, verdict.Reason, err, fewest, least)
		}
	})
}

func TestPublishedCountdownRounds(t *testing.T) {
	data, err := os.ReadFile(reference.Path(t, "countdown-rounds.json"))
	if err != nil {
		t.Fatal(err)
	}
	var rounds []struct {
		Selection                         []int
		Target, NumAway, CountNumbersUsed int
	}
	if err := json.Unmarshal(data, &rounds); err != nil || len(rounds) != 100 {
		t.Fatalf("%d rounds, %v", len(rounds), err)
	}
	var solver make24.Solver
	for _, round := range rounds {
		p := make24.Puzzle{Cards: round.Selection, Target: round.Target, Rules: make24.Rules{Whole: true, Subset: true}}
		closest, err := solver.Closest(background, p)
		value, _ := strconv.Atoi(closest.Value())
		if away := max(value-p.Target, p.Target-value); away != round.NumAway || away == 0 && len(closest.Steps())+1 != round.CountNumbersUsed {
			t.Errorf("%+v: got %v = %d, %v", round, closest, value, err)
		}
		p.Target = value
		requireChecks(t, p, closest)
	}
}
