// Package game holds the rules of play: dealing, merging, hints, the clock and scoring.
// It does no input or output, and is given its clock and its randomness.
package game

import (
	"slices"
	"strings"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/store/scores"
)

// Mode is a way to play.
type Mode string

// The modes.
const (
	Classic  Mode = scores.Classic // one hand against the clock
	Sprint   Mode = scores.Sprint  // as many hands as possible in SprintTime
	Practice Mode = "practice"     // no clock and no board
)

// The terms of a sprint.
const (
	SprintTime   = 3 * time.Minute
	SprintPasses = 3
)

// The highest rank in each deck.
const (
	FullDeck     = 13
	BeginnerDeck = 10
)

// AnyLevel is the level that deals hands of every difficulty.
const AnyLevel = "any"

// Modes lists the modes.
func Modes() []Mode { return []Mode{Classic, Sprint, Practice} }

// Levels lists the levels that a player can choose.
func Levels() []string {
	return []string{AnyLevel, string(make24.Easy), string(make24.Medium), string(make24.Hard)}
}

// Options are what a player chooses before a game.
type Options struct {
	Mode       Mode
	Level      string
	MaxCard    int  // FullDeck or BeginnerDeck
	Fractions  bool // deal hands that need a fraction too
	FacesTen   bool // J, Q and K count 10
	Unsolvable bool // deal hands with no solution too; only Practice does
	Whole      bool // answers may have no fraction or negative step; only races ask for this
}

// Valid reports whether each option has a value that exists.
func (o Options) Valid() bool {
	return slices.Contains(Modes(), o.Mode) && slices.Contains(Levels(), o.Level) && (o.MaxCard == FullDeck || o.MaxCard == BeginnerDeck)
}

func (o Options) rules() make24.Rules {
	rules := make24.Rules{Whole: o.Whole}
	if o.FacesTen {
		rules.Faces = 10
	}
	return rules
}

// The words of a board's rules. They are stored with every score, so they never change.
const (
	fullDeckKey     = "deck52"
	beginnerDeckKey = "deck40"
	fractionsKey    = "fractions"
	facesTenKey     = "faces10"
)

// Board returns the board for games with these options. Only games under the same rules share one.
func (o Options) Board() scores.Board {
	rules := []string{beginnerDeckKey}
	if o.MaxCard == FullDeck {
		rules[0] = fullDeckKey
		if o.FacesTen {
			rules = append(rules, facesTenKey)
		}
	}
	if o.Fractions {
		rules = append(rules, fractionsKey)
	}
	return scores.Board{Mode: string(o.Mode), Level: o.Level, Rules: strings.Join(rules, "+")}
}
