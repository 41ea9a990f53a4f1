package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/core/fault"
	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

// fileFlags are the flags of the commands that read files.
type fileFlags struct {
	cmd    *cobra.Command
	file   string
	fields rows.Options
	csv    bool
}

func (f *fileFlags) addFile(a *app, cmd *cobra.Command) {
	// Unlike other flags, it leaves the shell to complete the names of files.
	cmd.Flags().Var(flagFunc(func(value string) error {
		if f.file = value; value == "" {
			return locale.Errorf(locale.WantFile)
		}
		return nil
	}), "file", a.say(locale.FlagFile))
}

func (f *fileFlags) addFields(a *app, cmd *cobra.Command) {
	f.cmd, f.fields.Lang = cmd, a.lang
	a.addFlag(cmd, "cards-field", locale.FlagCardsField, func(value string) error {
		names := strings.Split(strings.ReplaceAll(value, "，", ","), ",")
		f.fields.Cards = make([]string, len(names))
		for i, name := range names {
			if err := fieldName(&f.fields.Cards[i])(name); err != nil {
				return err
			}
		}
		return nil
	})
	a.addFlag(cmd, "target-field", locale.FlagTargetField, fieldName(&f.fields.Target))
	if f.fields.NeedResponse {
		a.addFlag(cmd, "response-field", locale.FlagResponseField, fieldName(&f.fields.Response))
	}
	a.addBool(cmd, &f.csv, "csv", locale.FlagCSV)
}

func fieldName(into *string) flagFunc {
	return func(value string) error {
		if *into = strings.TrimSpace(value); *into == "" {
			return locale.Errorf(locale.WantField)
		}
		return nil
	}
}

// parseRow reads the puzzle of a row, whose own target outranks the flag.
func (f *ruleFlags) parseRow(row rows.Row) (make24.Puzzle, error) {
	if row.Err != nil {
		return make24.Puzzle{}, row.Err
	}
	own := *f
	if row.Target != "" {
		var err *fault.Error
		if own.target, err = read.Integer(row.Target); err != nil {
			if err.Code == fault.NotAnInteger {
				err.Code = fault.BadTarget
			}
			return make24.Puzzle{}, err
		}
	}
	return own.parse(row.Hand)
}

// openInput opens the named file, or standard input for "-".
func openInput(name string) (*os.File, error) {
	if name == "-" {
		return os.Stdin, nil
	}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, locale.Errorf(locale.NoSuchFile, locale.Plain(name))
	case err == nil && info.IsDir():
		return nil, locale.Errorf(locale.FileIsFolder, locale.Plain(name))
	case slices.Contains([]string{".xlsx", ".xlsm", ".ods"}, strings.ToLower(filepath.Ext(name))):
		return nil, locale.Errorf(locale.SaveAsCSV)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, locale.Errorf(locale.CannotOpenFile, locale.Plain(name), errors.Unwrap(err))
	}
	return file, nil
}

// stdin returns standard input. Before it waits for more, it sends on the results so far.
func (a *app) stdin(ctx context.Context) io.Reader { return waitingReader{ctx, os.Stdin, a.out.Flush} }

// waitingReader reads a file that may keep it waiting. Ctrl-C ends the wait.
type waitingReader struct {
	ctx        context.Context
	file       *os.File
	beforeWait func() error
}

func (r waitingReader) Read(into []byte) (n int, err error) {
	if err := errors.Join(r.beforeWait(), r.ctx.Err()); err != nil {
		return 0, err
	}
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	go func() {
		n, err := r.file.Read(into)
		done <- result{n, err}
	}()
	select {
	case read := <-done:
		return read.n, read.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
