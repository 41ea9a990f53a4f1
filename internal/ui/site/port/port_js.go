package port

import "syscall/js"

// Listen hands over each of the page's messages, in order and on the caller's goroutine. It never returns.
func Listen(receive func(Message)) {
	next := js.Global().Get("nextMessage") // site/worker.js keeps the queue
	inbox := make(chan js.Value, 1)
	deliver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		inbox <- args[0]
		return nil
	})
	for {
		next.Invoke().Call("then", deliver)
		m := <-inbox
		body := make([]byte, m.Get("body").Length())
		js.CopyBytesToGo(body, m.Get("body"))
		receive(Message{Kind(m.Get("kind").String()), m.Get("id").Int(), m.Get("name").String(), m.Get("lang").String(), body})
	}
}

// Post sends the page a message.
func Post(m Message) {
	body := js.Global().Get("Uint8Array").New(len(m.Body))
	js.CopyBytesToJS(body, m.Body)
	js.Global().Call("postMessage", map[string]any{"kind": string(m.Kind), "id": m.ID, "name": m.Name, "body": body}, []any{body.Get("buffer")})
}
