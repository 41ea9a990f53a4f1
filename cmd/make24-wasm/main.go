//go:build js

// Command make24-wasm is the site's engine: app as WebAssembly, for a Worker. cmd/make24-site builds it.
package main

import (
	"context"
	"runtime/debug"

	"github.com/make24/make24/internal/store/browser"
	"github.com/make24/make24/internal/ui/site/engine"
	"github.com/make24/make24/internal/ui/site/port"
)

func main() {
	debug.SetMemoryLimit(engine.SearchMemory)
	port.Listen(engine.New(context.Background(), browser.IndexedDB{}, port.Post).Receive)
}
