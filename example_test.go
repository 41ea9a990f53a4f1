package make24_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/make24/make24"
)

func ExampleSolve() {
	solution, err := make24.Solve(context.Background(), make24.NewPuzzle(3, 3, 8, 8))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(solution)
	fmt.Println(solution.ASCII())
	for _, step := range solution.Steps() {
		fmt.Println(step)
	}
	// Output:
	// 8 ÷ (3 − 8 ÷ 3)
	// 8/(3-8/3)
	// 8 ÷ 3 = 8/3
	// 3 − 8/3 = 1/3
	// 8 ÷ (1/3) = 24
}

func ExampleSolutions() {
	for solution, err := range make24.Solutions(context.Background(), make24.NewPuzzle(1, 2, 3, 4)) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(solution)
	}
	// Output:
	// 1 × 2 × 3 × 4
	// (1 + 2 + 3) × 4
	// (1 + 3) × (2 + 4)
}

func ExampleCheck() {
	puzzle := make24.NewPuzzle(4, 3, 4, 6)
	verdict, err := make24.Check(context.Background(), puzzle, "4*6")
	fmt.Println(verdict.Reason, verdict.Missing, err)
	// Output: wrong_cards [4 3] <nil>
}

func ExampleParsePuzzle() {
	puzzle, _ := make24.ParsePuzzle("A、5、J、K = 10", make24.DefaultTarget, make24.Rules{})
	fmt.Println(puzzle.Cards, puzzle.Target)

	_, err := make24.ParsePuzzle("1 2 3 Z", make24.DefaultTarget, make24.Rules{})
	if input, ok := errors.AsType[*make24.InputError](err); ok && input.Code == make24.CodeNotACard {
		fmt.Println(input.Code, input.Text, input.Position)
	}
	// Output:
	// [1 5 11 13] 10
	// not_a_card Z 7
}

func ExampleSolver() {
	solver := make24.Solver{Timeout: 10 * time.Second}
	for _, cards := range [][]int{{1, 1, 2, 7}, {3, 3, 8, 8}} {
		puzzle := make24.Puzzle{Cards: cards, Target: 24, Rules: make24.Rules{Whole: true}}
		switch solution, err := solver.Solve(context.Background(), puzzle); {
		case err == nil:
			fmt.Println(cards, solution)
		case errors.Is(err, make24.ErrNoSolution):
			fmt.Println(cards, "cannot be done in whole numbers")
		default:
			fmt.Println(cards, err)
		}
	}
	// Output:
	// [1 1 2 7] (1 + 2) × (1 + 7)
	// [3 3 8 8] cannot be done in whole numbers
}

func ExampleRate() {
	for _, cards := range [][]int{{1, 1, 4, 6}, {3, 3, 8, 8}} {
		rating, _ := make24.Rate(context.Background(), make24.NewPuzzle(cards...))
		fmt.Println(cards, rating.Level)
	}
	// Output:
	// [1 1 4 6] easy
	// [3 3 8 8] hard
}

func ExampleDeal() {
	options := make24.NewDealOptions(3)
	options.Level, options.Seed = make24.Easy, 7
	hands, _ := make24.Deal(context.Background(), options)
	for _, hand := range hands {
		fmt.Println(hand.Puzzle)
	}
	// Output:
	// 1 6 7 10 = 24
	// 9 9 10 13 = 24
	// 2 6 9 11 = 24
}

func ExampleClosest() {
	round := make24.Puzzle{Cards: []int{75, 25, 50, 9, 6, 5}, Target: 587, Rules: make24.Rules{Whole: true, Subset: true}}
	solution, _ := make24.Closest(context.Background(), round)
	fmt.Println(solution.Value())
	// Output: 586
}

func ExampleSolution_Operations() {
	solution, _ := make24.Solve(context.Background(), make24.NewPuzzle(3, 3, 8, 8))
	for _, step := range solution.Operations() {
		fmt.Println(step.Op, step.Result.FloatString(2), step.Result.IsInt())
	}
	fmt.Println(solution.Rat().Num())
	// Output:
	// / 2.67 false
	// - 0.33 false
	// / 24.00 true
	// 24
}

func ExampleSolution_MarshalJSON() {
	solution, _ := make24.Solve(context.Background(), make24.NewPuzzle(1, 1, 2, 7))
	_ = json.NewEncoder(os.Stdout).Encode(solution)
	// Output: {"expression":"(1+2)*(1+7)","value":"24","steps":["1+2=3","1+7=8","3*8=24"]}
}
