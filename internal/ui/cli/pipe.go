package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
)

const (
	maxPipeLine = 64 << 20
	// maxUnread is how many requests a program may send before it reads a reply, with no fear that each waits for the other.
	maxUnread = 4096
	// requestsPerSolver bounds memory, since a solver's tables grow with the hands that it meets.
	requestsPerSolver = 64
	// Each worker may hold a whole search in memory, and each place in the queue a whole line.
	maxPipeWorkers = 4
	pipeQueue      = 16
)

func (a *program) pipeCommand() *cobra.Command {
	cmd := a.command("pipe", locale.PipeHelp, "pipe < requests.txt")
	limits := a.addSolver(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return locale.Errorf(locale.PipeUsage)
		}
		replies := make(chan chan []byte, maxUnread)
		var readErr error
		go func() {
			defer close(replies)
			readErr = a.answerLines(os.Stdin, limits, replies) // it must not touch the output, which may be blocked
		}()
		flushed := time.Now()
		for reply := range replies {
			_, _ = a.out.Write(<-reply)
			// Among long searches, writing is also how a caller who has gone is noticed.
			if len(replies) > 0 && time.Since(flushed) < time.Second/10 {
				continue
			}
			if a.out.Flush() != nil {
				return nil // Main reports the failure to write
			}
			flushed = time.Now()
		}
		return readErr
	}
	return cmd
}

// answerLines answers the lines of the input on several cores. In their order, it sends the channel on which each reply will come.
func (a *program) answerLines(input io.Reader, limits *make24.Solver, replies chan<- chan []byte) error {
	jobs := make(chan func(*app.App), pipeQueue)
	defer close(jobs)
	for range min(runtime.GOMAXPROCS(0), maxPipeWorkers) {
		go func() {
			var handler *app.App
			count := 0
			for job := range jobs {
				if count%requestsPerSolver == 0 {
					handler = app.New(app.Config{Solver: &make24.Solver{Timeout: limits.Timeout, MaxMemory: limits.MaxMemory}, RequestSize: maxPipeLine})
				}
				job(handler)
				count++
			}
		}()
	}
	reader := bufio.NewReaderSize(input, 64<<10)
	for {
		line, isWhole, err := readLine(reader, maxPipeLine)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		reply := make(chan []byte, 1)
		jobs <- func(handler *app.App) { reply <- a.answerLine(handler, line, isWhole) }
		replies <- reply
	}
}

// answerLine answers the name of a request of the API and its JSON.
func (a *program) answerLine(handler *app.App, line []byte, isWhole bool) []byte {
	name, request, _ := bytes.Cut(line, []byte(" "))
	const longestName = 16
	switch endpoint := "api/v1/" + string(name[:min(len(name), longestName)]); {
	case !app.Handles(endpoint):
		return app.Failure(a.lang, app.WithCode(app.Unknown, locale.Errorf(locale.PipeUsage)))
	case isWhole:
		reply, _ := handler.Handle(context.Background(), *a.caller(), endpoint, request)
		return reply
	case endpoint == "api/v1/grade":
		// A model wrote it, so it is a wrong answer and not the caller's mistake.
		return app.Encode(app.Check{Reason: make24.Unreadable, Message: a.lang.Explain(app.RequestTooLarge(maxPipeLine))})
	}
	return app.Failure(a.lang, app.RequestTooLarge(maxPipeLine))
}

// readLine returns the next line, or the start of one that is past the limit.
func readLine(reader *bufio.Reader, limit int) (line []byte, isWhole bool, err error) {
	for size, goesOn := 0, true; goesOn; {
		var piece []byte
		piece, goesOn, err = reader.ReadLine()
		if errors.Is(err, io.EOF) && size > 0 {
			break
		}
		if err != nil {
			return nil, false, err
		}
		size += len(piece)
		isWhole = size <= limit
		if isWhole {
			line = append(line, piece...)
		}
	}
	return line, isWhole, nil
}
