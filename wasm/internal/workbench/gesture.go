package workbench

import (
	"slices"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/paint"
)

// A first finger paints nothing for this long, in case a second one is coming.
// One that comes even later still takes the paint back.
const fingerGrace = 90 * time.Millisecond

// Phase is what a pointer has done.
type Phase int

// The phases.
const (
	Down Phase = iota
	Move
	Up
	Cancel
	Leave
)

// Button is a mouse button, numbered as browsers do.
type Button int

// The buttons. A finger or a pen is the left one.
const (
	LeftButton Button = iota
	MiddleButton
	RightButton
)

// Pointer is an event of a mouse, a pen or a finger on the canvas.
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

type gesture struct {
	mode   gestureMode
	down   []Pointer
	trail  []Pointer // of the finger, while deciding
	stroke *stroke
}

// Point takes a pointer event.
func (b *Bench) Point(p Pointer) {
	if b.doc == nil {
		return
	}
	g := &b.gesture
	i := slices.IndexFunc(g.down, func(other Pointer) bool { return other.ID == p.ID })
	switch {
	case p.Phase == Down && i < 0:
		b.press(p)
	case p.Phase == Move && i >= 0:
		b.drag(i, p)
	case (p.Phase == Up || p.Phase == Cancel) && i >= 0:
		b.release(i, p)
	}
	if !p.Finger && (p.Phase != Leave || !b.cursor.keyboard) {
		b.hover(p)
	}
}

func (b *Bench) press(p Pointer) {
	g := &b.gesture
	g.down = append(g.down, p)
	b.abandonStroke()
	switch {
	case len(g.down) > 1 || p.Button == MiddleButton || b.Shape == Hand && p.Button == LeftButton:
		g.mode = panning
	case p.Finger:
		g.mode, g.trail = deciding, []Pointer{p}
	default:
		b.startPainting([]Pointer{p})
	}
}

func (b *Bench) startPainting(trail []Pointer) {
	b.gesture.mode, b.cursor = painting, cursor{}
	pane := b.viewport.layout.PaneAt(trail[0].At)
	b.beginStroke(b.cellAt(trail[0].At, pane), pane, b.Shape, trail[0].Button == RightButton)
	for _, p := range trail[1:] {
		b.paintTo(p.At)
	}
}

func (b *Bench) paintTo(at paint.Vec) {
	if s := b.gesture.stroke; s != nil {
		pane := s.pane
		if s.shape == Freehand {
			pane = b.viewport.layout.PaneAt(at)
		}
		b.extendStroke(b.cellAt(at, pane), pane)
	}
}

// cellAt keeps to the pane, since what lies beyond its edge cannot be seen.
func (b *Bench) cellAt(at paint.Vec, pane int) grid.Point {
	lens := b.lens(pane)
	return lens.Board(lens.Box.Clamp(at)).Floor()
}

func (b *Bench) drag(i int, p Pointer) {
	g := &b.gesture
	before, spreadBefore := g.grip()
	g.down[i].At = p.At
	switch g.mode {
	case deciding:
		if g.trail = append(g.trail, p); p.Time-g.trail[0].Time >= fingerGrace {
			b.startPainting(g.trail)
		}
	case painting:
		b.paintTo(p.At)
	case panning:
		after, spread := g.grip()
		b.Pan(after.Sub(before))
		if spread > 0 && spreadBefore > 0 {
			b.ZoomAt(after, spread/spreadBefore)
		}
	}
}

// grip returns the middle of the first two pointers, and how far apart they are.
func (g *gesture) grip() (middle paint.Vec, spread float64) {
	first, second := g.down[0].At, g.down[min(1, len(g.down)-1)].At
	return first.Toward(second, 0.5), first.Sub(second).Len()
}

func (b *Bench) release(i int, p Pointer) {
	g := &b.gesture
	if g.mode == deciding && p.Phase == Up {
		b.startPainting(g.trail)
	}
	if g.mode == painting && p.Phase == Up {
		b.paintTo(p.At)
		b.endStroke()
	}
	b.abandonStroke()
	// The last finger of a pinch goes on panning, and never paints.
	if g.down = slices.Delete(g.down, i, i+1); len(g.down) == 0 {
		g.mode = idle
	}
}

func (b *Bench) hover(p Pointer) {
	pane := b.viewport.layout.PaneAt(p.At)
	cell := b.cellAt(p.At, pane)
	c := cursor{cell: cell, pane: pane, shown: p.Phase != Leave && b.lens(pane).Box.Has(p.At) && cell.In(b.area())}
	// A mouse that stirs does not take the cursor from a keyboard that is drawing.
	if c != b.cursor && (c.shown || b.cursor.shown) && (b.gesture.stroke == nil || !b.cursor.keyboard) {
		b.cursor = c
		b.OnRedraw()
	}
}
