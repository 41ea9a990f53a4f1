package web

import (
	"context"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/app/report"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/trace"
)

// maxEvents is more than any search of four cards has.
const maxEvents = 15_000

// eventView is an event, with its equation as people write it.
type eventView struct {
	trace.Object
	Text string `json:"text,omitempty"`
}

type traceView struct {
	Events  []eventView `json:"events"`
	Message string      `json:"message"`
}

func (s *Server) pageTrace(c *call) error {
	var request struct {
		question
		Method string `json:"method"`
	}
	p, err := c.readPuzzle(&request, &request.question)
	if err != nil {
		return err
	}
	if err := trace.Supports(request.Method, p); err != nil {
		return err
	}
	var view traceView
	if err := s.search(c, p, s.searches.medium, func(*make24.Solver) { view = record(c, request.Method, p) }); err != nil {
		return err
	}
	return c.reply(view)
}

// record runs a search until it ends or has filled a page.
func record(c *call, method string, p make24.Puzzle) traceView {
	ctx, stop := context.WithCancel(c.r.Context())
	defer stop()
	events := []eventView{{Object: trace.StartObject(method, p)}}
	result := trace.Run(ctx, method, p, searchTime, func(e trace.Event) {
		if events = append(events, eventView{e.Object(), e.Equation()}); len(events) >= maxEvents {
			stop()
		}
	})
	ending := c.lang.Say(locale.TraceTooLong)
	switch result.Status() {
	case report.Solved:
		ending = c.lang.Say(locale.TraceFound, result.Answer, locale.Target(p))
	case report.Unsolvable:
		ending = c.lang.NoSolution(p)
	}
	tried := c.lang.Count(result.Positions, locale.OnePosition, locale.ManyPositions)
	return traceView{append(events, eventView{Object: result.EndObject()}), c.lang.Sentences(ending, tried)}
}
