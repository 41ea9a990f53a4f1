//go:build !linux && !darwin && !windows

package sound

import (
	"context"
	"errors"
	"io"
)

func stream(context.Context, io.Reader, func()) error { return errors.ErrUnsupported }
