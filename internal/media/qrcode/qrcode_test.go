package qrcode

import (
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheLongestLocalAddressFitsASmallTerminalAndKeepsEveryModule(t *testing.T) {
	const address = "http://192.168.100.100:65535/"
	drawn, err := Encode(address)
	lines, squares := drawn.Compact(), drawn.Squares("o", "x")
	if err != nil || len(lines) != 15 {
		t.Fatalf("got %d lines, %v", len(lines), err)
	}
	code, _ := qr.Encode(address, qr.L)
	for y, line := range lines {
		cells := []rune(line)
		if len(cells) != 29 {
			t.Fatalf("line %d has %d cells", y, len(cells))
		}
		for x, cell := range cells {
			topLight, bottomLight := strings.ContainsRune("▀█", cell), strings.ContainsRune("▄█", cell)
			if topLight == code.Black(x-margin, 2*y-margin) || bottomLight == code.Black(x-margin, 2*y+1-margin) {
				t.Errorf("cell %d of line %d is %q", x, y, cell)
			}
			if topLight != (squares[2*y][x] == 'o') {
				t.Errorf("square %d of line %d is wrong", x, 2*y)
			}
		}
	}
}

func TestTooMuchTextIsAnError(t *testing.T) {
	if _, err := Encode(strings.Repeat("x", 5000)); err == nil {
		t.Error("got no error")
	}
}
