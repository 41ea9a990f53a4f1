package app

import (
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/class"
)

// UsualRequestSize is the limit of a request, in bytes. It has room for the longest answer with every character escaped.
const UsualRequestSize = 64 << 10

// largeRequests are those that carry a file, each with its own limit in bytes.
var largeRequests = map[string]int{
	"progress/import": MaxImport + MaxImport/4, // with its quotes escaped
	// Base64 makes a file a third longer, and escapes can double a text.
	"class/restore": class.MaxBackup*4/3 + UsualRequestSize, "class/file": 16 << 20, "class/codes": 2 * class.MaxLog,
	"class/roster": 1 << 20, "class/save": 1 << 20, "class/ticks": 1 << 20,
}

// MaxRequestSize returns the size in bytes past which Handle refuses the named request, so that a transport can stop
// reading there.
func MaxRequestSize(name string) int { return max(UsualRequestSize, largeRequests[name]) }

// RequestTooLarge returns the error for a request past its limit.
func RequestTooLarge(limit int) error {
	if limit >= 1<<20 {
		return WithCode(TooLarge, locale.Errorf(locale.UploadTooLarge, limit>>20))
	}
	return WithCode(TooLarge, locale.Errorf(locale.BodyTooLarge, limit>>10))
}
