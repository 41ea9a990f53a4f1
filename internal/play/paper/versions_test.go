package paper

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/play/deck"
)

var solver = new(make24.Solver)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mean(hands []candidate) (sum int) {
	for _, hand := range hands {
		sum += hand.difficulty
	}
	return sum / len(hands)
}

func TestVersionsDifferAndMatch(t *testing.T) {
	for seed := range uint64(30) {
		deal := Options{Deck: deck.Usual(), Count: 10, Seed: seed, Versions: 6}
		deal.Deck.Level, deal.Deck.Subset = []string{"any", "easy", "hard"}[seed%3], seed%5 == 0
		versions, shared, err := dealVersions(t.Context(), solver, deal)
		check(t, err)
		seen := map[string]bool{}
		for n, hands := range versions {
			if gap := mean(hands) - mean(versions[0]); max(gap, -gap) > 20 {
				t.Errorf("seed %d: version %d is off by %d thousandths", seed, n+1, gap)
			}
			for _, hand := range hands {
				seen[fmt.Sprint(hand.Cards)] = true
				if n > 0 && slices.ContainsFunc(versions[n-1], func(other candidate) bool { return other.answer == hand.answer }) {
					t.Errorf("seed %d: %s is in versions %d and %d", seed, hand.answer, n, n+1)
				}
			}
		}
		deal.Versions = 3
		fewer, _, err := dealVersions(t.Context(), solver, deal)
		check(t, err)
		if shared || len(seen) != 60 || !reflect.DeepEqual(fewer, versions[:3]) {
			t.Errorf("seed %d: %d different hands, or more versions changed the earlier ones", seed, len(seen))
		}
	}
}

func TestVersionsShareOnlyWhenTheyMust(t *testing.T) {
	deal := Options{Deck: deck.Usual(), Versions: 2}
	deal.Deck.MaxCard = 5
	all, err := deal.Deck.List(t.Context(), solver, 0, 0)
	check(t, err)
	for _, deal.Count = range []int{len(all) / 2, len(all)/2 + 1, len(all)} {
		versions, shared, err := dealVersions(t.Context(), solver, deal)
		check(t, err)
		onSecond, onEither := map[string]bool{}, map[string]bool{}
		for i, hand := range versions[1] {
			first, second := fmt.Sprint(versions[0][i].Cards), fmt.Sprint(hand.Cards)
			if onSecond[second], onEither[first], onEither[second] = true, true, true; first == second {
				t.Errorf("count %d: both versions have %s as number %d", deal.Count, first, i+1)
			}
		}
		if shared != (2*deal.Count > len(all)) || len(onSecond) != deal.Count || len(onEither) != min(2*deal.Count, len(all)) {
			t.Errorf("count %d: shared is %v, with %d hands on the second and %d in all", deal.Count, shared, len(onSecond), len(onEither))
		}
	}
}

// The answers are those on the key of the first release's sheet.
func TestAReleasedSeedDealsTheSameVersions(t *testing.T) {
	versions, _, err := dealVersions(t.Context(), solver, Options{Deck: deck.Usual(), Count: 3, Seed: 7, Versions: 3})
	check(t, err)
	for i, answer := range []string{
		"(9 − 8 + 3) × 6", "3 × 4 − 1 + 13", "1 + 6 + 7 + 10",
		"(13 − 9) × (7 − 1)", "2 × 2 × (7 − 1)", "13 − 7 + 2 × 9",
		"5 × 5 − (2 − 1)", "(5 − (9 − 8)) × 6", "(3 − 2 + 3) × 6",
	} {
		hand := versions[i/3][i%3]
		if verdict, _ := solver.Check(t.Context(), hand.Puzzle, answer); verdict.Reason != make24.Correct {
			t.Errorf("version %d has %v where it had %s", i/3+1, hand.Cards, answer)
		}
	}
}
