package search

// workPerForm is the cost of building and filing one expression, in the units of spend.
const workPerForm = 64

// formsOf returns the distinct ways in which the cards make the value at index in their table,
// each in its simplest form. Tables store no history, so it finds them by matching again.
func (s *searcher) formsOf(cards cardSet, index int) []form {
	t := s.makes(cards)
	if t.forms != nil && t.forms[index] != nil {
		return t.forms[index]
	}
	var found formSet
	if cards.size() == 1 {
		found.keepSimplest(cardForm(s.cards[cards.lowest()]))
	}
	for small, large := range s.splits(cards) {
		finished := s.matches(t.only(index), s.makes(small).all(), s.makes(large).all(), func(m match) bool {
			return s.eachForm(small, large, m, func(f form) bool {
				found.keepSimplest(f)
				return true
			})
		})
		if !finished {
			return nil
		}
	}
	bytes := bytesPerForm * len(found.forms)
	if t.forms == nil {
		t.forms = make([][]form, len(t.values))
		bytes += 24 * len(t.values)
	}
	t.forms[index] = found.forms
	s.charge(bytes)
	if cards.size() <= sharedLeaves {
		s.workspace.bytes += bytes
	}
	return found.forms
}

// eachForm visits the expressions behind a match between the tables of cards a and cards b.
func (s *searcher) eachForm(a, b cardSet, m match, visit func(form) bool) bool {
	bForms := s.formsOf(b, m.b)
	for _, aForm := range s.formsOf(a, m.a) {
		for _, bForm := range bForms {
			if !s.spend(workPerForm) || !visit(join(aForm, m.move, bForm, m.value)) {
				return false
			}
		}
	}
	return s.budget.ok()
}

// extendToTarget visits every way to turn f into the target with the cards above it.
// The value of f is at index in their table of needs.
func (s *searcher) extendToTarget(f form, above cardSet, index int, visit func(form) bool) bool {
	if above == 0 {
		return visit(f)
	}
	for next := range s.parts(above) {
		rest := above &^ next
		finished := s.matches(s.needs(rest).all(), s.needs(above).only(index), s.makes(next).all(), func(m match) bool {
			for _, other := range s.formsOf(next, m.b) {
				if !s.spend(workPerForm) || !s.extendToTarget(join(f, m.move, other, m.value), rest, m.goal, visit) {
					return false
				}
			}
			return true
		})
		if !finished {
			return false
		}
	}
	return true
}
