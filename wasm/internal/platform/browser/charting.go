//go:build js

package browser

import (
	"context"
	"sync"

	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/workbench/charting"
)

const chartingPart = "charting"

type chartingHost struct {
	*Page
	parts      *parts // nil in the single file, which has the program in it
	module     object
	prefetched bool
	// fetching lets one goroutine at a time at the parts.
	fetching sync.Mutex
}

// Charting implements workbench.Host.
func (p *Page) Charting() charting.Host { return &chartingHost{Page: p, parts: pageParts()} }

func (h *chartingHost) Prefetch() {
	if !h.prefetched && h.parts != nil && !h.SavesData() {
		h.prefetched = true
		go func() { _, _ = h.fetch(context.Background()) }() // its first use tries again, and tells
	}
}

func (h *chartingHost) fetch(ctx context.Context) (blob object, err error) {
	if h.parts != nil {
		h.fetching.Lock()
		defer h.fetching.Unlock()
		err := h.parts.Fetch(ctx, []string{chartingPart}, func(int, int) {})
		return h.parts.blobs[chartingPart], err
	}
	response, err := global.awaitCall(ctx, "fetch", global.get("gridwalk").get(chartingPart))
	if err != nil {
		return object{}, err
	}
	return response.awaitCall(ctx, "blob")
}

// compile returns why it cannot, if so.
func (h *chartingHost) compile(ctx context.Context) (reason string) {
	if h.module.truthy() {
		return ""
	}
	blob, err := h.fetch(ctx)
	if err != nil {
		return rpc.NotDownloaded
	}
	if h.module, err = compileGzipped(ctx, blob); err == nil {
		return ""
	}
	if h.parts != nil {
		h.parts.forget(ctx, chartingPart)
	}
	return err.Error()
}

// A lateWorker starts once its program is there. Nothing is posted to it before.
type lateWorker struct {
	rpc.Worker
	stopped bool
}

// StartWorker implements rpc.Host.
func (h *chartingHost) StartWorker(receive func([]byte), died func(reason string)) rpc.Worker {
	w := new(lateWorker)
	go func() {
		reason := h.compile(context.Background())
		h.Soon(func() {
			switch {
			case w.stopped:
			case reason != "":
				died(reason)
			default:
				w.Worker = startWorker(h.module, receive, died)
			}
		})
	}()
	return w
}

func (w *lateWorker) Stop() {
	if w.stopped = true; w.Worker != nil {
		w.Worker.Stop()
	}
}

// Print puts the pages in this document, since phones print no frame alone. A shadow root
// keeps the app's styles from them, and a constructed style sheet passes the security policy.
func (h *chartingHost) Print(body []byte, style string) {
	const id = "paper" // for which the app's style sheet hides all else in print
	h.Call(id, "remove")
	sheet, pages := construct("CSSStyleSheet"), h.document.call("createElement", "div")
	sheet.call("replaceSync", style)
	pages.set("id", id)
	root := pages.call("attachShadow", map[string]any{"mode": "open"})
	root.set("innerHTML", string(body))
	// The size of the paper counts only in the document itself.
	for _, styled := range []object{root, h.document} {
		styled.set("adoptedStyleSheets", []any{sheet.value})
	}
	h.document.get("documentElement").call("append", pages) // the body's children are go-app's
	// Android reports the end of printing before it has begun, so the pages stay while their dialog does.
	h.document.call("addEventListener", "close", once(func(object) {
		pages.call("remove")
		h.document.set("adoptedStyleSheets", []any{})
	}), map[string]any{"once": true, "capture": true})
	// Printing blocks, so it is the browser that calls it, outside any Go callback.
	global.call("setTimeout", global.get("print").call("bind", global), 100)
}
