package search

import (
	"math/rand/v2"

	"github.com/make24/make24/internal/core/exact"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/modular"
)

// fingerprint is what an expression comes to when each card value is replaced by an unrelated
// remainder. Expressions that algebra turns into each other agree; coincidences such as 2 + 2
// and 2 × 2 do not. It stays a fraction because dividing remainders is slow.
type fingerprint struct{ num, den modular.Residue }

// SameSolution reports whether two expressions, neither of which divides by zero, are the same solution.
func SameSolution(a, b *expr.Node) bool { return formOf(a).fingerprint.equal(formOf(b).fingerprint) }

func formOf(n *expr.Node) form {
	switch n.Op {
	case expr.Leaf:
		card, _, _ := n.Value.Parts()
		return form{node: n, fingerprint: cardFingerprint(int(card))}
	case expr.Neg:
		return form{node: n, fingerprint: formOf(n.Left).fingerprint.times(modular.Prime - 1)}
	}
	return form{node: n, fingerprint: joinFingerprints(formOf(n.Left), n.Op, formOf(n.Right))}
}

func cardFingerprint(card int) fingerprint {
	if card == 0 {
		return fingerprint{0, 1} // x + 0 and x − 0 are the same
	}
	// The remainders must hide every relation between cards, such as one being twice another.
	var random rand.PCG
	random.Seed(uint64(card), 24)
	return fingerprint{modular.Residue(random.Uint64() % modular.Prime), 1}
}

func joinFingerprints(a form, op expr.Op, b form) fingerprint {
	x, y := a.fingerprint, b.fingerprint
	switch op {
	case expr.Add:
		return fingerprint{x.num.Mul(y.den).Add(y.num.Mul(x.den)), x.den.Mul(y.den)}
	case expr.Sub:
		return fingerprint{x.num.Mul(y.den).Sub(y.num.Mul(x.den)), x.den.Mul(y.den)}
	}
	// A factor worth ±1 leaves only its sign, so that it is the same wherever it is attached.
	switch signA, signB := a.unit(), b.unit(); {
	case signA != 0 && signB != 0:
		// Either could be the factor. Drop a 1 before a −1, and else choose whatever their order.
		if signA < signB || signA == signB && b.unitRank() < a.unitRank() {
			return y.times(signA)
		}
		return x.times(signB)
	case signA != 0:
		x = fingerprint{signA, 1}
	case signB != 0:
		y = fingerprint{signB, 1}
	}
	if op == expr.Div {
		y.num, y.den = y.den, y.num
	}
	return fingerprint{x.num.Mul(y.num), x.den.Mul(y.den)}
}

// unit returns the value of f if it is ±1, and otherwise 0.
func (f form) unit() modular.Residue {
	switch f.node.Value {
	case exact.Int(1):
		return 1
	case exact.Int(-1):
		return modular.Prime - 1
	}
	return 0
}

// unitRank orders forms that are all worth 1, or all worth −1, with the plain card first.
func (f form) unitRank() modular.Residue {
	if f.fingerprint.equal(cardFingerprint(f.node.Value.Sign())) {
		return 0
	}
	return f.fingerprint.key()
}

func (f fingerprint) times(r modular.Residue) fingerprint { return fingerprint{f.num.Mul(r), f.den} }

func (f fingerprint) isZero() bool { return f.num == 0 }

func (f fingerprint) equal(g fingerprint) bool { return f.num.Mul(g.den) == g.num.Mul(f.den) }

func (f fingerprint) key() modular.Residue { return f.num.Mul(f.den.Inverse()) }

// formSet holds one form for each fingerprint.
type formSet struct {
	forms []form
	index map[modular.Residue]int // nil while comparing with every form is cheaper than one key
}

const unindexedForms = 48

func (s *formSet) reset() { s.forms, s.index = s.forms[:0], nil }

// keepSimplest adds f, or puts it in the place of a costlier form of the same solution.
// The first settled forms are never replaced.
func (s *formSet) keepSimplest(f form, settled int) {
	switch i := s.place(f.fingerprint); {
	case i == len(s.forms):
		s.forms = append(s.forms, f)
	case i >= settled && f.cost < s.forms[i].cost:
		s.forms[i] = f
	}
}

// place returns the index of the form with this fingerprint, or reserves the next one for it.
func (s *formSet) place(f fingerprint) int {
	if s.index == nil && len(s.forms) < unindexedForms {
		for i := range s.forms {
			if s.forms[i].fingerprint.equal(f) {
				return i
			}
		}
		return len(s.forms)
	}
	s.buildIndex()
	key := f.key()
	i, known := s.index[key]
	if !known {
		i = len(s.forms)
		s.index[key] = i
	}
	return i
}

// note reports whether the fingerprint is new, and remembers it without keeping a form.
// After it, keepSimplest may not be called.
func (s *formSet) note(f fingerprint) bool {
	s.buildIndex()
	known := len(s.index)
	s.index[f.key()] = 0
	return len(s.index) > known
}

func (s *formSet) buildIndex() {
	if s.index == nil {
		s.index = map[modular.Residue]int{}
		for i, f := range s.forms {
			s.index[f.fingerprint.key()] = i
		}
	}
}
