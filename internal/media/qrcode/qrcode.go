// Package qrcode draws QR codes for a terminal.
package qrcode

import (
	"strings"

	"rsc.io/qr"
)

// margin is the light border, in modules. The standard asks for four, but two scan well and save rows.
const margin = 2

// A Code can be drawn in two ways. Neither draws anything but the code, so it needs no colour to be right where text
// is light on dark.
type Code struct{ modules *qr.Code }

// Encode fails only for a text that is too long.
func Encode(text string) (Code, error) {
	modules, err := qr.Encode(text, qr.L)
	return Code{modules}, err
}

// Compact draws two modules to a cell, the light ones as half blocks. An address of up to 32 characters, which is any
// http://IPv4:port/, takes 29 columns and 15 rows. It is askew on a terminal that draws blocks two cells wide.
func (c Code) Compact() []string {
	return c.draw(2, func(x, y int) string {
		switch top, bottom := c.modules.Black(x, y), c.modules.Black(x, y+1); {
		case top && bottom:
			return " "
		case top:
			return "▄"
		case bottom:
			return "▀"
		}
		return "█"
	})
}

// Squares draws each module as one of two texts, which should be two cells wide. It takes twice the rows of Compact.
func (c Code) Squares(light, dark string) []string {
	return c.draw(1, func(x, y int) string {
		if c.modules.Black(x, y) {
			return dark
		}
		return light
	})
}

func (c Code) draw(modulesPerRow int, cell func(x, y int) string) (lines []string) {
	for y := -margin; y < c.modules.Size+margin; y += modulesPerRow {
		var line strings.Builder
		for x := -margin; x < c.modules.Size+margin; x++ {
			line.WriteString(cell(x, y))
		}
		lines = append(lines, line.String())
	}
	return lines
}
