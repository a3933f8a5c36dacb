//go:build js

package browser

import (
	"strconv"
	"strings"

	"gridwalk/wasm/internal/workbench"
)

// Attach sends the page's events to the workbench. Those of the canvas bypass go-app,
// which would render again for each, and deadlocks when too many queue up.
func (p *Page) Attach(bench *workbench.Workbench, boardID string) {
	afterCallbacks.update = bench.Update
	board := p.element(boardID)
	p.listenToPointers(board, bench)
	p.listenToKeys(board, bench)
	p.listenToTransfers(bench)
	p.ignoreSecondClicks()
	// By the time that these reach the document, a component has handled them, and an update is due.
	for _, event := range []string{"click", "input", "change", "submit", "keydown"} {
		p.document.on(event, ignore)
		// A script's event need not bubble, and is over once the script is.
		p.document.onCapture(event, func(event object) {
			if !event.get("bubbles").truthy() {
				p.Soon(func() {})
			}
		})
	}
	construct("ResizeObserver", callback(quietly(func(object) { bench.OnRedraw() }))).call("observe", board)
	watchDensity(bench.OnRedraw)
	global.on("popstate", func(object) { bench.Navigator.Navigate(p.HistoryEntry()) })
	global.on("focus", func(object) { bench.Repository.Refresh() })
	global.on("storage", func(event object) {
		// Another tab removes its note once the step in it is stored.
		if strings.HasPrefix(event.get("key").text(), progressNotes.prefix) && event.get("newValue").value.IsNull() {
			bench.Repository.RefreshProgress()
		}
	})
	global.on("beforeunload", func(event object) {
		if bench.Repository.AtRisk() {
			event.call("preventDefault")
		}
	})
}

// watchDensity notices a move to another screen, which resizes nothing.
func watchDensity(changed func()) {
	density := strconv.FormatFloat(global.get("devicePixelRatio").number(), 'f', -1, 64)
	global.call("matchMedia", "(resolution: "+density+"dppx)").call("addEventListener", "change", once(func(object) {
		changed()
		watchDensity(changed)
	}), map[string]any{"once": true})
}

// ignoreSecondClicks keeps a double click that opens or closes a dialog from also
// pressing what has come to lie under the pointer.
func (p *Page) ignoreSecondClicks() {
	firstInDialog := false
	p.document.onCapture("click", func(event object) {
		inDialog := event.get("target").call("closest", "dialog").truthy()
		switch clicks := event.get("detail").integer(); {
		case clicks == 1:
			firstInDialog = inDialog
		case clicks > 1 && inDialog != firstInDialog:
			event.call("preventDefault")
			event.call("stopPropagation")
		}
	})
}
