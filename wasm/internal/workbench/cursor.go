package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/scene"
)

// The cursor is the cell under the mouse, or the one that the keyboard draws on.
type cursor struct {
	cell            grid.Point
	pane            int
	shown, keyboard bool
}

// Hovered names the cursor's cell, if there is one.
func (b *Bench) Hovered() puzzle.Message {
	if !b.cursor.shown {
		return puzzle.Message{}
	}
	return b.Spec.Place(b.cursor.cell)
}

func (b *Bench) cursorMark() *scene.Cursor {
	if s := b.gesture.stroke; s != nil && !s.movesMarker && (s.shape == Line || s.shape == Box) {
		return &scene.Cursor{Pane: s.pane, Cell: s.last, Anchor: s.anchor, Line: s.shape == Line, Strong: true}
	}
	if c := b.cursor; c.shown {
		return &scene.Cursor{Pane: c.pane, Cell: c.cell, Anchor: c.cell, Strong: c.keyboard}
	}
	return nil
}

func (b *Bench) placeCursor(cell grid.Point) {
	b.cursor = cursor{cell: cell, pane: b.cursor.pane, shown: true, keyboard: true}
	b.reveal(cell)
	b.extendStroke(cell, b.cursor.pane)
	b.announceCursor()
}

func (b *Bench) announceCursor() {
	c := b.cursor
	b.Announcement = puzzle.Msg("{0}: {1}", b.Spec.Place(c.cell), b.Spec.Describe(b.doc.grid, c.cell, c.pane))
	if len(b.Spec.Panes) > 1 {
		b.Announcement = puzzle.Msg("{0}, {1}", b.Announcement, b.Spec.Panes[c.pane].Title)
	}
	b.changed()
}

// wakeCursor hands the cursor to the keyboard, and reports whether it had it already.
func (b *Bench) wakeCursor() bool {
	if b.cursor.keyboard {
		return true
	}
	cell := b.cursor.cell
	if !b.cursor.shown {
		cell = b.clampToBoard(b.viewport.camera.Center.Floor())
	}
	b.placeCursor(cell)
	return false
}

func (b *Bench) clampToBoard(cell grid.Point) grid.Point {
	area := b.area()
	return grid.Point{X: min(max(cell.X, area.Min.X), area.Max.X-1), Y: min(max(cell.Y, area.Min.Y), area.Max.Y-1)}
}

// moveCursor paints on its way if asked. That stroke lasts until Shift is let go.
func (b *Bench) moveCursor(by grid.Point, painting bool) {
	if !b.wakeCursor() {
		return
	}
	if painting && b.gesture.stroke == nil && b.Editable() {
		b.beginStroke(b.cursor.cell, b.cursor.pane, Freehand, false)
	}
	b.placeCursor(b.clampToBoard(b.cursor.cell.Add(by)))
}

// applyAtCursor is a click. For a line or a box, the first sets one end and the
// second the other.
func (b *Bench) applyAtCursor(erase bool) {
	if !b.wakeCursor() {
		return
	}
	if b.gesture.stroke == nil {
		shape := b.Shape
		if shape == Hand {
			shape = Freehand
		}
		b.beginStroke(b.cursor.cell, b.cursor.pane, shape, erase)
		if s := b.gesture.stroke; s != nil && !s.movesMarker && (shape == Line || shape == Box) {
			b.Announcement = puzzle.Msg("Move to the other end and press Enter again.")
			b.changed()
			return
		}
	}
	b.endStroke()
	b.announceCursor()
}

func (b *Bench) nextPane() {
	b.endStroke()
	b.wakeCursor()
	b.cursor.pane = (b.cursor.pane + 1) % len(b.Spec.Panes)
	b.announceCursor()
}

// ReleaseKeys ends a stroke made with Shift and the arrows: when Shift is let
// go, or the board loses the focus.
func (b *Bench) ReleaseKeys() {
	if s := b.gesture.stroke; s != nil && b.gesture.mode == idle && s.shape == Freehand {
		b.endStroke()
	}
}
