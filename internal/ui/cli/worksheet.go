package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/worksheet"
	"github.com/make24/make24/internal/store/safefile"
)

const maxFontMiB = 64

func (a *app) worksheetCommand() *cobra.Command {
	cmd := a.command("worksheet", locale.WorksheetHelp,
		"worksheet -o sheet.pdf", `worksheet -o quiz.pdf --count 20 --level easy --whole --versions 2 --title "3B"`)
	cmd.Args = noArguments
	var output, font string
	options := worksheet.Options{Versions: 1, Paper: worksheet.A4, Lang: a.lang}
	cmd.Flags().VarP(storeText(&output), "output", "o", a.say(locale.FlagSheetOutput))
	a.addFlag(cmd, "title", locale.FlagSheetTitle, storeText(&options.Title))
	a.addChoice(cmd, &options.Paper, "paper", locale.FlagSheetPaper, worksheet.Papers()...)
	a.addInt(cmd, &options.Versions, "versions", locale.FlagSheetVersions, 1, worksheet.MaxVersions)
	cmd.Flags().Var(storeText(&font), "font", a.say(locale.FlagSheetFont))
	deal := a.addDealFlags(cmd, worksheet.DefaultCount, worksheet.MaxCount)
	cmd.RunE = func(*cobra.Command, []string) (err error) {
		switch {
		case output == "":
			return locale.Errorf(locale.SheetNeedsOutput)
		case output == "-" && isTerminal(os.Stdout):
			return locale.Errorf(locale.SheetNotToTerminal)
		case font != "":
			if options.Font, err = readFont(font); err != nil {
				return err
			}
		}
		options.Deal = deal()
		return a.writeWorksheet(output, options)
	}
	return cmd
}

func (a *app) writeWorksheet(path string, options worksheet.Options) error {
	ctx, stop := interruptible()
	defer stop()
	sheet, err := worksheet.Make(ctx, new(make24.Solver), options)
	if err != nil {
		return err
	}
	if sheet.SharesHands {
		a.warn(a.say(locale.SheetSharesHands))
	}
	if path == "-" {
		_, _ = a.out.Write(sheet.PDF)
		return nil
	}
	if err := safefile.Export(path, sheet.PDF); err != nil {
		return locale.Errorf(locale.SheetCannotSave, locale.Plain(path), locale.SystemCause(err))
	}
	a.warn(a.say(locale.SheetSaved, locale.Plain(path), sheet.Pages, sheet.KeyPage, options.Deal.Seed))
	return nil
}

func readFont(path string) ([]byte, error) {
	refuse := func(cause any) ([]byte, error) {
		return nil, locale.Errorf(locale.SheetCannotReadFont, locale.Plain(path), cause)
	}
	file, err := os.Open(path)
	if err != nil {
		return refuse(locale.SystemCause(err))
	}
	defer file.Close()
	font, err := io.ReadAll(io.LimitReader(file, maxFontMiB<<20+1))
	switch {
	case err != nil:
		return refuse(locale.SystemCause(err))
	case len(font) > maxFontMiB<<20:
		return refuse(locale.SheetFontTooLarge.With(maxFontMiB))
	}
	return font, nil
}
