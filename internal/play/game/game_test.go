package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
	"github.com/make24/make24/internal/play/deck"
)

var solver make24.Solver

type clock struct{ now time.Time }

func (c *clock) pass(d time.Duration) { c.now = c.now.Add(d) }

func start(mode Mode) (*Game, *clock) {
	c := &clock{time.Unix(1e9, 0)}
	dealer, _ := deck.NewDealer(deck.Usual(), &solver, rand.New(rand.NewPCG(1, 2)))
	return Start(Config{Options: Options{mode, deck.Usual()}, Deal: dealer.Deal, Solver: &solver, Now: func() time.Time { return c.now }}), c
}

// rig replaces the hand that was dealt.
func rig(g *Game, values ...int) {
	var cards []deck.Card
	for _, value := range values {
		cards = append(cards, deck.Usual().Card(value, "♠"))
	}
	g.hand = deck.Usual().Hand(&solver, cards)
	g.table = NewTable(g.hand)
}

func do(g *Game, action Action) Feedback { return play(g, Move{Do: action}) }

func answer(g *Game, typed string) Feedback { return play(g, Move{Do: Answer, Text: typed}) }

func play(g *Game, move Move) Feedback {
	feedback, err := g.Play(move)
	if err != nil {
		panic(err)
	}
	return feedback
}

func TestClassicRound(t *testing.T) {
	g, c := start(Classic)
	rig(g, 1, 2, 3, 4)
	c.pass(5 * time.Second)
	for _, wrong := range []string{"1+2+3+4", "no solution", strings.Repeat("(", 99)} {
		if feedback := answer(g, wrong); feedback.Kind != Wrong || feedback.Say(locale.Chinese) == "" || g.Phase() != Playing {
			t.Errorf("%q gives %+v", wrong, feedback)
		}
	}
	answer(g, "4*(3+2+A)")
	c.pass(time.Minute)
	do(g, Hint) // too late to cost anything
	score, earned := g.Score()
	if !earned || score.Elapsed != 5*time.Second || score.Board != (board.Board{Mode: "classic", Level: "any", Rules: "deck52"}) {
		t.Errorf("the score is %+v, %v", score, earned)
	}
	if others := g.OtherSolutions(); len(others) != 2 || strings.Contains(others[0].String()+others[1].String(), "1 + 2 + 3") {
		t.Errorf("the other solutions are %v", others)
	}
}

func TestHelpTakesARoundOffTheBoard(t *testing.T) {
	for name, help := range map[string]func(*Game){"hint": func(g *Game) { do(g, Hint) }, "solver": (*Game).UseSolver, "reveal": func(g *Game) { do(g, Reveal) }} {
		for _, mode := range []Mode{Classic, Sprint} {
			g, c := start(mode)
			help(g)
			answer(g, g.Hand().Solutions[0].String())
			c.pass(Sprint.Rules().Limit)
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
		do(g, Hint)
		if hints := g.Hints(locale.English); len(hints) != min(i+1, MaxHints) || !strings.HasSuffix(hints[len(hints)-1], want) {
			t.Errorf("hint %d: %q", i+1, hints)
		}
	}
}

func TestSprint(t *testing.T) {
	g, c := start(Sprint)
	for i := range Sprint.Rules().Passes + 1 {
		if kind := do(g, Pass).Kind; (kind == Passed) != (i < Sprint.Rules().Passes) {
			t.Errorf("pass %d: %s", i+1, kind)
		}
	}
	for range 5 {
		c.pass(50 * time.Second)
		answer(g, g.Hand().Solutions[0].String())
	}
	if score, earned := g.Score(); !earned || score.Solved != 3 || score.Elapsed != Sprint.Rules().Limit {
		t.Errorf("the score is %+v, %v", score, earned)
	}
}

func TestMergingAndUndo(t *testing.T) {
	for mode, afterBadMerge := range map[Mode]FeedbackKind{Practice: DeadEnd, Classic: Merged} {
		g, _ := start(mode)
		rig(g, 3, 3, 8, 8)
		got := []FeedbackKind{play(g, MergeMove(0, expr.Sub, 1)).Kind, play(g, MergeMove(2, expr.Div, 1)).Kind, play(g, MergeMove(0, expr.Add, 2)).Kind, play(g, MergeMove(2, expr.Add, 2)).Kind}
		do(g, Undo)
		do(g, Undo)
		got = append(got, play(g, MergeMove(2, expr.Div, 0)).Kind, play(g, MergeMove(1, expr.Sub, 0)).Kind, play(g, MergeMove(0, expr.Div, 3)).Kind)
		do(g, Undo)
		got = append(got, play(g, MergeMove(3, expr.Div, 0)).Kind)
		if want := []FeedbackKind{afterBadMerge, DividesByZero, "", "", Merged, Merged, Wrong, Right}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", mode, got, want)
		}
	}
}

func TestNoSolutionIsAnAnswerInPractice(t *testing.T) {
	g, _ := start(Practice)
	rig(g, 1, 2, 3, 4)
	if feedback := do(g, NoSolution); feedback.Kind != Wrong || !strings.Contains(feedback.Say(locale.English), "solution") {
		t.Errorf("a false claim gives %+v", feedback)
	}
	rig(g, 1, 1, 1, 1)
	if _, earned := g.Score(); do(g, NoSolution).Kind != Right || earned {
		t.Error("the claim should be right, and earn no score")
	}
}

func TestPreview(t *testing.T) {
	g, _ := start(Classic)
	rig(g, 8, 3, 12, 8)
	for typed, want := range map[string]Preview{
		"":           {Used: make([]bool, 4)},
		"(":          {Used: make([]bool, 4)},
		"8/(3-":      {[]bool{true, true, false, false}, "8/3"},
		"[(8-q)x8":   {[]bool{true, false, true, true}, "−32"},
		"8+8+8":      {[]bool{true, false, false, true}, "24"},
		"3/(8-8":     {Used: []bool{true, true, false, true}},
		"q-8=4, 4*3": {[]bool{true, true, true, false}, "12"},
	} {
		if got := PreviewOf(g.Hand(), typed); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", typed, got, want)
		}
	}
}

func TestOnlyTheSameRulesShareABoard(t *testing.T) {
	boards := map[string]bool{}
	for bits := range 8 {
		options := Options{Mode: Classic, Deck: deck.Usual()}
		options.Deck.MaxCard, options.Deck.Fractions, options.Deck.Faces = []int{deck.Full, deck.Beginner}[bits&1], bits&2 != 0, 10*(bits>>2)
		boards[BoardName(locale.English, options.Board())] = true
	}
	if len(boards) != 6 { // the beginners' deck has no faces to count
		t.Errorf("the boards are %v", boards)
	}
}
