package app

import (
	"context"
	"strconv"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/paper"
)

// Worksheet is a sheet that has been dealt and drawn.
type Worksheet struct {
	paper.Sheet
	paper.PDF
}

// Worksheet makes a sheet. It counts as using the solver, because the key has solutions.
func (a *App) Worksheet(ctx context.Context, caller *Caller, options paper.Options) (Worksheet, error) {
	in := a.lanes.large
	solver, err := a.consult(ctx, caller, make24.Puzzle{}, in)
	if err != nil {
		return Worksheet{}, err
	}
	defer in.leave()
	sheet, err := paper.Deal(ctx, solver, options)
	if err != nil {
		return Worksheet{}, err
	}
	for _, version := range sheet.Hands {
		for _, problem := range version {
			if err := a.decline(problem.Cards); err != nil {
				return Worksheet{}, err
			}
		}
	}
	pdf, err := a.config.DrawSheet(sheet)
	return Worksheet{sheet, pdf}, err
}

// Saved says what is in the file of this name.
func (w Worksheet) Saved(name string) string {
	return w.Lang.Say(locale.SheetSaved, locale.Plain(name), w.Pages, w.KeyPage, w.Seed)
}

// worksheetRequest has the flags of the worksheet command. Numbers come as they were typed.
type worksheetRequest struct {
	Deck     deck.Options `json:"deck"`
	Title    string       `json:"title"`
	Count    string       `json:"count"`
	Versions string       `json:"versions"`
	Seed     string       `json:"seed"`
	Paper    string       `json:"paper"`
}

// WorksheetView is a PDF for the page to save.
type WorksheetView struct {
	PDF     []byte `json:"pdf"`
	Name    string `json:"name"`
	Message string `json:"message"`
}

func (r worksheetRequest) options(lang locale.Lang) (paper.Options, error) {
	options := paper.Options{Deck: r.Deck.For(deck.ForPaper), Seed: deck.RandomSeed(), Title: r.Title, Paper: r.Paper, Lang: lang}
	for _, field := range []struct {
		typed string
		into  *int
	}{{r.Count, &options.Count}, {r.Versions, &options.Versions}} {
		number, err := read.Integer(field.typed)
		if err != nil {
			return options, err
		}
		*field.into = number
	}
	if typed := strings.TrimSpace(r.Seed); typed != "" {
		seed, err := strconv.ParseUint(typed, 10, 64)
		if err != nil {
			return options, locale.Errorf(locale.SheetBadSeed)
		}
		options.Seed = seed
	}
	return options, nil
}

func (a *App) pageWorksheet(ctx context.Context, caller *Caller, request worksheetRequest) (WorksheetView, error) {
	options, err := request.options(caller.Lang)
	if err != nil {
		return WorksheetView{}, err
	}
	sheet, err := a.Worksheet(ctx, caller, options)
	if err != nil {
		return WorksheetView{}, err
	}
	name := "make24-" + strconv.FormatUint(options.Seed, 10) + ".pdf"
	view := WorksheetView{PDF: sheet.Bytes, Name: name, Message: sheet.Saved(name)}
	if sheet.SharesHands {
		view.Message = caller.Lang.Sentences(view.Message, caller.Lang.Say(locale.SheetSharesHands))
	}
	return view, nil
}
