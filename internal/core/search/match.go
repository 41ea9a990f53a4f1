package search

import "github.com/make24/make24/internal/core/exact"

// span is the values of a table from one index up to another.
type span struct {
	*table
	from, to int
}

func (t *table) all() span { return span{t, 0, len(t.values)} }

func (t *table) only(index int) span { return span{t, index, index + 1} }

// weight orders spans by size. Only a whole table can be probed, so a part of one weighs least.
func (s span) weight() int {
	if s.to-s.from < len(s.values) {
		return 0
	}
	return len(s.values)
}

// match is a true equation: the move on value a of one table and value b of another gives the goal.
type match struct {
	move       move
	goal, a, b int
	value      exact.Number // of the goal
}

// matches visits every equation among the three spans, one of which must be a whole table.
// Like every visitor here it returns false as soon as visit does, or the budget runs out.
func (s *searcher) matches(goals, as, bs span, visit func(match) bool) bool {
	// The sieve treats the three alike, so pair up the two smallest and probe the largest.
	spans := [3]span{goals, as, bs}
	x, y, z := 0, 1, 2
	if spans[x].weight() > spans[y].weight() {
		x, y = y, x
	}
	if spans[y].weight() > spans[z].weight() {
		y, z = z, y
	}
	if spans[x].weight() > spans[y].weight() {
		x, y = y, x
	}
	return s.candidates(spans[x], spans[y], spans[z], func(i, j, k int) bool {
		var at [3]int
		at[x], at[y], at[z] = i, j, k
		likely := likelyMoves(goals.sieve.residues[at[0]], as.sieve.residues[at[1]], bs.sieve.residues[at[2]])
		for index, m := range moves {
			if !likely[index] || !s.rules.ops.Has(m.op) {
				continue
			}
			value, defined := m.apply(as.values[at[1]], bs.values[at[2]])
			if defined && value.Equal(goals.values[at[0]]) && !visit(match{m, at[0], at[1], at[2], value}) {
				return false
			}
		}
		return s.spend(workPerExactPair)
	})
}

// candidates visits every triple of indexes whose values might make an equation.
func (s *searcher) candidates(xs, ys, zs span, visit func(i, j, k int) bool) bool {
	if xs.from == xs.to || ys.from == ys.to || zs.from == zs.to {
		return s.budget.ok()
	}
	residues := ys.sieve.residues[:ys.to]
	for i := xs.from; i < xs.to; i++ {
		x := xs.sieve.residues[i].probe()
		for j := ys.from; ; j++ {
			if j += zs.sieve.filter.skip(x, residues[j:]); j == ys.to {
				break
			}
			if !zs.sieve.eachThird(x, residues[j], func(k int) bool { return visit(i, j, k) }) {
				return false
			}
		}
		if !s.spend(ys.to - ys.from) {
			return false
		}
	}
	return unsieved(xs, ys, zs, visit)
}

// unsieved visits the triples that the sieve cannot vouch for.
func unsieved(xs, ys, zs span, visit func(i, j, k int) bool) bool {
	// Two zeros do not determine a third value: 0 × z = 0 for every z.
	if xs.has(xs.zero) && ys.has(ys.zero) && !everyTriple(xs.only(xs.zero), ys.only(ys.zero), zs, visit) {
		return false
	}
	spans := [3]span{xs, ys, zs}
	for side, whole := range spans {
		for _, index := range whole.sieve.opaque {
			narrowed := spans
			narrowed[side] = whole.only(index)
			if whole.has(index) && !everyTriple(narrowed[0], narrowed[1], narrowed[2], visit) {
				return false
			}
		}
	}
	return true
}

func (s span) has(index int) bool { return s.from <= index && index < s.to }

func everyTriple(xs, ys, zs span, visit func(i, j, k int) bool) bool {
	for i := xs.from; i < xs.to; i++ {
		for j := ys.from; j < ys.to; j++ {
			for k := zs.from; k < zs.to; k++ {
				if !visit(i, j, k) {
					return false
				}
			}
		}
	}
	return true
}
