// Package jq runs a filter in the language of jq. It is apart from package rows so that the site does not carry it.
// A filter has no way to reach files or the environment.
package jq

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/locale"
)

// Program is a compiled filter.
type Program struct{ code *gojq.Code }

// Compile reads a filter.
func Compile(filter string) (*Program, error) {
	query, err := gojq.Parse(filter)
	if err != nil {
		return nil, locale.Errorf(locale.BadFilter, cause(err))
	}
	code, err := gojq.Compile(query)
	if err != nil {
		return nil, locale.Errorf(locale.BadFilter, cause(err))
	}
	return &Program{code}, nil
}

// Filter returns the program as package rows takes it. The end of the context ends it. A nil Program gives nil.
func (p *Program) Filter(ctx context.Context) rows.Filter {
	if p == nil {
		return nil
	}
	return func(document string) func() (string, error) {
		var input any
		decoder := json.NewDecoder(strings.NewReader(document))
		decoder.UseNumber() // so that a long id keeps its digits
		outputs := gojq.NewIter(errors.New("the JSON is nested too deeply"))
		if decoder.Decode(&input) == nil {
			outputs = p.code.RunWithContext(ctx, input)
		}
		return func() (string, error) {
			output, more := outputs.Next()
			if !more {
				return "", io.EOF
			}
			if err, failed := output.(error); failed {
				outputs = gojq.NewIter[any]()
				return "", errors.Join(ctx.Err(), locale.Errorf(locale.FilterFailed, cause(err)))
			}
			encoded, err := gojq.Marshal(output)
			return string(encoded), err
		}
	}
}

// cause is the library's own message, which may quote the user's data.
func cause(err error) string { return locale.Plain(fmt.Sprintf("%.200s", err)) }
