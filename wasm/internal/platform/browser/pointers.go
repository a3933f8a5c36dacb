//go:build js

package browser

import (
	"math"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/workbench"
)

func pointIn(board, event object) paint.Vec {
	box := board.call("getBoundingClientRect")
	return paint.XY(event.get("clientX").number()-box.get("left").number(), event.get("clientY").number()-box.get("top").number())
}

func buttonOf(event object) canvas.Button { return canvas.Button(event.get("button").integer()) }

func (p *Page) listenToPointers(board object, bench *workbench.Workbench) {
	send := func(phase canvas.Phase, event object) {
		bench.HandlePointer(canvas.Pointer{
			Phase: phase, ID: event.get("pointerId").integer(), At: pointIn(board, event),
			Button: buttonOf(event), Finger: event.get("pointerType").text() == "touch",
			Time: milliseconds(event.get("timeStamp")),
		})
	}
	// HandlePointer knows which of these need the page rendered.
	on := func(event string, do func(object)) { board.on(event, quietly(do)) }
	p.document.on("pointerdown", quietly(func(event object) {
		if !event.get("target").value.Equal(board.value) {
			send(canvas.DownElsewhere, event)
			return
		}
		// Capture keeps a stroke going outside the canvas. A script's pointer has none to give.
		_, _ = board.try("setPointerCapture", event.get("pointerId"))
		if buttonOf(event) == canvas.MiddleButton {
			event.call("preventDefault") // no autoscroll
		}
	}))
	on("pointerdown", func(event object) { send(canvas.Down, event) })
	on("pointermove", func(event object) {
		// A fast curve keeps its shape only with the moves that fell between frames.
		if event.get("buttons").truthy() && event.get("getCoalescedEvents").truthy() {
			moves := event.call("getCoalescedEvents")
			for i := range moves.length() - 1 {
				send(canvas.Move, moves.index(i))
			}
		}
		send(canvas.Move, event)
	})
	on("pointerup", func(event object) { send(canvas.Up, event) })
	on("pointercancel", func(event object) { send(canvas.Cancel, event) })
	on("pointerleave", func(event object) { send(canvas.Leave, event) })
	on("contextmenu", func(event object) { event.call("preventDefault") })
	on("wheel", func(event object) {
		event.call("preventDefault")
		turnWheel(bench.Current().Canvas.Viewport, pointIn(board, event), event)
		bench.OnRedraw()
	})
}

func turnWheel(viewport *canvas.Viewport, at paint.Vec, event object) {
	unit := [...]float64{1, 30, 400}[event.get("deltaMode").integer()]
	delta := paint.XY(event.get("deltaX").number(), event.get("deltaY").number()).Mul(unit)
	switch {
	case event.get("ctrlKey").truthy(): // a pinch on a touchpad
		viewport.ZoomAt(at, math.Exp(-min(max(delta.Y, -30), 30)/100))
	case event.get("shiftKey").truthy() || math.Abs(delta.X) > math.Abs(delta.Y):
		viewport.Pan(delta.Mul(-1))
	default:
		viewport.ZoomAt(at, math.Exp(-delta.Y/450))
	}
}
