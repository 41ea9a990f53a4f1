package worksheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

func (o Options) target() string { return locale.Number(strconv.Itoa(o.Deal.Target)) }

func (o Options) title() string { return cmp.Or(o.Title, o.Lang.Say(locale.SheetTitle, o.target())) }

// versionName is empty for a sheet that has no others.
func (o Options) versionName(version int) string {
	if o.Versions == 1 {
		return ""
	}
	return o.Lang.Say(locale.SheetVersion, version)
}

// rules tells the pupil everything that the key obeys.
func (o Options) rules() []string {
	rules, use := o.Deal.Rules, locale.SheetUseAll
	if rules.Subset {
		use = locale.SheetUseSome
	}
	signs := strings.Join(o.operators("+", "−", "×", "÷"), " ")
	sentences := []string{o.Lang.Say(locale.SheetTask, o.target(), signs), o.Lang.Say(use)}
	if rules.Whole {
		sentences = append(sentences, o.Lang.Say(locale.SheetWhole))
	}
	switch {
	case o.maxCard() < jack:
		sentences = append(sentences, o.Lang.Say(locale.SheetAce))
	case rules.Faces != 0:
		sentences = append(sentences, o.Lang.Say(locale.SheetFacesAlike, rules.Faces))
	default:
		sentences = append(sentences, o.Lang.Say(locale.SheetFaces))
	}
	if o.maxCard() > game.FullDeck {
		sentences = append(sentences, o.Lang.Say(locale.SheetHighCards, o.maxCard()))
	}
	return sentences
}

// operators keeps, of the signs for the four operations, those that the rules allow.
func (o Options) operators(signs ...string) (allowed []string) {
	ops, _ := read.Operators(o.Deal.Rules.Ops) // dealing has checked them
	for _, op := range expr.Operations {
		if ops.Has(op) {
			allowed = append(allowed, signs[op])
		}
	}
	return allowed
}

// command returns the command line that deals these sheets again.
func (o Options) command() string {
	deal := o.Deal
	words := []string{"make24 worksheet -o sheet.pdf"}
	add := func(needed bool, format string, args ...any) {
		if needed {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	ops := o.operators("+", "-", "*", "/")
	add(true, "--seed %d --count %d", deal.Seed, deal.Count)
	add(o.Versions > 1, "--versions %d", o.Versions)
	add(deal.Level != "", "--level %s", deal.Level)
	add(o.maxCard() != game.FullDeck, "--max-card %d", deal.MaxCard)
	add(deal.Target != make24.DefaultTarget, "--target %d", deal.Target)
	add(deal.Rules.Whole, "--whole")
	add(deal.Rules.Subset, "--subset")
	add(len(ops) < len(expr.Operations), "--ops %q", strings.Join(ops, ""))
	add(deal.Rules.Faces != 0, "--faces %d", deal.Rules.Faces)
	add(o.Paper != A4, "--paper %s", o.Paper)
	add(true, "--lang %s", o.Lang)
	return strings.Join(words, " ")
}
