package game

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/scores"
)

var solver make24.Solver

type clock struct{ now time.Time }

func (c *clock) pass(d time.Duration) { c.now = c.now.Add(d) }

func start(mode Mode) (*Game, *clock) {
	c := &clock{time.Unix(1e9, 0)}
	dealer := NewDealer(Options{Mode: mode, Level: AnyLevel, MaxCard: FullDeck}, &solver, rand.New(rand.NewPCG(1, 2)))
	g := New(dealer, func() time.Time { return c.now })
	c.pass(time.Hour) // looking at the backs of the cards is free
	g.Start()
	return g, c
}

// rig replaces the hand that was dealt.
func rig(g *Game, values ...int) {
	g.hand = Hand{Puzzle: make24.NewPuzzle(values...)}
	for i, value := range values {
		g.hand.Cards[i] = Card{value, '♠', value}
	}
	for solution, err := range solver.Solutions(context.Background(), g.hand.Puzzle) {
		if err != nil {
			panic(err)
		}
		g.hand.Solutions = append(g.hand.Solutions, solution)
	}
	g.table = NewTable(g.hand)
}

func TestEveryChoiceOfOptionsDealsWhatItPromises(t *testing.T) {
	for _, level := range Levels() {
		for bits := range 32 {
			options := Options{
				Mode: []Mode{Classic, Practice}[bits&1], Level: level, MaxCard: []int{FullDeck, BeginnerDeck}[bits>>1&1],
				Fractions: bits&4 != 0, FacesTen: bits&8 != 0, Whole: bits&16 != 0, Unsolvable: true,
			}
			dealer := NewDealer(options, &solver, rand.New(rand.NewPCG(3, 4)))
			unsolvable := 0
			for range recentHands + 10 {
				hand := dealer.Deal()
				for i, card := range hand.Cards {
					if card.Rank > options.MaxCard || options.FacesTen && card.Value > 10 || slices.Contains(hand.Cards[:i], card) {
						t.Fatalf("%+v deals %+v", options, hand.Cards)
					}
				}
				if len(hand.Solutions) == 0 {
					unsolvable++
					continue
				}
				rating, _ := solver.Rate(t.Context(), hand.Puzzle)
				needsFraction := strings.Contains(strings.Join(hand.Solutions[0].Steps(), ""), "/")
				if level != AnyLevel && string(rating.Level) != level || needsFraction && !options.Fractions {
					t.Fatalf("%+v deals %v, rated %+v", options, hand.Solutions, rating)
				}
			}
			if (unsolvable > 0) != (options.Mode == Practice) {
				t.Errorf("%+v deals %d unsolvable hands", options, unsolvable)
			}
		}
	}
}

func TestClassicRound(t *testing.T) {
	g, c := start(Classic)
	rig(g, 1, 2, 3, 4)
	c.pass(5 * time.Second)
	for _, wrong := range []string{"1+2+3+4", "no solution", strings.Repeat("(", 99)} {
		if feedback := g.Answer(wrong); feedback.Kind != Wrong || feedback.Say(locale.Chinese) == "" || g.Phase() != Playing {
			t.Errorf("%q gives %+v", wrong, feedback)
		}
	}
	g.Answer("4*(3+2+A)")
	c.pass(time.Minute)
	g.Hint() // too late to cost anything
	score, earned := g.Score()
	if !earned || score.Elapsed != 5*time.Second || score.Board != (scores.Board{Mode: "classic", Level: "any", Rules: "deck52"}) {
		t.Errorf("the score is %+v, %v", score, earned)
	}
	if others := g.OtherSolutions(); len(others) != 2 || strings.Contains(others[0].String()+others[1].String(), "1 + 2 + 3") {
		t.Errorf("the other solutions are %v", others)
	}
}

func TestHelpTakesARoundOffTheBoard(t *testing.T) {
	for name, help := range map[string]func(*Game){"hint": (*Game).Hint, "solver": (*Game).UseSolver, "reveal": (*Game).Reveal} {
		for _, mode := range []Mode{Classic, Sprint} {
			g, c := start(mode)
			help(g)
			g.Answer(g.Hand().Solutions[0].String())
			c.pass(SprintTime)
			if score, earned := g.Score(); earned || g.Phase() != Over {
				t.Errorf("%s with a %s scores %+v", mode, name, score)
			}
		}
	}
}

