package trace

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

func TestAListingIsTheSourceOnDiskWithEveryMarkPlaced(t *testing.T) {
	for name, places := range programs {
		listing := ListingOf(locale.English, name)
		source, err := os.ReadFile("../../core/textbook/" + listing.File)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(string(source), "\n")
		for _, line := range listing.Lines {
			if want := strings.TrimRight(lines[line.Number-1], "\r"); strings.Repeat("\t", line.Indent)+line.Text != want {
				t.Errorf("%s:%d is %q, not %q", listing.File, line.Number, want, line.Text)
			}
		}
		for _, p := range places {
			if listing.Marks[p.event].Line == 0 {
				t.Errorf("%s has no line for %s", listing.File, p.event)
			}
		}
	}
}

func TestEveryEventOfASearchHasAMark(t *testing.T) {
	for _, method := range Methods() {
		marks := ListingOf(locale.Chinese, method).Marks
		for _, p := range []make24.Puzzle{make24.NewPuzzle(2, 3, 4, 5), make24.NewPuzzle(1, 1, 1, 1)} {
			Run(t.Context(), method, p, 0, func(e Event) {
				if marks[string(e.Kind)].Note == "" {
					t.Fatalf("%s has no mark for %s", method, e.Kind)
				}
			})
		}
		for _, ending := range []Status{Solved, Unsolvable} {
			if marks[string(ending)].Note == "" {
				t.Errorf("%s has no mark for %s", method, ending)
			}
		}
	}
}

func TestATowerMovesLegallyInTheFewestMoves(t *testing.T) {
	for discs := 1; discs <= MaxDiscs; discs++ {
		tower, _ := SolveTower(locale.English, discs)
		for _, step := range tower.Steps {
			for _, peg := range step.Pegs {
				if !slices.IsSortedFunc(peg, func(a, b int) int { return b - a }) {
					t.Fatalf("a disc lies on a smaller one: %v", step.Pegs)
				}
			}
			if step.Event != towerEnd && len(step.Calls) != discs-step.Discs+1 {
				t.Fatalf("%q has the calls %v", step.Text, step.Calls)
			}
		}
		if end := tower.Steps[len(tower.Steps)-1]; len(end.Pegs[2]) != discs || end.Moves != 1<<discs-1 {
			t.Errorf("%d discs end as %v after %d moves", discs, end.Pegs, end.Moves)
		}
	}
	for _, discs := range []int{0, MaxDiscs + 1} {
		if _, err := SolveTower(locale.English, discs); err == nil {
			t.Errorf("a tower of %d was solved", discs)
		}
	}
}

func TestTwoDiscsRunThroughEveryLine(t *testing.T) {
	tower, _ := SolveTower(locale.English, 2)
	var events []string
	for _, step := range tower.Steps {
		events = append(events, step.Event)
	}
	if got, want := strings.Join(events, " "), "start clear single largest restack single end"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
