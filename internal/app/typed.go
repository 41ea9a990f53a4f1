package app

import "github.com/make24/make24/internal/locale"

// Enter plays a typed line, which may be a whole answer or go on from the merges made so far.
func (s *Session) Enter(deal, typed string) error {
	before := s.View(locale.English)
	if before.Round == nil {
		return errRoundGone
	}
	for _, move := range before.Table.MovesFor(typed) {
		if err := s.Play(deal, move); err != nil {
			return err
		}
		if after := s.View(locale.English); after.Round == nil || after.Table.Has(move.First) {
			break // a merge was refused, and the rest were to build on it
		}
	}
	return nil
}
