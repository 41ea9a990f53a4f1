package cli

import (
	"os"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/make24/make24/internal/media/qrcode"
)

// printQRCode draws a link in coloured spaces, which are as wide on one terminal as on another. Half blocks take half
// the rows, so a small window gets those, except in East Asia, where they may be two cells wide.
func (a *program) printQRCode(link string) {
	code, err := qrcode.Encode(link)
	if err != nil {
		return // the link has been printed, and must do
	}
	// These two are black and white in every palette.
	const onWhite, onBlack, inWhite, reset = "\x1b[48;5;231m", "\x1b[48;5;16m", "\x1b[38;5;231m", "\x1b[0m"
	lines, before, after := code.Compact(), "", ""
	if takesEscapes(os.Stdout) {
		before, after = inWhite+onBlack, reset
		squares := code.Squares(onWhite+"  ", onBlack+"  ")
		columns, rows, _ := term.GetSize(int(os.Stdout.Fd())) // failing, it has no room
		if columns >= 2*len(squares) && (rows > len(squares) || runewidth.IsEastAsian()) {
			lines = squares
		}
	}
	for _, line := range lines {
		a.println(before + line + after)
	}
	_ = a.out.Flush() // Main reports a failure
}
