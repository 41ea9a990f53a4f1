package make24_test

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/testkit/reference"
)

var background = context.Background()

func parse(t fataler, text string, rules make24.Rules) make24.Puzzle {
	p, err := make24.ParsePuzzle(text, make24.DefaultTarget, rules)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func collect(t fataler, solver *make24.Solver, p make24.Puzzle) (all []make24.Solution) {
	for solution, err := range solver.Solutions(background, p) {
		if err != nil {
			t.Fatalf("%#v: %v", p, err)
		}
		all = append(all, solution)
	}
	return all
}

// everyHand lists the hands of a deck with four each of 1 to highest.
func everyHand(size, highest int) (hands [][]int) {
	var extend func(hand []int, lowest int)
	extend = func(hand []int, lowest int) {
		if len(hand) == size {
			hands = append(hands, slices.Clone(hand))
			return
		}
		for card := lowest; card <= highest; card++ {
			if len(hand) < 4 || hand[len(hand)-4] != card {
				extend(append(hand, card), card)
			}
		}
	}
	extend(nil, 1)
	return hands
}

func TestPublishedTotals(t *testing.T) {
	for _, c := range []struct {
		cards, highest, from, to int
		whole                    bool
		problems, solvable       int
	}{
		{4, 13, 24, 24, false, 1820, 1362},
		{4, 13, 24, 24, true, 1820, 1346},
		{4, 10, 24, 24, false, 715, 566},
		{4, 13, 20, 29, false, 18200, 11826},
		{5, 13, 24, 24, false, 6175, 6095},
		{6, 13, 24, 24, false, 18395, 18392},
	} {
		var solver make24.Solver
		problems, solvable := 0, 0
		for target := c.from; target <= c.to; target++ {
			for _, cards := range everyHand(c.cards, c.highest) {
				problems++
				p := make24.Puzzle{Cards: cards, Target: target, Rules: make24.Rules{Whole: c.whole}}
				solution, err := solver.Solve(background, p)
				if verdict, _ := solver.Check(background, p, solution.String()); verdict.Reason == make24.Correct {
					solvable++
				} else if !errors.Is(err, make24.ErrNoSolution) {
					t.Fatalf("%#v: %v, %v", p, solution, err)
				}
			}
		}
		if problems != c.problems || solvable != c.solvable {
			t.Errorf("%+v: got %d of %d", c, solvable, problems)
		}
	}
}

func TestFirstAnswerIsWholeWheneverItCanBe(t *testing.T) {
	var solver make24.Solver
	whole, distinct := 0, 0
	for _, cards := range everyHand(4, 13) {
		p := make24.NewPuzzle(cards...)
		distinct += len(collect(t, &solver, p))
		solution, _ := solver.Solve(background, p)
		p.Rules.Whole = true
		if verdict, _ := solver.Check(background, p, solution.String()); verdict.Reason == make24.Correct {
			whole++
		}
	}
	if whole != 1346 || distinct != 3015 {
		t.Errorf("%d first answers are whole, among %d distinct solutions; want 1346 and 3015", whole, distinct)
	}
}

func TestDistinctCountsMatchThePublishedTable(t *testing.T) {
	table, err := os.ReadFile(reference.Path(t, "distinct-solutions.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	var solver make24.Solver
	rows := 0
	for line := range strings.Lines(string(table)) {
		rows++
		fields := strings.Split(strings.TrimSpace(line), "\t")
		want, _ := strconv.Atoi(fields[1])
		if fields[0] == "5 5 7 7" || fields[0] == "1 1 5 5" {
			want-- // the table keeps both a×a−b×b and (a+b)×(a−b)
		}
		p := parse(t, fields[0], make24.Rules{})
		all := collect(t, &solver, p)
		if len(all) != want {
			t.Errorf("%s: got %v, want %v", fields[0], all, fields[2:])
		}
		for _, published := range fields[2:] {
			verdict, _ := solver.Check(background, p, published)
			if !slices.ContainsFunc(all, verdict.Answer.SameAs) {
				t.Errorf("%s is the same as none of %v", published, all)
			}
		}
	}
	if rows != 1362 {
		t.Errorf("the table has %d rows", rows)
	}
}

func TestFirstAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"3 3 8 8":        "8 ÷ (3 − 8 ÷ 3)",
		"4 3 2 1":        "1 × 2 × 3 × 4",
		"1 1 2 7":        "(1 + 2) × (1 + 7)",
		"5 5 5 5":        "5 × 5 − 5 ÷ 5",
		"6 6 6 6":        "6 + 6 + 6 + 6",
		"1 5 5 5":        "(5 − 1 ÷ 5) × 5",
		"-4 -6":          "(−6) × (−4)",
		"1 8 10 11 = 80": "8 ÷ (11 ÷ 10 − 1)",
	} {
		if got, err := make24.Solve(background, parse(t, text, make24.Rules{})); got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestHardHands(t *testing.T) {
	for _, c := range []struct {
		text     string
		rules    make24.Rules
		solvable bool
	}{
		{text: "1 1 1 5 = 5", solvable: true},
		{text: "1 1 1 11 13", solvable: true},
		{text: "1000000000 1000000000 1000000000 999999999 999999999 = 1000000000", solvable: true},
		{text: "1000000000 999999999 999999997 = 1000000000"},
		// 2²⁹ × 2²⁹ × 8 − 1 is the prime that the sieve works with.
		{text: "536870912 536870912 536870912 536870912 8 8 1 1 = 1", solvable: true},
		{text: "2 3 5 7 8 11 12 13 = 999983"},
		{text: "2 3 5 7 8 11 12 13 = 2882880", solvable: true},
		{text: "2 3 5 7 8 11 12 13 = -2882880"},
		{text: "1 2 3 4 5 6 7 8 9 10 11 12", solvable: true},
		{text: "1 2 3 4 5 6 7 8 9 10 11 12 = 999983", solvable: true},
		{text: "13 13 13 13 12 12 12 12 11 11 11 11", solvable: true},
		{text: "1 1 1 1 1 1 1 1 1 1 1 1 = 81", solvable: true},
		{text: "1 1 1 1 1 1 1 1 1 1 1 1 = 82"},
		{text: "0 0 0 0 0 0 0 0 0 0 0 0"},
		{text: "4 6 999999937 999999937 982451653 961748941 941083987 920419823 899809363 879190841 858599509 838041647", solvable: true},
		{text: "1 2 3 4 5 6 7 8 9 10 = 24", rules: make24.Rules{Ops: "+-"}},
		{text: "0 7 -3 5 11 = 0", rules: make24.Rules{Ops: "/"}, solvable: true},
	} {
		p := parse(t, c.text, c.rules)
		solution, err := make24.Solve(background, p)
		if c.solvable && err == nil {
			requireChecks(t, p, solution)
		} else if c.solvable || !errors.Is(err, make24.ErrNoSolution) {
			t.Errorf("%s: got %v, %v", c.text, solution, err)
		}
	}
}

func TestStreamIsTheSameOnAnyNumberOfCores(t *testing.T) {
	list := func(cores int) (texts []string) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		p := parse(t, "2 3 5 7 8 11 12 13 = 30011", make24.Rules{})
		for _, solution := range collect(t, new(make24.Solver), p) {
			requireChecks(t, p, solution)
			texts = append(texts, solution.ASCII())
		}
		return texts
	}
	one, many := list(1), list(5)
	if len(one) < 2 || !slices.Equal(one, many) || len(slices.Compact(slices.Sorted(slices.Values(one)))) != len(one) {
		t.Errorf("one core lists %v, five list %v", one, many)
	}
}

func TestStoppedSearchIsNeverUnsolvable(t *testing.T) {
	hard := parse(t, "2 3 5 7 8 9 11 12 13 = 999983", make24.Rules{})
	ctx, cancel := context.WithCancel(background)
	defer cancel()
	for cause, solver := range map[error]*make24.Solver{
		context.DeadlineExceeded: {Timeout: time.Nanosecond},
		make24.ErrMemoryLimit:    {MaxMemory: 1 << 20},
		context.Canceled:         {Progress: func(float64) { cancel() }},
	} {
		searchCtx := background
		if solver.Progress != nil {
			searchCtx = ctx
		}
		if _, err := solver.Solve(searchCtx, hard); !errors.Is(err, make24.ErrUndecided) || !errors.Is(err, cause) {
			t.Errorf("got %v, want undecided by %v", err, cause)
		}
		// Half-built tables must not outlive the search that was stopped.
		solver.Timeout, solver.MaxMemory, solver.Progress = 0, 0, nil
		if got, want := collect(t, solver, make24.NewPuzzle(2, 3, 5, 7, 8)), collect(t, new(make24.Solver), make24.NewPuzzle(2, 3, 5, 7, 8)); len(got) != len(want) {
			t.Errorf("after %v it lists %d solutions, not %d", cause, len(got), len(want))
		}
	}
}

func TestInvalidPuzzles(t *testing.T) {
	for code, p := range map[string]make24.Puzzle{
		"too_few_cards":  make24.NewPuzzle(24),
		"too_many_cards": make24.NewPuzzle(make([]int, 13)...),
		"out_of_range":   {Cards: []int{1, 2}, Target: -make24.MaxValue - 1},
		"bad_operators":  {Cards: []int{1, 2}, Rules: make24.Rules{Ops: "+^"}},
		"bad_faces":      {Cards: []int{1, 2}, Rules: make24.Rules{Faces: -1}},
	} {
		_, err := make24.Solve(background, p)
		if input, ok := errors.AsType[*make24.InputError](err); !ok || input.Code != code {
			t.Errorf("%#v: got %v, want %s", p, err, code)
		}
	}
}

func TestOneSolverServesManyGoroutines(t *testing.T) {
	var solver make24.Solver
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			solvable := 0
			for _, cards := range everyHand(4, 10) {
				if _, err := solver.Solve(background, make24.NewPuzzle(cards...)); err == nil {
					solvable++
				}
			}
			if solvable != 566 {
				t.Errorf("%d hands are solvable, want 566", solvable)
			}
		})
	}
	group.Wait()
}
