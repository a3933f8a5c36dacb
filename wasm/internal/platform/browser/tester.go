//go:build js

package browser

import (
	"context"
	"errors"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/rpc"
)

// A testerHost is the page's side of testing programs.
type testerHost struct {
	*Page
	parts  *parts // nil in the single file
	newest *judgeWorker
	*crashNotes
}

// Tester implements workbench.Host.
func (p *Page) Tester() pane.Host {
	return &testerHost{Page: p, parts: pageParts(), crashNotes: newCrashNotes(p)}
}

func (h *testerHost) Availability() pane.Availability {
	switch {
	case h.parts == nil:
		return pane.NotInSingleFile
	case h.parts.Listed["judge"].File == "":
		return pane.NotBuilt
	}
	return pane.Available
}

func (h *testerHost) BytesToDownload(names []string, done func(int)) {
	go func() {
		bytes := 0
		for _, name := range names {
			if _, found := h.parts.stored(context.Background(), name); !found {
				bytes += h.parts.Listed[name].Size
			}
		}
		h.Soon(func() { done(bytes) })
	}()
}

// SavesData reports whether the browser asks for that.
func (*Page) SavesData() bool {
	connection := global.get("navigator").get("connection")
	return connection.truthy() && connection.get("saveData").truthy()
}

func (*testerHost) DecodeAs(encoding string, file []byte) (string, bool) {
	decoder, err := jsClasses.get("TextDecoder").value.New(encoding)
	if err != nil {
		return "", false
	}
	return object{decoder}.call("decode", toArray(file)).text(), true
}

// StartWorker implements rpc.Host.
func (h *testerHost) StartWorker(receive func([]byte), died func(reason string)) rpc.Worker {
	h.newest = startJudge(h.Page, h.parts, receive, died)
	return h.newest
}

func (h *testerHost) Interrupt() {
	if h.newest != nil && h.newest.ready {
		h.newest.Post(nil)
	}
}

// fetch calls its functions as events of their own.
func (h *testerHost) fetch(name string, progress func(done, total int), done func(error)) {
	go func() {
		err := h.parts.Fetch(context.Background(), []string{name}, func(bytes, total int) { h.Soon(func() { progress(bytes, total) }) })
		h.Soon(func() { done(err) })
	}()
}

// LoadEditor implements pane.Host.
func (h *testerHost) LoadEditor(events pane.EditorEvents, progress func(done, total int), done func(pane.Editor, puzzle.Message)) {
	h.fetch("editor", progress, func(err error) {
		var known *puzzle.Error
		if errors.As(err, &known) {
			done(nil, known.Cause)
			return
		}
		global.get("gridwalk").call("importModule", h.parts.address("editor")).then(func(module object) {
			edited, submitted := callback(func(text object) { events.Edited(text.text()) }), callback(func(object) { events.Submitted() })
			pressed := callback(func(line object) { events.LineNumberPressed(line.integer()) })
			host := h.element(pane.EditorID)
			done(editor{object{logged(module.get("Editor").value.New(host.value, edited, submitted, pressed))}}, puzzle.Message{})
		}, func(reason object) {
			go h.parts.forget(context.Background(), "editor")
			done(nil, puzzle.Msg("the editor did not start ({0}); reload the page", global.call("String", reason).text()))
		})
	})
}
