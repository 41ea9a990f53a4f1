package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes turns on a console's VT mode, without which it prints escape codes as text. It reports whether that worked.
func enableEscapes(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false
	}
	return windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
