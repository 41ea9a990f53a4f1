// Package qrcode draws QR codes for a terminal.
package qrcode

import (
	"strings"

	"rsc.io/qr"
)

// margin is the light border, in modules. The standard asks for four, but two scan well and save rows.
const margin = 2

// Lines draws text as a QR code in half blocks, two modules to a cell. An address of up to 32
// characters, which is any http://IPv4:port/, takes 29 columns and 15 rows.
//
// The blocks are the light modules, so the code is right where text is light on dark.
// Colour makes it right on any terminal that understands escape codes.
func Lines(text string, colour bool) ([]string, error) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil, err
	}
	var lines []string
	for y := -margin; y < code.Size+margin; y += 2 {
		line := row(code, y)
		if colour {
			line = "\x1b[38;5;231;48;5;16m" + line + "\x1b[0m" // white on black, which no palette redefines
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func row(code *qr.Code, y int) string {
	var line strings.Builder
	for x := -margin; x < code.Size+margin; x++ {
		switch top, bottom := code.Black(x, y), code.Black(x, y+1); {
		case top && bottom:
			line.WriteRune(' ')
		case top:
			line.WriteRune('▄')
		case bottom:
			line.WriteRune('▀')
		default:
			line.WriteRune('█')
		}
	}
	return line.String()
}
