// Package grading judges a file of responses, on all cores and in bounded memory.
//
// [Run] is a pipeline. One goroutine reads the rows into chunks, each chunk is judged and printed to memory by a
// goroutine of its own, and the caller's goroutine writes the chunks out in the order of the file. The package opens
// no file and knows no terminal, so it also builds for the browser.
package grading

import (
	"context"
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/locale"
)

// Options say how to read, judge and print the rows.
type Options struct {
	Fields  rows.Options
	Target  int // of a row that gives none
	Rules   make24.Rules
	Marking make24.Marking
	Timeout time.Duration // of the search behind one claim of "no solution"; 0 for no limit
	Format  Format
	Lang    locale.Lang
}

// Output takes what [Run] has to say. Only the goroutine that called Run uses it.
type Output interface {
	// Write takes the printed verdicts. Like a bufio.Writer, it keeps its first error for Flush.
	io.Writer
	// Flush is called after each chunk, and its error ends the run.
	Flush() error
	// Note says which fields are used, in its place among the verdicts.
	Note(text string)
	// BadRow says why the row that starts on a line was not graded, in its place among the verdicts.
	BadRow(line int, message string)
	// Progress is called after each chunk, and ten times a second while one is awaited.
	Progress(rowsDone int, bytesRead int64)
}

// Run grades every row of the input. The summary is never nil: after an error it covers the rows that were written.
// The error is the context's, the output's, or one that ended the reading.
func Run(ctx context.Context, input io.Reader, output Output, options Options) (*Summary, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel() // which ends the reader if the output fails
	const maxChunksAtOnce = 8
	chunks := make(chan *chunk, min(runtime.GOMAXPROCS(0), maxChunksAtOnce))
	var readErr error
	go func() {
		defer close(chunks)
		readErr = readChunks(ctx, input, chunks, options)
	}()
	summary := newSummary(options.Fields.By)
	if err := writeChunks(ctx, chunks, output, summary); err != nil {
		return summary, err
	}
	return summary, readErr
}

// The size of a chunk. One with a very long row is judged before the next is read, to spare memory.
const (
	chunkRows  = 512
	chunkBytes = 1 << 20
)

// readChunks sends each chunk as soon as its judging has started. The channel's capacity bounds how many are in memory.
func readChunks(ctx context.Context, input io.Reader, chunks chan<- *chunk, options Options) error {
	reader := &rows.ContextReader{Context: ctx, Reader: input}
	next, size := &chunk{isFirst: true}, 0
	send := func() error {
		if len(next.rows) == 0 {
			return nil
		}
		full, isLong := next, size > chunkBytes
		next, size = newChunk(), 0
		judged := make(chan struct{}) // a copy, since the chunk may be recycled while this waits
		full.bytesRead, full.judged = reader.BytesRead(), judged
		select {
		case chunks <- full:
		case <-ctx.Done():
			return ctx.Err()
		}
		go full.judge(ctx, options)
		if isLong {
			<-judged
		}
		return nil
	}
	// Sending what there is before each wait lets a pipe have its verdicts as its rows arrive.
	reader.BeforeWait = send
	options.Fields.NeedResponse, options.Fields.Lang = true, options.Lang
	for row, err := range rows.Read(reader, options.Fields) {
		if err != nil {
			_ = send() // the rows so far are sound, and err is the one to report
			return err
		}
		next.rows = append(next.rows, row)
		size += row.Size()
		if len(next.rows) < chunkRows && size <= chunkBytes {
			continue
		}
		err = send()
		if err != nil {
			return err
		}
	}
	return send()
}

func writeChunks(ctx context.Context, chunks <-chan *chunk, output Output, summary *Summary) error {
	ticker := time.NewTicker(time.Second / 10)
	defer ticker.Stop()
	var bytesRead int64
	for c := range chunks {
		for judged := false; !judged; {
			select {
			case <-c.judged:
				judged = true
			case <-ticker.C:
				output.Progress(summary.rows(), bytesRead)
			}
		}
		if ctx.Err() != nil {
			break // its searches were cut short, so its verdicts are not to be trusted
		}
		c.writeTo(output)
		err := summary.add(c)
		bytesRead = c.bytesRead
		c.recycle()
		err = errors.Join(err, output.Flush())
		if err != nil {
			return err
		}
		output.Progress(summary.rows(), bytesRead)
	}
	return ctx.Err()
}
