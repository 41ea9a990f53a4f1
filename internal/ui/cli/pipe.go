package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"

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
)

func (a *program) pipeCommand() *cobra.Command {
	cmd := a.command("pipe", locale.PipeHelp, "pipe < requests.txt")
	limits := a.addSolver(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return locale.Errorf(locale.PipeUsage)
		}
		replies := make(chan []byte, maxUnread)
		var readErr error
		go func() {
			defer close(replies)
			readErr = a.answerLines(os.Stdin, limits, replies) // it must not touch the output, which may be blocked
		}()
		for reply := range replies {
			_, _ = a.out.Write(reply)
			if len(replies) == 0 && a.out.Flush() != nil {
				return nil // Main reports the failure to write
			}
		}
		return readErr
	}
	return cmd
}

// answerLines sends one reply for each line of the input, which is the name of a request of the API and its JSON.
func (a *program) answerLines(input io.Reader, limits *make24.Solver, replies chan<- []byte) error {
	reader := bufio.NewReaderSize(input, 64<<10)
	var handler *app.App
	for count := 0; ; count++ {
		line, isWhole, err := readLine(reader, maxPipeLine)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if count%requestsPerSolver == 0 {
			handler = app.New(app.Config{Solver: &make24.Solver{Timeout: limits.Timeout, MaxMemory: limits.MaxMemory}, RequestSize: maxPipeLine})
		}
		name, request, _ := bytes.Cut(line, []byte(" "))
		var reply []byte
		switch endpoint := "api/v1/" + string(name[:min(len(name), 16)]); {
		case !app.Handles(endpoint):
			reply = app.Failure(a.lang, app.WithCode(app.Unknown, locale.Errorf(locale.PipeUsage)))
		case isWhole:
			reply, _ = handler.Handle(context.Background(), *a.caller(), endpoint, request)
		case endpoint == "api/v1/grade":
			// A model wrote it, so it is a wrong answer and not the caller's mistake.
			reply = app.Encode(app.Check{Reason: make24.Unreadable, Message: a.lang.Explain(app.RequestTooLarge(maxPipeLine))})
		default:
			reply = app.Failure(a.lang, app.RequestTooLarge(maxPipeLine))
		}
		replies <- reply
	}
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
