//go:build js

package browser

import (
	"slices"
	"strings"

	"gridwalk/wasm/internal/workbench"
)

func takesText(element object) bool {
	tag, kind := element.get("tagName").text(), element.get("type").text()
	return tag == "TEXTAREA" || tag == "INPUT" && !slices.Contains([]string{"range", "checkbox", "file"}, kind)
}

func (p *Page) listenToKeys(board object, bench *workbench.Workbench) {
	p.document.on("keydown", func(event object) {
		target := event.get("target")
		if takesText(target) || bench.Dialogs.Shown() != workbench.NoDialog || event.get("altKey").truthy() || event.get("defaultPrevented").truthy() {
			return
		}
		key := workbench.Key{
			Name: event.get("key").text(), Code: event.get("code").text(),
			Shift: event.get("shiftKey").truthy(), Ctrl: event.get("ctrlKey").truthy() || event.get("metaKey").truthy(),
			OnBoard: target.value.Equal(board.value), InMenu: target.get("tagName").text() == "SELECT",
		}
		// With the focus nowhere, an arrow or Space takes it to the board. Enter
		// does not: it may be meant for a button that has just gone.
		if target.value.Equal(p.document.get("body").value) && (key.Name == " " || strings.HasPrefix(key.Name, "Arrow")) {
			board.call("focus")
			key.OnBoard = true
		}
		if used := bench.HandleKey(key); used {
			event.call("preventDefault")
		}
	})
	stopPainting := func() { bench.Current().Canvas.Cursor.StopPainting() }
	p.document.on("keyup", func(event object) {
		if event.get("key").text() == "Shift" {
			stopPainting()
		}
	})
	// A blur can come in the middle of other work, such as opening a dialog.
	board.on("blur", func(object) { p.Soon(stopPainting) })
}
