package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// handler answers one kind of request. Its reply is encoded as JSON, unless it is a json.RawMessage.
type handler func(a *App, ctx context.Context, caller *Caller, request []byte) (any, error)

// requests are those that Handle takes. The names under api/ are a released interface; the rest serve the pages alone,
// and change with them.
var requests = withAPI(map[string]handler{
	"setup":     taking((*App).setup),
	"hand":      taking((*App).readBoxes),
	"solve":     taking((*App).pageSolve),
	"qr":        taking((*App).pageQRCode),
	"trace":     taking((*App).pageTrace),
	"hanoi":     taking((*App).pageTower),
	"predict":   taking((*App).pagePredictions),
	"worksheet": taking((*App).pageWorksheet),
	"boards":    taking((*App).pageBoards),

	"round":         taking((*App).showRound),
	"round/start":   taking((*App).startRound),
	"round/move":    taking((*App).playMove),
	"round/preview": taking((*App).previewAnswer),
	"round/save":    taking((*App).saveScore),
	"round/leave":   taking((*App).leaveRound),

	"progress":        taking((*App).pageProgress),
	"progress/export": taking((*App).pageExport),
	"progress/import": taking((*App).pageImport),
	"player/choose":   taking((*App).pageChoosePlayer),
	"player/delete":   taking((*App).pageDeletePlayer),
	"mistakes":        taking((*App).pageMistakes),
	"lessons":         taking((*App).pageLessons),
	"lesson":          taking((*App).pageLesson),
	"set":             taking((*App).pageSet),

	"race/open":    taking((*App).openRoom),
	"race/join":    taking((*App).joinRoom),
	"race/recover": taking((*App).recoverRoom),
	"race/saved":   taking((*App).listRaces),
	"race/results": taking((*App).raceResults),

	"worksheet/set":      taking((*App).previewSet),
	"homework/hand-in":   taking((*App).handIn),
	"class/list":         taking((*App).listClasses),
	"class/roster":       taking((*App).previewRoster),
	"class/save":         taking((*App).saveClass),
	"class/delete":       taking((*App).deleteClass),
	"class/backup":       taking((*App).backUp),
	"class/restore":      taking((*App).restore),
	"class/book":         inBook((*App).showBook),
	"class/export":       inBook((*App).exportClass),
	"class/pupil":        inBook((*App).showPupil),
	"class/pupil/save":   inBook((*App).renamePupil),
	"class/pupil/delete": inBook((*App).deletePupil),
	"class/work":         inBook((*App).showWork),
	"class/work/delete":  inBook((*App).deleteWork),
	"class/homework":     inBook((*App).setHomework),
	"class/codes":        inBook((*App).pasteCodes),
	"class/place":        inBook((*App).placeScripts),
	"class/paper":        inBook((*App).addPaper),
	"class/ticks":        inBook((*App).tickPaper),
	"class/file":         inBook((*App).markFile),
})

// withAPI adds the requests under api/, except in the site, where nothing can make them and they would only be weight.
func withAPI(all map[string]handler) map[string]handler {
	if runtime.GOARCH != "wasm" {
		all["api/v1/solve"] = taking((*App).apiSolve)
		all["api/v1/check"] = taking((*App).apiCheck)
		all["api/v1/grade"] = taking((*App).apiGrade)
	}
	return all
}

// Requests lists the names of all the requests.
func Requests() []string { return slices.Sorted(maps.Keys(requests)) }

// Handles reports whether there is a request of this name.
func Handles(name string) bool { return requests[name] != nil }

// Handle answers the named request, which is one JSON object, with one line of JSON. If it fails, that is
// {"error": sentence, "code": code}, in the caller's language.
func (a *App) Handle(ctx context.Context, caller Caller, name string, request []byte) ([]byte, Code) {
	handle := requests[name]
	if handle == nil {
		return Failure(caller.Lang, refuse(Unknown, locale.NotFound)), Unknown
	}
	if IsForTeacher(name) && !caller.Teacher {
		return Failure(caller.Lang, ErrNotTeacher), Declined
	}
	if limit := max(MaxRequestSize(name), a.config.RequestSize); len(request) > limit {
		return Failure(caller.Lang, RequestTooLarge(limit)), TooLarge
	}
	reply, err := handle(a, ctx, &caller, request)
	if err != nil {
		return Failure(caller.Lang, err), CodeOf(err)
	}
	if encoded, ok := reply.(json.RawMessage); ok {
		return encoded, OK
	}
	return Encode(reply), OK
}

// Failure returns the reply to a request that failed.
func Failure(lang locale.Lang, err error) []byte {
	return Encode(struct {
		Error string `json:"error"`
		Code  Code   `json:"code"`
	}{lang.Explain(err), CodeOf(err)})
}

// Encode returns a reply as one line.
func Encode(reply any) []byte {
	encoded, _ := json.Marshal(reply) // replies hold only strings, numbers and lists of them
	return append(encoded, '\n')
}

// taking makes a handler of a method with a typed request.
func taking[Request, Reply any](method func(*App, context.Context, *Caller, Request) (Reply, error)) handler {
	return func(a *App, ctx context.Context, caller *Caller, body []byte) (any, error) {
		var request Request
		if err := Decode(body, &request); err != nil {
			return nil, err
		}
		return method(a, ctx, caller, request)
	}
}

// Decode reads a request, which must be one JSON object with no unknown field.
func Decode(body []byte, into any) error {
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
	if _, isExplained := errors.AsType[locale.Explainer](err); isExplained {
		return err
	}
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
