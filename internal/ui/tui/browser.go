package tui

import (
	"slices"

	"github.com/make24/make24/internal/locale"
)

// browserScreen runs the web app. It lasts as long as the game does, so the server outlives a visit to other screens.
type browserScreen struct {
	*model
	at      int
	server  Server // nil unless it is running
	isLAN   bool
	busy    bool
	problem error
}

func (b *browserScreen) page() page {
	p := page{title: b.say(locale.MenuBrowser)}
	switch {
	case b.busy:
	case b.server == nil:
		p.body, p.keys = b.menu([]menuItem{
			{b.say(locale.ForThisComputer), func() { b.start(false) }},
			{b.say(locale.ForLocalNetwork), func() { b.start(true) }},
		}, &b.at)
		p.body = slices.Concat(p.body, []line{nil}, b.paragraph(faint, b.say(locale.AboutLocalNetwork)))
	default:
		p.body = b.addresses()
		p.keys = []key{action("Enter", locale.KeyOpenAgain, b.launch, "enter"), action("S", locale.KeyStopServing, b.stop, "s")}
	}
	if b.problem != nil {
		p.body = append(p.body, b.paragraph(bad, b.Lang.Explain(b.problem))...)
	}
	p.keys = append(p.keys, b.backKey())
	return p
}

func (b *browserScreen) addresses() []line {
	lines := b.paragraph(strong, b.say(locale.ServingAt, b.server.URL()))
	switch urls := b.server.LANURLs(); {
	case !b.isLAN:
	case len(urls) == 0:
		lines = append(lines, b.paragraph(bad, b.say(locale.ServingNoLAN))...)
	default:
		for _, url := range urls[:min(2, len(urls))] {
			lines = append(lines, b.paragraph(strong, b.say(locale.ServingOnLAN, url))...)
		}
		lines = append(lines, b.qrRows(urls[0], len(lines)+1)...)
	}
	return append(append(lines, nil), b.paragraph(faint, b.say(locale.KeepWindowOpen))...)
}

func (b *browserScreen) start(isLAN bool) {
	b.server, b.problem = b.Serve(b.Lang, isLAN)
	b.isLAN = isLAN
	if b.problem == nil {
		b.launch()
	}
}

// stop may wait a few seconds for replies that are under way.
func (b *browserScreen) stop() {
	server := b.server
	b.server, b.busy, b.problem = nil, true, nil
	b.inBackground(func() func() {
		server.Close()
		return func() { b.busy = false }
	})
}

func (b *browserScreen) close() {
	if b.server != nil {
		b.server.Close()
	}
}

func (b *browserScreen) launch() {
	url := b.server.URL()
	b.problem = nil
	b.inBackground(func() func() {
		err := b.OpenBrowser(url)
		return func() {
			if err != nil && b.server != nil {
				b.problem = locale.Errorf(locale.OpenItYourself)
			}
		}
	})
}
