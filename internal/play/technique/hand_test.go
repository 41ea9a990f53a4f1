package technique

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/make24/make24"
)

func TestAHandHasTheTechniquesOfItsWays(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(2, 4)), map[Technique]bool{}
	for i := range 4000 {
		p := make24.Puzzle{Cards: make([]int, 2+random.IntN(3)), Target: []int{24, 24, random.IntN(40) - 10}[i%3]}
		if i%100 == 0 {
			p.Cards = make([]int, 5+i%1000/900)
		}
		p.Rules.Ops = []string{"", "", "", "+-", "-*/", "*/", "+/"}[random.IntN(7)]
		p.Rules.Whole, p.Rules.Subset = random.IntN(4) == 0, random.IntN(4) == 0
		least := -random.IntN(2) * 3
		if p.Rules.Whole {
			least, p.Target = 0, max(p.Target, 0)
		}
		for j := range p.Cards {
			p.Cards[j] = least + random.IntN(14)
			if i%50 == 1 {
				p.Cards[j] = 1 << (10 + random.IntN(10)) // on both sides of what fits
			}
		}
		got, want := OfHand(p), ofWays(p)
		if got == nil || !slices.Equal(got, want) {
			t.Fatalf("%v %+v has %v, want %v", p, p.Rules, got, want)
		}
		for _, technique := range got {
			seen[technique] = true
		}
	}
	if len(seen) != len(All) {
		t.Errorf("the hands had only %v", seen)
	}
}
