package difficulty

import (
	"math"
	"slices"

	"github.com/make24/make24/internal/core/expr"
)

// The features, which index a Vector. A real step is one that is not trivial,
// and the size of x is ln(1 + |x|).
const (
	base = iota // 1 for every path

	differentCards // how many different values the cards have
	faceCards      // how many cards are above 10
	factorPairs    // how many pairs of different cards multiply to the target

	trivialSteps // how many steps need no arithmetic
	fractions    // how many steps give a fraction
	divisorSize  // the size of the smaller number in each real division
	doublings    // how many real steps are a + a
	resultSize   // the size of the first two results

	firstMakesFactor  // the first step gives a factor of the target
	firstSpendsFactor // how many factors of the target the first step uses up
	firstAddendSize   // the size of the smaller number, if the first step adds

	secondMultiplies // the second step is a real multiplication
	secondCarries    // the second step carries or borrows a ten
	secondHasTwin    // the second step can be made with either of two equal cards
	secondNudges     // the second step adds or subtracts 1

	lastNudges    // the last step adds or subtracts 1
	lastTrivial   // the target is there before the last step
	factorsInHand // how many factors of the closing multiplication show on the cards

	pairsSummed // two pairs are worked out apart, then added or subtracted
	pairsAlike  // two pairs are worked out apart by the same operation

	featureCount
)

// FeatureNames holds the identifier of each feature, for the program that writes weights.go.
var FeatureNames = [featureCount]string{
	base: "base", differentCards: "differentCards", faceCards: "faceCards", factorPairs: "factorPairs",
	trivialSteps: "trivialSteps", fractions: "fractions", divisorSize: "divisorSize",
	doublings: "doublings", resultSize: "resultSize",
	firstMakesFactor: "firstMakesFactor", firstSpendsFactor: "firstSpendsFactor",
	firstAddendSize:  "firstAddendSize",
	secondMultiplies: "secondMultiplies", secondCarries: "secondCarries",
	secondHasTwin: "secondHasTwin", secondNudges: "secondNudges",
	lastNudges: "lastNudges", lastTrivial: "lastTrivial", factorsInHand: "factorsInHand",
	pairsSummed: "pairsSummed", pairsAlike: "pairsAlike",
}

// hand is what the paths of one problem have in common.
type hand struct {
	cards    [4]float64 // magnitudes, like every number that the features look at
	target   float64
	features Vector
}

// describeHand needs the cards of p in order.
func describeHand(p Problem) hand {
	h := hand{target: math.Abs(float64(p.Target))}
	for i, card := range p.Cards {
		h.cards[i] = math.Abs(float64(card))
		h.features[faceCards] += count(h.cards[i] > 10)
	}
	different := slices.Compact(p.Cards[:])
	for i, a := range different {
		for _, b := range different[:i] {
			h.features[factorPairs] += count(p.Target != 0 && int64(a)*int64(b) == int64(p.Target))
		}
	}
	h.features[base], h.features[differentCards] = 1, float64(len(different))
	return h
}

func (h *hand) describePath(p *path) Vector {
	f := h.features
	first, second, last := perceive(&p[0]), perceive(&p[1]), perceive(&p[2])
	for _, s := range [...]*calculation{&first, &second, &last} {
		f[trivialSteps] += count(s.trivial)
		f[fractions] += count(s.fractional)
		f[doublings] += count(s.really(expr.Add) && s.a == s.b)
		if s.really(expr.Div) {
			f[divisorSize] += size(min(s.a, s.b))
		}
	}
	f[resultSize] = size(first.result) + size(second.result)

	if !first.trivial && first.result != h.target {
		f[firstMakesFactor] = count(h.isFactor(first.result))
		f[firstSpendsFactor] = count(h.isFactor(first.a)) + count(h.isFactor(first.b))
	}
	if first.really(expr.Add) {
		f[firstAddendSize] = size(min(first.a, first.b))
	}

	f[secondMultiplies] = count(second.really(expr.Mul))
	f[secondCarries] = count(second.carries())
	f[secondHasTwin] = count(p[1].hasTwin)
	f[secondNudges] = count(second.nudges())

	f[lastNudges] = count(last.nudges())
	f[lastTrivial] = count(last.trivial)
	f[factorsInHand] = h.factorsShown(&last, &second, &first)

	if p[1].left.isCard && p[1].right.isCard {
		f[pairsSummed] = count(last.really(expr.Add) || last.really(expr.Sub))
		f[pairsAlike] = count(first.op == second.op)
	}
	return f
}

// isFactor reports whether x divides the target and is neither 1 nor the target itself.
func (h *hand) isFactor(x float64) bool {
	return x > 1 && x < h.target && isInteger(x) && isInteger(h.target/x)
}

// factorsShown finds the last real step and, if it multiplies two factors of the target,
// counts those that some card shows.
func (h *hand) factorsShown(lastToFirst ...*calculation) float64 {
	for _, s := range lastToFirst {
		if s.trivial {
			continue
		}
		if s.op == expr.Mul && h.isFactor(s.a) && h.isFactor(s.b) {
			return count(slices.Contains(h.cards[:], s.a)) + count(slices.Contains(h.cards[:], s.b))
		}
		break
	}
	return 0
}

func size(x float64) float64 { return ln(1 + x) }

func isInteger(x float64) bool { return x == math.Trunc(x) }

func count(present bool) float64 {
	if present {
		return 1
	}
	return 0
}
