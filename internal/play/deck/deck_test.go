package deck

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/technique"
)

var solver make24.Solver

func TestEveryChoiceOfOptionsDealsWhatItPromises(t *testing.T) {
	for _, level := range []string{AnyLevel, "easy", "medium", "hard"} {
		for bits := range 32 {
			options := Options{
				Cards: 4, Target: 24, Level: level, MaxCard: []int{Full, Beginner}[bits>>1&1],
				Fractions: bits&4 != 0, Faces: 10 * (bits >> 3 & 1), Whole: bits&16 != 0, Unsolvable: bits&1 != 0,
			}
			dealer, err := NewDealer(options, &solver, rand.New(rand.NewPCG(3, 4)))
			if err != nil {
				t.Fatal(err)
			}
			unsolvable := 0
			for range recentHands + 10 {
				hand := dealer.Deal()
				for i, card := range hand.Cards {
					if card.Rank > options.MaxCard || options.Faces != 0 && card.Value > 10 || slices.Contains(hand.Cards[:i], card) {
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
			if (unsolvable > 0) != options.Unsolvable {
				t.Errorf("%+v deals %d unsolvable hands", options, unsolvable)
			}
		}
	}
}

func TestEveryTechniqueAndSizeIsDealt(t *testing.T) {
	for _, code := range technique.Taught {
		for size := 4; size <= 5; size++ {
			options := Usual()
			options.Technique, options.Cards = string(code), size
			if code == technique.Fraction && size > 4 {
				continue // almost none needs one
			}
			dealer, err := NewDealer(options, &solver, rand.New(rand.NewPCG(1, 2)))
			if err != nil {
				t.Fatal(code, size, err)
			}
			if hand := dealer.Deal(); len(hand.Cards) != size || !slices.Contains(technique.OfHand(hand.Puzzle), code) {
				t.Errorf("%s deals %v", code, hand.Puzzle)
			}
		}
	}
}

func TestATinyDeckRepeatsItselfAndAnEmptyOneIsRefused(t *testing.T) {
	options := Usual()
	options.MaxCard, options.Target = 1, 4
	dealer, err := NewDealer(options, &solver, rand.New(rand.NewPCG(1, 2)))
	if err != nil || len(dealer.Deal().Solutions) == 0 || len(dealer.Deal().Solutions) == 0 {
		t.Errorf("four aces make 4, again and again: %v", err)
	}
	options.Target = 24
	if _, err := NewDealer(options, &solver, rand.New(rand.NewPCG(1, 2))); err == nil {
		t.Error("four aces cannot make 24")
	}
}

func TestEveryChoiceSurvivesJSON(t *testing.T) {
	for _, field := range Fields() {
		options := Usual()
		for range field.Choices {
			field.Step(&options, 1)
			var back Options
			encoded, _ := json.Marshal(options)
			if err := json.Unmarshal(encoded, &back); err != nil || back != options {
				t.Errorf("%s came back as %+v, %v", encoded, back, err)
			}
		}
	}
}

func TestRulesKeysStayAsTheyAreStored(t *testing.T) {
	for want, changes := range map[string]string{
		"deck52":                        `{"level":"hard"}`,
		"deck40+fractions":              `{"maxCard":10,"faces":10,"fractions":true}`,
		"deck52+faces10+fractions":      `{"faces":10,"fractions":true}`,
		"maxCard=9+ops=%2B-+target=-10": `{"maxCard":9,"target":"−10","ops":"+-"}`,
	} {
		var options Options
		if err := json.Unmarshal([]byte(changes), &options); err != nil || options.RulesKey() != want {
			t.Errorf("%s gives %s, %v; want %s", changes, options.RulesKey(), err, want)
		}
	}
	if got := DescribeRules(locale.English, "deck40+ops=%2B-+target=10+later=1"); !slices.Equal(got, []string{"40 cards (A to 10)", "+ −", "Target: 10", "later=1"}) {
		t.Errorf("got %q", got)
	}
}
