// Package paper deals the hands of a printed sheet, in matched versions. A Sheet is plain data, so that whatever
// draws it needs no solver and can be loaded only when a sheet is asked for.
package paper

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
)

// The bounds on a sheet.
const (
	DefaultCount = 10
	MaxCount     = 200 // hands in one version
	MaxVersions  = 60
	MaxTotal     = 2000 // hands in all the versions
	MaxTitle     = 60   // characters
)

// The sizes of paper.
const (
	A4     = "a4"
	Letter = "letter"
)

// Sizes lists the sizes of paper.
func Sizes() []string { return []string{A4, Letter} }

// Options describe a sheet. The same options give the same sheet.
type Options struct {
	Deck     deck.Options
	Seed     uint64
	Count    int    // from 1 to MaxCount
	Versions int    // from 1 to MaxVersions
	Title    string // empty means the usual one
	Paper    string
	Lang     locale.Lang
}

// Sheet is all that is printed.
type Sheet struct {
	Options
	Hands       [][]Problem // of each version
	SharesHands bool        // there were too few hands for each version to have its own
}

// PDF is a Sheet as drawn: every version, followed by the key.
type PDF struct {
	Bytes   []byte
	Pages   int
	KeyPage int // the first page of the key, from 1
}

// Deal chooses the hands and solves them.
func Deal(ctx context.Context, solver *make24.Solver, options Options) (Sheet, error) {
	options.Title = strings.TrimSpace(options.Title)
	if err := options.check(); err != nil {
		return Sheet{}, err
	}
	hands, shared, err := dealVersions(ctx, solver, options)
	return Sheet{options, hands, shared}, err
}

func (o Options) check() error {
	switch {
	case o.Count < 1 || o.Count > MaxCount:
		return locale.Errorf(locale.SheetBadCount, MaxCount, o.Count)
	case o.Versions < 1 || o.Versions > MaxVersions:
		return locale.Errorf(locale.SheetBadVersions, MaxVersions, o.Versions)
	case o.Versions*o.Count > MaxTotal:
		return locale.Errorf(locale.SheetTooLarge, locale.Grouped(MaxTotal))
	case !slices.Contains(Sizes(), o.Paper):
		return locale.Errorf(locale.SheetBadPaper, locale.Plain(o.Paper))
	case utf8.RuneCountInString(o.Title) > MaxTitle:
		return locale.Errorf(locale.SheetLongTitle, MaxTitle)
	case !utf8.ValidString(o.Title), strings.ContainsFunc(o.Title, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return locale.Errorf(locale.SheetTitleNotPlain)
	}
	return o.Deck.Check()
}
