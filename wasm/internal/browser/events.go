//go:build js

package browser

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/workbench"
)

// Attach sends the page's events to the bench. They bypass go-app, which would
// render again for each, and deadlocks when too many queue up.
func (p *Page) Attach(bench *workbench.Bench, boardID, fileInputID string) {
	board := p.element(boardID)
	listenToPointers(board, bench)
	p.listenToKeys(board, bench)
	p.listenToInput(p.element(fileInputID), bench)
	construct("ResizeObserver", callback(func(object) { bench.OnRedraw() })).call("observe", board)
	watchDensity(bench.OnRedraw)
	global.on("popstate", func(object) { bench.Navigate(p.Place()) })
	global.on("beforeunload", func(event object) {
		if bench.AtRisk() {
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

func pointIn(board, event object) paint.Vec {
	box := board.call("getBoundingClientRect")
	return paint.XY(event.get("clientX").number()-box.get("left").number(), event.get("clientY").number()-box.get("top").number())
}

func listenToPointers(board object, bench *workbench.Bench) {
	send := func(phase workbench.Phase, event object) {
		bench.Point(workbench.Pointer{
			Phase: phase, ID: event.get("pointerId").integer(), At: pointIn(board, event),
			Button: workbench.Button(event.get("button").integer()), Finger: event.get("pointerType").text() == "touch",
			Time: milliseconds(event.get("timeStamp")),
		})
	}
	board.on("pointerdown", func(event object) {
		// Capture keeps a stroke going outside the canvas. A script's pointer has none to give.
		_, _ = board.try("setPointerCapture", event.get("pointerId"))
		if workbench.Button(event.get("button").integer()) == workbench.MiddleButton {
			event.call("preventDefault") // no autoscroll
		}
		send(workbench.Down, event)
	})
	board.on("pointermove", func(event object) {
		// A fast curve keeps its shape only with the moves that fell between frames.
		if event.get("buttons").truthy() && event.get("getCoalescedEvents").truthy() {
			moves := event.call("getCoalescedEvents")
			for i := range moves.length() - 1 {
				send(workbench.Move, moves.index(i))
			}
		}
		send(workbench.Move, event)
	})
	board.on("pointerup", func(event object) { send(workbench.Up, event) })
	board.on("pointercancel", func(event object) { send(workbench.Cancel, event) })
	board.on("pointerleave", func(event object) { send(workbench.Leave, event) })
	board.on("contextmenu", func(event object) { event.call("preventDefault") })
	board.on("wheel", func(event object) {
		event.call("preventDefault")
		unit := [...]float64{1, 30, 400}[event.get("deltaMode").integer()]
		delta := paint.XY(event.get("deltaX").number(), event.get("deltaY").number()).Mul(unit)
		switch {
		case event.get("ctrlKey").truthy(): // a pinch on a touchpad
			bench.ZoomAt(pointIn(board, event), math.Exp(-min(max(delta.Y, -30), 30)/100))
		case event.get("shiftKey").truthy() || math.Abs(delta.X) > math.Abs(delta.Y):
			bench.Pan(delta.Mul(-1))
		default:
			bench.ZoomAt(pointIn(board, event), math.Exp(-delta.Y/450))
		}
	})
}

func takesText(element object) bool {
	tag, kind := element.get("tagName").text(), element.get("type").text()
	return tag == "TEXTAREA" || tag == "INPUT" && !slices.Contains([]string{"range", "checkbox", "file"}, kind)
}

func (p *Page) listenToKeys(board object, bench *workbench.Bench) {
	p.document.on("keydown", func(event object) {
		target := event.get("target")
		if takesText(target) || bench.Dialog != workbench.NoDialog || event.get("altKey").truthy() || event.get("defaultPrevented").truthy() {
			return
		}
		key := workbench.Key{
			Name: event.get("key").text(), Code: event.get("code").text(),
			Shift: event.get("shiftKey").truthy(), Ctrl: event.get("ctrlKey").truthy() || event.get("metaKey").truthy(),
			OnBoard: target.value.Equal(board.value),
		}
		// With the focus nowhere, an arrow or Space takes it to the board. Enter
		// does not: it may be meant for a button that has just gone.
		if target.value.Equal(p.document.get("body").value) && (key.Name == " " || strings.HasPrefix(key.Name, "Arrow")) {
			board.call("focus")
			key.OnBoard = true
		}
		if bench.Press(key) {
			event.call("preventDefault")
		}
	})
	p.document.on("keyup", func(event object) {
		if event.get("key").text() == "Shift" {
			bench.ReleaseKeys()
		}
	})
	board.on("blur", func(object) { bench.ReleaseKeys() })
}

func (p *Page) listenToInput(fileInput object, bench *workbench.Bench) {
	fileInput.on("change", func(object) {
		if file := fileInput.get("files").index(0); file.truthy() {
			readFile(file, bench, bench.Open)
		}
		fileInput.set("value", "") // so that the same file can be opened again
	})
	p.document.on("dragover", func(event object) { event.call("preventDefault") })
	p.document.on("drop", func(event object) {
		transfer := event.get("dataTransfer")
		if transfer.get("files").length() > 0 {
			event.call("preventDefault")
			readFile(transfer.get("files").index(0), bench, bench.Receive)
			return
		}
		receive(event, transfer, bench)
	})
	p.document.on("paste", func(event object) { receive(event, event.get("clipboardData"), bench) })
}

// receive opens what was pasted or dropped, unless a field can hold it. Text
// wins over a file, since spreadsheets also copy a picture of their cells.
func receive(event, transfer object, bench *workbench.Bench) {
	text, target := transfer.call("getData", "text/plain").text(), event.get("target")
	role := ""
	if takesText(target) {
		if role = target.get("dataset").get("takes").text(); role == "" || text != "" && len(text) <= workbench.MaxEditorBytes {
			return
		}
	}
	event.call("preventDefault")
	switch files := transfer.get("files"); {
	case text != "" && role == "answer":
		bench.GiveAnswer(text)
	case text != "":
		bench.Receive(workbench.Input{Data: []byte(text)})
	case files.length() > 0:
		readFile(files.index(0), bench, bench.Receive)
	}
}

func readFile(file object, bench *workbench.Bench, use func(workbench.Input)) {
	in := workbench.Input{Name: file.get("name").text(), TooLarge: file.get("size").number() > puzzle.MaxInput}
	if in.TooLarge {
		use(in)
		return
	}
	file.call("arrayBuffer").then(func(buffer object) {
		in.Data = fromArray(construct("Uint8Array", buffer))
		use(in)
	}, func(object) { bench.Fail(puzzle.Msg("the browser could not read {0}", in.Name)) })
}
