//go:build js

// Command tools is the site's second module: what is heavy and seldom needed, so that a page loads it only when asked.
package main

import (
	"github.com/make24/make24/internal/bulk/rows"
	"github.com/make24/make24/internal/media/worksheet"
	"github.com/make24/make24/internal/ui/site/port"
)

func main() {
	tools := map[string]func([]byte) []byte{
		port.DrawSheet:   port.Tool(worksheet.Draw),
		port.ReadAnswers: port.Tool(rows.ReadAnswers),
	}
	port.Listen(func(m port.Message) {
		port.Post(port.Message{Kind: port.Reply, ID: m.ID, Body: tools[m.Name](m.Body)})
	})
}
