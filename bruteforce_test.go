package make24_test

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/make24/make24"
)

// bruteForce is the plain solver that the tuned one is held to. It shares no code with it.
// It visits every expression with the value it has on the cards and on stand-ins for them.
type bruteForce struct {
	puzzle make24.Puzzle
	visit  func(term) bool // told of every finished expression, whatever its value
}

type term struct {
	value   *big.Rat
	plain   *big.Rat   // on the stand-ins
	trimmed []*big.Rat // the same without factors worth 1, in each way that they can be left out
	text    string
	cards   int
}

var ratOperations = map[rune]func(z, x, y *big.Rat) *big.Rat{
	'+': (*big.Rat).Add, '-': (*big.Rat).Sub, '*': (*big.Rat).Mul, '/': (*big.Rat).Quo,
}

func standIn(card int) *big.Rat {
	if card == 0 {
		return new(big.Rat)
	}
	n := big.NewInt(int64(card))
	return new(big.Rat).SetInt(n.Exp(n.Add(n, big.NewInt(7_777_777_777)), big.NewInt(65537), big.NewInt(999_999_999_989)))
}

func eachSolution(p make24.Puzzle, visit func(term) bool) {
	target := big.NewRat(int64(p.Target), 1)
	eachExpression(p, func(t term) bool { return t.value.Cmp(target) != 0 || visit(t) })
}

func eachExpression(p make24.Puzzle, visit func(term) bool) {
	var hand []term
	for _, card := range p.Cards {
		hand = append(hand, term{big.NewRat(int64(card), 1), standIn(card), []*big.Rat{standIn(card)}, strconv.Itoa(card), 1})
	}
	bruteForce{p, visit}.search(hand)
}

func (b bruteForce) search(hand []term) bool {
	for _, t := range hand {
		if (len(hand) == 1 || b.puzzle.Rules.Subset) && !b.visit(t) {
			return false
		}
	}
	for i, x := range hand {
		for j, y := range hand {
			var rest []term
			for k, z := range hand {
				if k != i && k != j {
					rest = append(rest, z)
				}
			}
			for _, op := range "+-*/" {
				if i == j || i > j && (op == '+' || op == '*') {
					continue
				}
				if t, ok := b.combine(x, op, y); ok && !b.search(append(rest, t)) {
					return false
				}
			}
		}
	}
	return true
}

func (b bruteForce) combine(x term, op rune, y term) (term, bool) {
	rules := b.puzzle.Rules
	if rules.Ops != "" && !strings.ContainsRune(rules.Ops, op) || op == '/' && y.value.Sign() == 0 {
		return term{}, false
	}
	apply := ratOperations[op]
	value := apply(new(big.Rat), x.value, y.value)
	if rules.Whole && (!value.IsInt() || value.Sign() < 0) {
		return term{}, false
	}
	isUnit := func(t term) bool {
		return (op == '*' || op == '/') && t.value.IsInt() && t.value.Num().CmpAbs(big.NewInt(1)) == 0
	}
	joined := term{
		value: value, plain: apply(new(big.Rat), x.plain, y.plain),
		text: "(" + x.text + ")" + string(op) + "(" + y.text + ")", cards: x.cards + y.cards,
	}
	for _, a := range x.trimmed {
		for _, b := range y.trimmed {
			switch {
			case isUnit(x) && isUnit(y): // either may be the one that is merely attached
				joined.trimmed = append(joined.trimmed, new(big.Rat).Mul(a, y.value), new(big.Rat).Mul(b, x.value))
			case isUnit(x):
				joined.trimmed = append(joined.trimmed, apply(new(big.Rat), x.value, b))
			case isUnit(y):
				joined.trimmed = append(joined.trimmed, apply(new(big.Rat), a, y.value))
			default:
				joined.trimmed = append(joined.trimmed, apply(new(big.Rat), a, b))
			}
		}
	}
	return joined, true
}

func bruteSolvable(p make24.Puzzle) (solvable bool) {
	eachSolution(p, func(term) bool {
		solvable = true
		return false
	})
	return solvable
}