func TestHintsComeInThreeSteps(t *testing.T) {
	g, _ := start(Classic)
	rig(g, 3, 3, 8, 8)
	for i, want := range []string{"8 ÷ (1/3) = 24", "8 ÷ 3 = 8/3", "8 ÷ (3 − 8 ÷ 3) = 24", "8 ÷ (3 − 8 ÷ 3) = 24"} {
		g.Hint()
		if hints := g.Hints(locale.English); len(hints) != min(i+1, MaxHints) || !strings.HasSuffix(hints[len(hints)-1], want) {
			t.Errorf("hint %d: %q", i+1, hints)
		}
	}
}

func TestSprint(t *testing.T) {
	g, c := start(Sprint)
	for i := range SprintPasses + 1 {
		if kind := g.Pass().Kind; (kind == Passed) != (i < SprintPasses) {
			t.Errorf("pass %d: %s", i+1, kind)
		}
	}
	for range 5 {
		c.pass(50 * time.Second)
		g.Answer(g.Hand().Solutions[0].String())
	}
	if score, earned := g.Score(); !earned || score.Solved != 3 || score.Elapsed != SprintTime {
		t.Errorf("the score is %+v, %v", score, earned)
	}
}

func TestMergingAndUndo(t *testing.T) {
	for mode, afterBadMerge := range map[Mode]FeedbackKind{Practice: DeadEnd, Classic: Merged} {
		g, _ := start(mode)
		rig(g, 3, 3, 8, 8)
		got := []FeedbackKind{g.Merge(0, expr.Sub, 1).Kind, g.Merge(2, expr.Div, 1).Kind, g.Merge(0, expr.Add, 2).Kind, g.Merge(2, expr.Add, 2).Kind}
		g.Undo()
		g.Undo()
		got = append(got, g.Merge(2, expr.Div, 0).Kind, g.Merge(1, expr.Sub, 0).Kind, g.Merge(0, expr.Div, 3).Kind)
		g.Undo()
		got = append(got, g.Merge(3, expr.Div, 0).Kind)
		if want := []FeedbackKind{afterBadMerge, DividesByZero, "", "", Merged, Merged, Wrong, Right}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", mode, got, want)
		}
	}
}

func TestNoSolutionIsAnAnswerInPractice(t *testing.T) {
	g, _ := start(Practice)
	rig(g, 1, 1, 1, 1)
	if _, earned := g.Score(); g.Answer("无解").Kind != Right || earned {
		t.Error("the claim should be right, and earn no score")
	}
}

func TestPreview(t *testing.T) {
	g, _ := start(Classic)
	rig(g, 8, 3, 12, 8)
	for typed, want := range map[string]Preview{
		"":           {},
		"(":          {},
		"8/(3-":      {[4]bool{true, true}, "8/3"},
		"[(8-q)x8":   {[4]bool{true, false, true, true}, "−32"},
		"8+8+8":      {[4]bool{true, false, false, true}, "24"},
		"3/(8-8":     {Used: [4]bool{true, true, false, true}},
		"q-8=4, 4*3": {[4]bool{true, true, true}, "12"},
	} {
		if got := g.Hand().Preview(typed); got != want {
			t.Errorf("%q: got %+v, want %+v", typed, got, want)
		}
	}
}

func TestOnlyTheSameRulesShareABoard(t *testing.T) {
	boards := map[string]bool{}
	for bits := range 8 {
		options := Options{Mode: Classic, Level: AnyLevel, MaxCard: []int{FullDeck, BeginnerDeck}[bits&1], Fractions: bits&2 != 0, FacesTen: bits&4 != 0}
		boards[BoardName(locale.English, options.Board())] = true
	}
	if len(boards) != 6 { // the beginners' deck has no faces to count
		t.Errorf("the boards are %v", boards)
	}
}
