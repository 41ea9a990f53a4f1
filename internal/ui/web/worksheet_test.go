package web

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/media/worksheet"
	"github.com/make24/make24/internal/testkit/browsertest"
)

const usualWorksheet = `{"title":"Class 3B","count":"4","versions":"2","target":"24","seed":"7","level":"easy","paper":"letter","maxCard":10,"whole":true}`

func TestTheFormGivesTheSameWorksheetAsTheCommand(t *testing.T) {
	want, err := worksheet.Make(t.Context(), new(make24.Solver), worksheet.Options{
		Deal:  make24.DealOptions{Count: 4, Level: make24.Easy, MaxCard: 10, Seed: 7, Target: 24, Rules: make24.Rules{Whole: true}},
		Title: "Class 3B", Versions: 2, Paper: worksheet.Letter, Lang: locale.English,
	})
	got := decode[worksheetView](t, newSite(t, Config{}).visitor().send("app/worksheet", usualWorksheet))
	if err != nil || !bytes.Equal(got.PDF, want.PDF) || got.Name != "make24-7.pdf" {
		t.Errorf("got %s of %d bytes, want %d bytes, %v", got.Name, len(got.PDF), len(want.PDF), err)
	}
}

func TestWorksheetsThatAreRefused(t *testing.T) {
	teacher := newSite(t, Config{}).visitor()
	for change, message := range map[[2]string]string{
		{`"4"`, `"4000"`}: "from 1 to 200", {`"4"`, `"few"`}: "not a whole number", {`"7"`, `"-7"`}: "The seed must",
		{"easy", "odd"}: "no level", {"letter", "a3"}: "no paper", {"3B", "🙂"}: "font lacks",
	} {
		teacher.send("app/worksheet", strings.Replace(usualWorksheet, change[0], change[1], 1)).expect(t, http.StatusBadRequest, message)
	}
	newSite(t, Config{NoSolver: true}).visitor().send("app/worksheet", usualWorksheet).expect(t, http.StatusForbidden, "")
}

func TestDownloadingAWorksheetInABrowser(t *testing.T) {
	browser := browsertest.Start(t)
	for _, device := range []browsertest.Device{{Width: 360, Height: 740, Lang: "zh-CN"}, desktop} {
		j := setOut(t, browser, device)
		j.goTo("worksheet")
		j.Type("[name=count]", "999")
		j.press("sheetDownload")
		j.See(".problem", "200")
		// The file is caught on its way to the disk.
		j.Until(`URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), "#/worksheet"), HTMLAnchorElement.prototype.click = () => {}`)
		j.Type("[name=count]", "3")
		j.press("sheetDownload")
		j.See("[role=status]", ".pdf")
		j.Until(`window.saved?.startsWith("%%PDF-")`)
		j.Audit()
	}
}
