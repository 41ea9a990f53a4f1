package web

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/worksheet"
	"github.com/make24/make24/internal/play/game"
)

// worksheetForm has the flags of the worksheet command. Numbers come as they were typed.
type worksheetForm struct {
	Title    string `json:"title"`
	Count    string `json:"count"`
	Versions string `json:"versions"`
	Target   string `json:"target"`
	Seed     string `json:"seed"`
	Level    string `json:"level"`
	Paper    string `json:"paper"`
	Ops      string `json:"ops"`
	MaxCard  int    `json:"maxCard"`
	Whole    bool   `json:"whole"`
	Subset   bool   `json:"subset"`
	FacesTen bool   `json:"facesTen"`
}

type worksheetView struct {
	PDF     []byte `json:"pdf"`
	Name    string `json:"name"`
	Message string `json:"message"`
}

func (f worksheetForm) options(lang locale.Lang) (worksheet.Options, error) {
	options := worksheet.Options{Title: f.Title, Paper: f.Paper, Lang: lang}
	options.Deal = make24.DealOptions{MaxCard: f.MaxCard, Seed: worksheet.RandomSeed(), Rules: make24.Rules{Whole: f.Whole, Subset: f.Subset, Ops: f.Ops}}
	if f.Level != game.AnyLevel {
		options.Deal.Level = make24.Level(f.Level)
	}
	if f.FacesTen {
		options.Deal.Rules.Faces = 10
	}
	for _, field := range []struct {
		typed string
		into  *int
	}{{f.Count, &options.Deal.Count}, {f.Versions, &options.Versions}, {f.Target, &options.Deal.Target}} {
		number, err := read.Integer(field.typed)
		if err != nil {
			return options, err
		}
		*field.into = number
	}
	if seed := strings.TrimSpace(f.Seed); seed != "" {
		var err error
		if options.Deal.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
			return options, locale.Errorf(locale.SheetBadSeed)
		}
	}
	return options, nil
}

// pageWorksheet counts as using the solver, because the key has solutions.
func (s *Server) pageWorksheet(c *call) error {
	var form worksheetForm
	if err := c.read(&form); err != nil {
		return err
	}
	options, err := form.options(c.lang)
	if err != nil {
		return err
	}
	var sheet worksheet.Worksheet
	if refused := s.search(c, make24.Puzzle{}, s.searches.large, func(solver *make24.Solver) {
		sheet, err = worksheet.Make(c.r.Context(), solver, options)
	}); refused != nil {
		return refused
	}
	if err != nil {
		return err
	}
	for _, p := range sheet.Puzzles {
		if err := s.decline(p); err != nil {
			return refuse(http.StatusForbidden, err)
		}
	}
	view := worksheetView{PDF: sheet.PDF, Name: "make24-" + strconv.FormatUint(options.Deal.Seed, 10) + ".pdf"}
	if view.Message = c.lang.Say(locale.SheetSaved, view.Name, sheet.Pages, sheet.KeyPage, options.Deal.Seed); sheet.SharesHands {
		view.Message = c.lang.Sentences(view.Message, c.lang.Say(locale.SheetSharesHands))
	}
	return c.reply(view)
}
