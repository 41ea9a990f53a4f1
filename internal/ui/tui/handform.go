package tui

import (
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/trace"
)

// handForm asks for a hand and a method.
type handForm struct {
	hand    field
	methods []string
	method  string
	submit  func()
}

var methodNames = map[string]locale.Text{
	trace.Fast: locale.MethodFast, trace.Exhaustive: locale.MethodEvery, trace.Recursive: locale.MethodRecurse, trace.Backtrack: locale.MethodUndo,
}

func (a *model) handFormRows(f *handForm) []line {
	const labelWidth = 8
	methods := text(normal, a.pad(a.say(locale.ColumnMethod), labelWidth))
	for _, method := range f.methods {
		option := span{text: " " + a.say(methodNames[method]) + " ", click: func() { f.choose(method) }}
		if method == f.method {
			option.text, option.style = "["+a.say(methodNames[method])+"]", chosen
		}
		methods = append(methods, option, span{text: " "})
	}
	hand := append(text(normal, a.pad(a.say(locale.CardsLabel), labelWidth)), a.fieldSpans(&f.hand, 44)...)
	return append(a.block([]line{hand, methods}, 0), nil)
}

func (f *handForm) choose(method string) {
	if f.method = method; f.hand.text() != "" {
		f.submit()
	}
}

func (f *handForm) methodKey() key {
	return arrows("Tab", locale.ColumnMethod, func(step int) { f.choose(next(f.methods, f.method, step)) }, "shift+tab", "tab")
}
