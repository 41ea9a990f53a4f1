package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/report"
)

// answerFunc answers one puzzle and returns its exit code. An error means that the puzzle was not fit to answer.
type answerFunc func(context.Context, make24.Puzzle) (int, error)

// answerHands answers the hand in args or, if there is none, every hand on standard input.
func (a *app) answerHands(args []string, flags *ruleFlags, answer answerFunc) error {
	answerText := func(ctx context.Context, hand string) (int, error) {
		defer a.progress.restart()
		puzzle, err := flags.parse(hand)
		if err != nil {
			return exitError, err
		}
		return answer(ctx, puzzle)
	}
	if len(args) == 0 && isTerminal(os.Stdin) {
		return a.prompt(answerText)
	}
	ctx, stop := interruptible()
	defer stop()
	if len(args) > 0 {
		var err error
		a.exit, err = answerText(ctx, joinWords(args))
		return err
	}
	for line, err := range lines(a.stdin(ctx)) {
		if err != nil {
			return err
		}
		code, err := exitError, line.err
		if err == nil {
			code, err = answerText(ctx, line.text)
		}
		if err != nil {
			a.reportBadLine(line.number, err)
		}
		if a.noteInBatch(code); code == exitInterrupted {
			break
		}
	}
	return nil
}

func (a *app) reportBadLine(number int, err error) {
	message := a.lang.Explain(err)
	if a.json {
		a.printJSON(report.NewInvalid(number, message))
	}
	a.warn("make24: " + a.say(locale.OnLine, number, message))
}

// noteInBatch folds the code of one line into the batch's: bad input outranks undecided, and "no" is an answer.
func (a *app) noteInBatch(code int) {
	if code == exitInterrupted || code != exitNo && code != exitOK && a.exit != exitError {
		a.exit = code
	}
}

// prompt asks for hand after hand. Ctrl-C during a search stops only that search.
func (a *app) prompt(answer func(context.Context, string) (int, error)) error {
	a.warn(a.say(locale.PromptIntro))
	typed := bufio.NewScanner(os.Stdin)
	for {
		if err := a.out.Flush(); err != nil {
			return err
		}
		fmt.Fprint(os.Stderr, a.say(locale.Prompt))
		if !typed.Scan() {
			a.warn("")
			return typed.Err()
		}
		switch strings.ToLower(strings.TrimSpace(typed.Text())) {
		case "":
		case "0", "q", "０", "ｑ", "quit", "exit", "退出":
			return nil
		default:
			ctx, stop := interruptible()
			if _, err := answer(ctx, typed.Text()); err != nil {
				a.warn(a.lang.Explain(err))
			}
			stop()
		}
	}
}
