package canvas

import (
	"slices"
	"time"

	"gridwalk/wasm/internal/render/paint"
)

const (
	// A first finger paints nothing for this long, in case a second one is coming.
	// One that comes even later still takes the paint back.
	fingerGrace = 90 * time.Millisecond
	// Two presses this close together are a double click.
	doubleClickTime   = 500 * time.Millisecond
	doubleClickPixels = 8
	doubleTapPixels   = 30
	// A press that strays no further than this is a tap.
	tapPixels = 6
)

// Phase is what a pointer has done.
type Phase int

// The phases. DownElsewhere is a press on anything but the canvas.
const (
	Down Phase = iota
	Move
	Up
	Cancel
	Leave
	DownElsewhere
)

// Button is a mouse button, numbered as browsers do.
type Button int

// The buttons. A finger or a pen is the left one.
const (
	LeftButton Button = iota
	MiddleButton
	RightButton
)

// Pointer is an event of a mouse, a pen or a finger, placed on the canvas.
type Pointer struct {
	Phase  Phase
	ID     int
	At     paint.Vec
	Button Button
	Finger bool
	Time   time.Duration
}

type gestureMode int

const (
	idle     gestureMode = iota
	deciding             // one finger is down
	painting
	panning // and pinching, with two fingers
)

// Gestures turns pointer events into strokes and moves of the camera.
type Gestures struct {
	viewport *Viewport
	drawing  *Drawing
	cursor   *Cursor

	mode  gestureMode
	down  []Pointer
	trail []Pointer // of the finger, while deciding
	// pressed is what the first pointer hit, which may move on meanwhile.
	pressed figure
	// tap is the press that began the panning, for as long as that may be a tap.
	tap *Pointer
}

// Active reports whether a pointer is down.
func (g *Gestures) Active() bool { return g.mode != idle }

// Reset forgets the pointers that are down, whose releases may go to another puzzle.
func (g *Gestures) Reset() { g.mode, g.down = idle, nil }

// Handle takes a pointer event, and reports whether the canvas may look different.
func (g *Gestures) Handle(p Pointer) bool {
	i := slices.IndexFunc(g.down, func(other Pointer) bool { return other.ID == p.ID })
	handled := true
	switch {
	case p.Phase == Down && i < 0:
		g.press(p)
	case p.Phase == Move && i >= 0:
		g.drag(i, p)
	case (p.Phase == Up || p.Phase == Cancel) && i >= 0:
		g.release(i, p)
	default:
		handled = false
	}
	hovered := !p.Finger && g.cursor.hover(p.At, p.Phase == Leave)
	return handled || hovered
}

// Repeats reports whether a press is the second of a double click.
func (p Pointer) Repeats(first Pointer) bool {
	reach := float64(doubleClickPixels)
	if p.Finger {
		reach = doubleTapPixels
	}
	return p.Time-first.Time < doubleClickTime && p.At.Sub(first.At).Len() < reach
}

func (g *Gestures) press(p Pointer) {
	g.down = append(g.down, p)
	g.drawing.Abandon()
	g.pressed = g.drawing.figureAt(p.At, g.viewport.layout.PaneAt(p.At))
	switch {
	case len(g.down) > 1 || p.Button == MiddleButton || g.drawing.Shape() == Hand && p.Button == LeftButton:
		g.mode, g.tap = panning, nil
		if len(g.down) == 1 && p.Button == LeftButton {
			g.tap = &p
		}
	case p.Finger:
		g.mode, g.trail = deciding, []Pointer{p}
	default:
		g.startPainting([]Pointer{p})
	}
}

func (g *Gestures) startPainting(trail []Pointer) {
	g.mode = painting
	g.cursor.Hide()
	first := trail[0]
	pane := g.viewport.layout.PaneAt(first.At)
	erase := first.Button == RightButton
	if g.drawing.Shape() == Hand && g.viewport.focus != nil {
		return // only a tap marks
	}
	if !g.drawing.beginTrail(g.viewport.pointAt(first.At, pane), pane, erase) {
		g.drawing.begin(g.viewport.cellAt(first.At, pane), pane, g.drawing.Shape(), erase, g.pressed)
	}
	if s := g.drawing.stroke; s != nil && s.asksAt != nil {
		*s.asksAt = g.viewport.pointAt(first.At, pane)
	}
	for _, p := range trail[1:] {
		g.paintTo(p.At)
	}
}

func (g *Gestures) paintTo(at paint.Vec) {
	if trail := g.drawing.trail; trail != nil {
		trail.Extend(g.viewport.pointAt(at, 0))
	}
	s := g.drawing.stroke
	if s == nil {
		return
	}
	pane := s.pane
	if s.shape == Freehand {
		pane = g.viewport.layout.PaneAt(at)
	}
	g.drawing.extend(g.viewport.cellAt(at, pane), pane)
}

func (g *Gestures) drag(i int, p Pointer) {
	before, spreadBefore := g.middleAndSpread()
	g.down[i].At = p.At
	switch g.mode {
	case deciding:
		g.trail = append(g.trail, p)
		if p.Time-g.trail[0].Time >= fingerGrace {
			g.startPainting(g.trail)
		}
	case painting:
		g.paintTo(p.At)
	case panning:
		if g.tap != nil && p.At.Sub(g.tap.At).Len() > tapPixels {
			g.tap = nil
		}
		after, spread := g.middleAndSpread()
		g.viewport.Pan(after.Sub(before))
		if spread > 0 && spreadBefore > 0 {
			g.viewport.ZoomAt(after, spread/spreadBefore)
		}
	}
}

// middleAndSpread returns the middle of the first two pointers, and how far apart they are.
func (g *Gestures) middleAndSpread() (middle paint.Vec, spread float64) {
	first, second := g.down[0].At, g.down[min(1, len(g.down)-1)].At
	return first.Toward(second, 0.5), first.Sub(second).Len()
}

func (g *Gestures) release(i int, p Pointer) {
	if g.mode == deciding && p.Phase == Up {
		g.startPainting(g.trail)
	}
	if g.mode == painting && p.Phase == Up {
		g.paintTo(p.At)
		g.drawing.end()
	}
	if g.mode == panning && p.Phase == Up && g.tap != nil && g.viewport.focus != nil && g.viewport.Lens(0).Box.Has(p.At) {
		g.drawing.beginTrail(g.viewport.pointAt(p.At, 0), 0, false)
		g.drawing.end()
	}
	g.tap = nil
	g.drawing.Abandon()
	// The last finger of a pinch goes on panning, and never paints.
	g.down = slices.Delete(g.down, i, i+1)
	if len(g.down) == 0 {
		g.mode = idle
	}
}
