//go:build js

// Command make24-wasm is the site's engine: app as WebAssembly, for a Worker. cmd/make24-site builds it.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/make24/make24/internal/core/difficulty"
	"github.com/make24/make24/internal/store/browser"
	"github.com/make24/make24/internal/ui/site/engine"
	"github.com/make24/make24/internal/ui/site/port"
)

func main() {
	debug.SetMemoryLimit(engine.SearchMemory)
	difficulty.Memo = browser.Memo{Shelves: browser.IndexedDB{}, Build: os.Args[0]}.Recall // the name of the module's file, with its hash
	port.Listen(engine.New(context.Background(), browser.IndexedDB{}, port.Post).Receive)
}
