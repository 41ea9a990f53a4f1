package worksheet

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/make24/make24"
)

func mean(hands []problem) (sum int) {
	for _, hand := range hands {
		sum += hand.difficulty
	}
	return sum / len(hands)
}

func TestVersionsDifferAndMatch(t *testing.T) {
	for seed := range uint64(30) {
		deal := make24.DealOptions{Count: 10, Target: 24, Seed: seed, Level: []make24.Level{"", make24.Easy, make24.Hard}[seed%3]}
		deal.Rules.Subset = seed%5 == 0
		versions, shared, err := dealVersions(t.Context(), solver, deal, 6)
		check(t, err)
		seen := map[string]bool{}
		for n, hands := range versions {
			if gap := mean(hands) - mean(versions[0]); max(gap, -gap) > 20 {
				t.Errorf("seed %d: version %d is off by %d thousandths", seed, n+1, gap)
			}
			for _, hand := range hands {
				seen[fmt.Sprint(hand.puzzle.Cards)] = true
				if n > 0 && slices.ContainsFunc(versions[n-1], func(other problem) bool { return other.answer == hand.answer }) {
					t.Errorf("seed %d: %s is in versions %d and %d", seed, hand.answer, n, n+1)
				}
			}
		}
		fewer, _, err := dealVersions(t.Context(), solver, deal, 3)
		check(t, err)
		if shared || len(seen) != 60 || !reflect.DeepEqual(fewer, versions[:3]) {
			t.Errorf("seed %d: %d different hands, or more versions changed the earlier ones", seed, len(seen))
		}
	}
}

func TestVersionsShareOnlyWhenTheyMust(t *testing.T) {
	deal := make24.DealOptions{Target: 24, MaxCard: 5}
	all, err := solver.Deal(t.Context(), deal)
	check(t, err)
	for _, deal.Count = range []int{len(all) / 2, len(all)/2 + 1, len(all)} {
		versions, shared, err := dealVersions(t.Context(), solver, deal, 2)
		check(t, err)
		onSecond, onEither := map[string]bool{}, map[string]bool{}
		for i, hand := range versions[1] {
			first, second := fmt.Sprint(versions[0][i].puzzle.Cards), fmt.Sprint(hand.puzzle.Cards)
			if onSecond[second], onEither[first], onEither[second] = true, true, true; first == second {
				t.Errorf("count %d: both versions have %s as number %d", deal.Count, first, i+1)
			}
		}
		if shared != (2*deal.Count > len(all)) || len(onSecond) != deal.Count || len(onEither) != min(2*deal.Count, len(all)) {
			t.Errorf("count %d: shared is %v, with %d hands on the second and %d in all", deal.Count, shared, len(onSecond), len(onEither))
		}
	}
}
