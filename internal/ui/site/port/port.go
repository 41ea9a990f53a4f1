// Package port is how Go in a Worker talks with its page: the other end is site/engine.js. Both of the site's
// modules use it, so it knows nothing of app.
package port

import (
	"encoding/json"

	"github.com/make24/make24/internal/locale"
)

// Kind says what a Message is for.
type Kind string

// What a page sends.
const (
	Request Kind = "request" // gets one Reply with its ID
	Connect Kind = "connect" // to a race; the Body is the greeting
	Say     Kind = "say"     // a command on a connection
	Cancel  Kind = "cancel"  // a request or a connection
	Resume  Kind = "resume"  // the Body of the latest Round; it comes first, if at all
	Done    Kind = "done"    // the Result of the Job with this ID
)

// What a Worker sends.
const (
	Reply   Kind = "reply"
	Hear    Kind = "hear"     // a message on a connection
	Round   Kind = "round"    // the round has changed, and the page is to keep it
	Job     Kind = "job"      // a Request that the page is to make of the tools module
	NotKept Kind = "not-kept" // storage has failed; the Name is that of the browser's exception
)

// Message goes either way.
type Message struct {
	Kind Kind
	ID   int
	Name string
	Lang string // those that the user prefers, best first, parted by commas
	Body []byte
}

// The jobs of the tools module.
const (
	DrawSheet   = "draw-sheet"
	ReadAnswers = "read-answers"
)

// Result is how a job ended.
type Result[T any] struct {
	Value   T      `json:"value"`
	English string `json:"en,omitempty"` // why it failed
	Chinese string `json:"zh,omitempty"`
}

// Err returns why the job failed, for locale's Explain, or nil.
func (r Result[T]) Err() error {
	if r.English == "" {
		return nil
	}
	return locale.Errorf(locale.Worded(r.English, r.Chinese))
}

// Tool makes a function take JSON, and return its Result as JSON.
func Tool[In, Out any](do func(In) (Out, error)) func([]byte) []byte {
	return func(body []byte) []byte {
		var in In
		var result Result[Out]
		err := json.Unmarshal(body, &in)
		if err == nil {
			result.Value, err = do(in)
		}
		if err != nil {
			result.English, result.Chinese = locale.English.Explain(err), locale.Chinese.Explain(err)
		}
		encoded, _ := json.Marshal(result) // it holds only strings, numbers and lists of them
		return encoded
	}
}
