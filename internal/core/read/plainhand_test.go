package read

import (
	"slices"
	"testing"
)

func FuzzPlainHandAgreesWithTheFullReader(f *testing.F) {
	for _, typed := range []string{
		"3 3 8 8", "3 3 8 8 = 10", "0 12 = 0 ", "3388", "3388 = 24", "1 2 =", "1 2 = 1 000", "1 000 2", "1 2 = 3 = 4",
		"999999999 1", "1000000001 1", "1 2 3 4 5 6 7 8 9 10 11 12", "1 2 3 4 5 6 7 8 9 10 11 12 13", "= 24", "",
	} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		cards, target, isPlain := plainHand(typed, 24)
		if wantCards, wantTarget, err := anyHand(typed, 24, 0); isPlain && (err != nil || target != wantTarget || !slices.Equal(cards, wantCards)) {
			t.Errorf("%q is read as %v = %d, but in full as %v = %d, %v", typed, cards, target, wantCards, wantTarget, err)
		}
	})
}
