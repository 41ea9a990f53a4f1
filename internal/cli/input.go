package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/make24/make24/internal/locale"
)

// maxLine is the longest line of input, in bytes.
const maxLine = 8 << 20

// stdin returns standard input. Before it waits for more, it sends on the results so far,
// and Ctrl-C ends the wait.
func (a *app) stdin(ctx context.Context) io.Reader { return waitingReader{ctx, a.out} }

type waitingReader struct {
	ctx context.Context
	out *bufio.Writer
}

func (r waitingReader) Read(into []byte) (n int, err error) {
	if err := errors.Join(r.out.Flush(), r.ctx.Err()); err != nil {
		return 0, err
	}
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	go func() {
		n, err := os.Stdin.Read(into)
		done <- result{n, err}
	}()
	select {
	case read := <-done:
		return read.n, read.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}

// line is one line of input, or the reason why it could not be taken.
type line struct {
	number int
	text   string
	err    error
}

// lines yields the lines that are not blank. A failure to read comes last, as the second value.
func lines(input io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		// PowerShell writes UTF-16, and says so with a byte-order mark.
		reader := bufio.NewReaderSize(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), 64<<10)
		var text []byte
		for number := 1; ; number++ {
			text = text[:0]
			err := bufio.ErrBufferFull
			for errors.Is(err, bufio.ErrBufferFull) {
				var piece []byte
				if piece, err = reader.ReadSlice('\n'); len(text) <= maxLine {
					text = append(text, piece...)
				}
			}
			if err != nil && !errors.Is(err, io.EOF) {
				yield(line{}, err)
				return
			}
			next := line{number: number, text: string(bytes.TrimRight(text, " \t\r\n"))}
			if len(text) > maxLine {
				next.err = locale.Errorf(locale.LineTooLong, maxLine>>20)
			}
			if next.text != "" && !yield(next, nil) || err != nil {
				return
			}
		}
	}
}
