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

	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/locale"
)

// fileFlags are the flags of the commands that read files.
type fileFlags struct {
	cmd    *cobra.Command
	file   string
	fields rows.Options
	csv    bool
}

func (f *fileFlags) addFile(a *program, cmd *cobra.Command) {
	// Unlike other flags, it leaves the shell to complete the names of files.
	cmd.Flags().Var(fileName(&f.file), "file", a.say(locale.FlagFile))
}

func (f *fileFlags) addFields(a *program, cmd *cobra.Command) {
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
	a.addOutput(cmd)
}

func fieldName(into *string) flagFunc {
	return func(value string) error {
		if *into = strings.TrimSpace(value); *into == "" {
			return locale.Errorf(locale.WantField)
		}
		return nil
	}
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
func (a *program) stdin(ctx context.Context) io.Reader {
	return &rows.ContextReader{Context: ctx, Reader: os.Stdin, BeforeWait: a.out.Flush}
}
