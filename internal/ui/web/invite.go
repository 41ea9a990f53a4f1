package web

import (
	"fmt"
	"net/url"
	"strings"

	"rsc.io/qr"

	"github.com/make24/make24/internal/app"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/race"
)

// invitation tells the host's screen how other devices can come in, or why they cannot.
type invitation struct {
	Ways    []wayIn `json:"ways,omitempty"` // the likeliest first
	Problem string  `json:"problem,omitempty"`
	Remedy  string  `json:"remedy,omitempty"`
}

type wayIn struct {
	Site string `json:"site"` // to type
	Link string `json:"link"` // straight to the room
	Size int    `json:"size"` // of the link's QR code, in modules
	Path string `json:"path"` // its dark modules, for SVG
}

// invite does not look the code up, so it is no way to try codes.
func (s *Server) invite(c *exchange) error {
	var request struct{ Code string }
	body, err := c.body()
	if err == nil {
		err = app.Decode(body, &request)
	}
	if err != nil {
		return err
	}
	if len(request.Code) != race.CodeLength {
		return race.ErrNotFound
	}
	var view invitation
	for _, site := range s.sitesFor(c) {
		link := site + "#/race?code=" + url.QueryEscape(request.Code)
		if code, err := qr.Encode(link, qr.M); err == nil {
			view.Ways = append(view.Ways, wayIn{site, link, code.Size, outline(code)})
		}
	}
	switch {
	case len(view.Ways) > 0:
	case s.address.IP.IsLoopback():
		view.Problem, view.Remedy = c.lang.Say(locale.RaceOnLoopback), c.lang.Say(locale.RaceUseLAN)
	default:
		view.Problem, view.Remedy = c.lang.Say(locale.RaceNoNetwork), c.lang.Say(locale.RaceUseNetwork)
	}
	c.send(app.Encode(view), app.OK)
	return nil
}

// sitesFor lists the addresses of the app for devices other than the caller's.
func (s *Server) sitesFor(c *exchange) []string {
	switch {
	case s.public != nil:
		return []string{s.public.Scheme + "://" + s.public.Host + strings.TrimSuffix(s.public.EscapedPath(), "/") + "/"}
	case !namesLoopback(c.r.Host): // it has just worked for the host
		return []string{"http://" + c.r.Host + "/"}
	}
	return s.LANURLs()
}

func outline(code *qr.Code) string {
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return path.String()
}
