// Package worksheet makes printable sheets of hands, with an answer key, as PDF.
package worksheet

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
)

// The bounds on a worksheet.
const (
	DefaultCount = handsPerPage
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

// Papers lists the sizes of paper.
func Papers() []string { return []string{A4, Letter} }

// RandomSeed returns a seed that is short enough to copy by hand.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Options describe a worksheet. The same options give the same bytes.
type Options struct {
	Deal     make24.DealOptions // the first version's hands; Count is from 1 to MaxCount
	Versions int                // from 1 to MaxVersions
	Title    string             // empty means the usual one
	Paper    string
	Lang     locale.Lang
	Font     []byte // a TrueType file, if any; the built-in font supplies what it lacks
}

// Worksheet is every version, followed by the key.
type Worksheet struct {
	PDF         []byte
	Puzzles     []make24.Puzzle // all that the key solves
	Pages       int
	KeyPage     int  // the first page of the key, from 1
	SharesHands bool // there were too few hands for each version to have its own
}

// Make deals and draws a worksheet in memory. Its errors are for locale's Explain.
func Make(ctx context.Context, solver *make24.Solver, options Options) (Worksheet, error) {
	// A title from a Mac may spell é as two characters, which the PDF would draw apart.
	options.Title = norm.NFC.String(strings.TrimSpace(options.Title))
	if err := options.check(); err != nil {
		return Worksheet{}, err
	}
	versions, shared, err := dealVersions(ctx, solver, options.Deal, options.Versions)
	if err != nil {
		return Worksheet{}, err
	}
	sheet, err := draw(options, versions)
	sheet.SharesHands = shared
	for _, problem := range slices.Concat(versions...) {
		sheet.Puzzles = append(sheet.Puzzles, problem.puzzle)
	}
	return sheet, err
}

func (o Options) check() error {
	switch {
	case o.Deal.Count < 1 || o.Deal.Count > MaxCount:
		return locale.Errorf(locale.SheetBadCount, MaxCount, o.Deal.Count)
	case o.Versions < 1 || o.Versions > MaxVersions:
		return locale.Errorf(locale.SheetBadVersions, MaxVersions, o.Versions)
	case o.Versions*o.Deal.Count > MaxTotal:
		return locale.Errorf(locale.SheetTooLarge, locale.Grouped(MaxTotal))
	case !slices.Contains(Papers(), o.Paper):
		return locale.Errorf(locale.SheetBadPaper, locale.Plain(o.Paper))
	case utf8.RuneCountInString(o.Title) > MaxTitle:
		return locale.Errorf(locale.SheetLongTitle, MaxTitle)
	case !utf8.ValidString(o.Title), strings.ContainsFunc(o.Title, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return locale.Errorf(locale.SheetTitleNotPlain)
	}
	return nil
}

func draw(options Options, versions [][]problem) (sheet Worksheet, err error) {
	if options.Font != nil {
		// The PDF library trusts a font's tables, and panics on some damaged ones.
		defer func() {
			if recover() != nil {
				sheet, err = Worksheet{}, locale.Errorf(locale.SheetBadFont)
			}
		}()
	}
	pen, err := newPen(options.Paper, options.Font)
	if err != nil {
		return Worksheet{}, err
	}
	d := document{pen, options}
	for i, hands := range versions {
		d.drawVersion(i+1, hands)
	}
	sheet.KeyPage = pen.pages() + 1
	d.drawKey(versions)
	sheet.Pages = pen.pages()
	if sheet.PDF, err = pen.finish(); err != nil {
		return Worksheet{}, err
	}
	return sheet, nil
}
