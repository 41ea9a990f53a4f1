package app

import "github.com/make24/make24/internal/locale"

// UsualRequestSize is the limit of a request, in bytes. It has room for the longest answer with every character escaped.
const UsualRequestSize = 64 << 10

// largeRequests are those that carry a file, each with its own limit in bytes.
var largeRequests = map[string]int{
	"progress/import": MaxImport + MaxImport/4, // with its quotes escaped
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
