package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// maxBody has room for the longest answer with every character escaped.
const maxBody = 64 << 10

// pageHeader marks a request from our pages, which find errors in the body. They get no error
// status, because a browser logs each one as a fault, and a player's typing slip is none.
const pageHeader = "Make24-Page"

// call is one request and its reply.
type call struct {
	w    http.ResponseWriter
	r    *http.Request
	lang locale.Lang
}

// handler replies to a call, or returns an error for locale's Explain. That is a 400 unless it is a refusal.
type handler func(*call) error

// refusal is an error with a status.
type refusal struct {
	error
	status int
}

func (r refusal) Unwrap() error { return r.error }

func refuse(status int, err error) error { return refusal{err, status} }

func (s *Server) handle(handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{w: w, r: r, lang: acceptedLanguage(r, s.config.Lang)}
		if err := handle(c); err != nil {
			c.fail(err)
		}
	})
}

// only is handle for one method. The router could check that too, but would not reply in JSON.
func (s *Server) only(method string, handle handler) http.Handler {
	return s.handle(func(c *call) error {
		if err := c.require(method); err != nil {
			return err
		}
		return handle(c)
	})
}

func (c *call) require(method string) error {
	if c.r.Method == method || c.r.Method == http.MethodHead && method == http.MethodGet {
		return nil
	}
	c.w.Header().Set("Allow", method)
	return refuse(http.StatusMethodNotAllowed, locale.Errorf(locale.WrongMethod, method))
}

// acceptedLanguage takes the first that we speak: browsers list theirs best first.
func acceptedLanguage(r *http.Request, otherwise locale.Lang) locale.Lang {
	for choice := range strings.SplitSeq(r.Header.Get("Accept-Language"), ",") {
		name, _, _ := strings.Cut(choice, ";")
		if lang, ok := locale.Parse(name); ok {
			return lang
		}
	}
	return otherwise
}

// read decodes the body, which must be one JSON object with no unknown field.
func (c *call) read(into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, locale.Errorf(locale.BodyTooLarge, maxBody>>10))
	}
	if err != nil {
		return refuse(http.StatusRequestTimeout, locale.Errorf(locale.BodyUnfinished, readTimeout.Seconds()))
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainJSON(err)
	}
	if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return locale.Errorf(locale.BodyNotAnObject)
	}
	return nil
}

func explainJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		switch wrong.Type.Kind() {
		case reflect.String:
			return locale.Errorf(locale.FieldWants, field, locale.WantsText)
		case reflect.Bool:
			return locale.Errorf(locale.FieldWants, field, locale.WantsBool)
		case reflect.Int:
			return locale.Errorf(locale.FieldWants, field, locale.WantsInteger)
		}
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok { // the error has no type of its own
		field, _ := strconv.Unquote(quoted)
		return locale.Errorf(locale.UnknownField, locale.Plain(field))
	}
	return locale.Errorf(locale.BodyNotAnObject)
}

func (c *call) reply(object any) error { return c.send(http.StatusOK, encode(object)) }

func (c *call) fail(err error) {
	status := http.StatusBadRequest
	if refused, ok := errors.AsType[refusal](err); ok {
		status = refused.status
	}
	if status == http.StatusServiceUnavailable {
		c.w.Header().Set("Retry-After", "2")
	}
	if c.r.Header.Get(pageHeader) != "" {
		status = http.StatusOK
	}
	_ = c.send(status, encode(map[string]string{"error": c.lang.Explain(err)}))
}

// send writes JSON. It returns nil, since a client that has gone can be told nothing more.
func (c *call) send(status int, body []byte) error {
	const worthCompressing = 4 << 10
	header := c.w.Header()
	header.Set("Content-Type", "application/json; charset=utf-8")
	header.Set("Cache-Control", "no-store")
	if len(body) > worthCompressing && c.takesGzip() {
		header.Set("Content-Encoding", "gzip")
		body = compress(body)
	}
	c.w.WriteHeader(status)
	_, _ = c.w.Write(body)
	return nil
}

func (c *call) takesGzip() bool {
	for coding := range strings.SplitSeq(c.r.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(coding) == "gzip" {
			return true
		}
	}
	return false
}

func encode(object any) []byte {
	body, _ := json.Marshal(object) // replies hold only strings, numbers and lists of them
	return append(body, '\n')
}
