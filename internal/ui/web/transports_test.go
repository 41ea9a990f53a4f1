package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/testkit/browsertest"
	"github.com/make24/make24/internal/testkit/sitetest"
)

// bothWays runs a test of the pages against a server, and against the static site. There each visitor has an app of
// their own, s.Server is nil, and j.ask takes the place of s.visitor.
func bothWays(t *testing.T, test func(t *testing.T, s *site)) {
	t.Run("served", func(t *testing.T) { test(t, newSite(t, Config{})) })
	t.Run("site", func(t *testing.T) { test(t, newStaticSite(t)) })
}

// travel is bothWays for one visitor, who starts at the home page.
func travel(t *testing.T, browser *browsertest.Browser, device browsertest.Device, test func(journey)) {
	bothWays(t, func(_ *testing.T, s *site) { test(s.arrive(browser, device, s.URL())) })
}

// staticHost is what a site has in place of a Server.
type staticHost struct {
	*sitetest.Host
	start time.Time
	pages []*browsertest.Page // each has a clock to move
}

func newStaticSite(t testing.TB) *site {
	return &site{t: t, static: &staticHost{Host: sitetest.NewHost(t, sitetest.Build(t)), start: time.Now()}}
}

func (s *site) isServed() bool { return s.static == nil }

func (s *site) URL() string {
	if s.isServed() {
		return s.Server.URL()
	}
	return s.static.URL
}

func (s *site) wait(d time.Duration) {
	s.elapsed.Add(int64(d))
	if !s.isServed() {
		for _, page := range s.static.pages {
			page.OnEachLoad(s.setTime())
			page.Until("%s ?? true", s.setTime())
		}
	}
}

func (s *site) setTime() string {
	return fmt.Sprintf("probe.setTime(%d)", s.static.start.Add(time.Duration(s.elapsed.Load())).UnixMilli())
}

func (s *site) arrive(browser *browsertest.Browser, device browsertest.Device, url string) journey {
	return s.show(device, func(device browsertest.Device) *browsertest.Page { return browser.Open(s.t, device, url) })
}

// newTab opens an address in the same visitor's browser.
func (j journey) newTab(device browsertest.Device, url string) journey {
	return j.show(device, func(device browsertest.Device) *browsertest.Page { return j.NewTab(device, url) })
}

func (s *site) show(device browsertest.Device, open func(browsertest.Device) *browsertest.Page) journey {
	if !s.isServed() {
		device.Script = sitetest.Probe + s.setTime() + ";" + device.Script
	}
	page := open(device)
	if !s.isServed() {
		s.static.pages = append(s.static.pages, page)
	}
	lang, _ := locale.Parse(device.Lang)
	return journey{page, s, lang, lang.PageWords()}
}

// ask makes a request of the app as this visitor, without the page's knowing.
func (j journey) ask(name, body string) response {
	j.t.Helper()
	call := `probe.ask(%q, %q)`
	if j.isServed() {
		call = `fetch("app/" + %q, {method: "POST", headers: {"Make24-Page": "1"}, body: %q}).then(r => r.text())`
	}
	return response{status: 200, body: browsertest.Eval[string](j.Page, fmt.Sprintf(call, name, body))}
}
