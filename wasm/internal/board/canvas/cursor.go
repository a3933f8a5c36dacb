package canvas

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/shell/notice"
)

// Cursor is the cell under the mouse, or the one that the keyboard draws on.
type Cursor struct {
	editor   *document.Editor
	viewport *Viewport
	drawing  *Drawing
	notices  *notice.Center

	cell            grid.Point
	pane            int
	shown, keyboard bool
}

// CellName names the cursor's cell, if there is one.
func (c *Cursor) CellName() puzzle.Message {
	if !c.shown {
		return puzzle.Message{}
	}
	return c.editor.Puzzle().Spec.CellNameOn(c.editor.Document().Grid(), c.cell)
}

// HasKeyboard reports whether the keyboard, and not the mouse, has the cursor.
func (c *Cursor) HasKeyboard() bool { return c.keyboard }

// Hide takes the cursor away.
func (c *Cursor) Hide() { c.cell, c.pane, c.shown, c.keyboard = grid.Point{}, 0, false, false }

// hover follows the mouse, and reports whether that changed the cursor.
func (c *Cursor) hover(at paint.Vec, left bool) bool {
	pane := c.viewport.layout.PaneAt(at)
	cell := c.viewport.cellAt(at, pane)
	shown := !left && c.viewport.Lens(pane).Box.Has(at) && cell.In(c.editor.Document().Area()) && !c.editor.Document().IsOnlyText()
	// A mouse that stirs does not take the cursor from a keyboard that is drawing.
	if c.keyboard && (left || c.drawing.InHand()) || !shown && !c.shown {
		return false
	}
	before := *c
	c.cell, c.pane, c.shown, c.keyboard = cell, pane, shown, false
	return *c != before
}

func (c *Cursor) putOn(cell grid.Point) {
	c.cell, c.shown, c.keyboard = cell, true, true
	c.viewport.BringIntoView(cell)
	c.drawing.extend(cell, c.pane)
	c.announce()
}

func (c *Cursor) announce() {
	spec := c.editor.Puzzle().Spec
	m := puzzle.Msg("{0}: {1}", c.CellName(), spec.Describe(c.editor.Document().Grid(), c.cell, c.pane))
	if len(spec.Panes) > 1 {
		m = puzzle.Msg("{0}, {1}", m, spec.Panes[c.pane].Title)
	}
	c.notices.Announce(m)
}

// giveToKeyboard shows the cursor where the mouse left it, or else in the middle.
func (c *Cursor) giveToKeyboard() {
	cell := c.cell
	if !c.shown {
		cell = c.clampToBoard(c.viewport.camera.Center.Floor())
	}
	c.putOn(cell)
}

func (c *Cursor) clampToBoard(cell grid.Point) grid.Point {
	area := c.editor.Document().Area()
	return grid.Point{X: min(max(cell.X, area.Min.X), area.Max.X-1), Y: min(max(cell.Y, area.Min.Y), area.Max.Y-1)}
}

// Move paints on its way if asked. That stroke lasts until StopPainting.
func (c *Cursor) Move(by grid.Point, painting bool) {
	if !c.keyboard {
		c.giveToKeyboard()
		return
	}
	if d := c.editor.Document(); painting && !c.drawing.InHand() && d.Drawable() {
		pressed := c.drawing.pieceOn(c.cell)
		if marker := d.Puzzle.Info.Marker; marker != 0 && d.Grid().At(c.cell) == marker {
			pressed = boardMarker
		}
		c.drawing.begin(c.cell, c.pane, Freehand, false, pressed)
	}
	c.putOn(c.clampToBoard(c.cell.Add(by)))
}

// StopPainting ends a stroke made by moving: when Shift is let go, or the board
// loses the focus.
func (c *Cursor) StopPainting() {
	if s := c.drawing.stroke; s != nil && c.keyboard && s.shape == Freehand {
		c.drawing.end()
	}
}

// Press is a click. For a line or a box, the first sets one end and the second the other.
func (c *Cursor) Press(erase bool) {
	if !c.keyboard {
		c.giveToKeyboard()
		return
	}
	if s := c.drawing.stroke; s != nil && s.awaitsOtherEnd() {
		s.erases = erase
		if !erase && c.drawing.usesMarkerTool() {
			c.drawing.Abandon() // the marker makes no lines
		}
	}
	if !c.drawing.InHand() {
		shape := c.drawing.Shape()
		if shape == Hand {
			shape = Freehand
		}
		c.drawing.begin(c.cell, c.pane, shape, erase, nothing)
		if s := c.drawing.stroke; s != nil && s.awaitsOtherEnd() {
			c.notices.Announce(puzzle.Msg("Move to the other end and press Enter again."))
			return
		}
	}
	c.drawing.end()
	c.announce()
}

// MoveStartHere plays the solution from the cursor's cell, if it can be played from any.
// Without a cursor it shows one.
func (c *Cursor) MoveStartHere() {
	if _, movable := c.drawing.content.Start(); !movable && !c.shown {
		return
	}
	if !c.shown {
		c.giveToKeyboard()
	}
	c.drawing.content.MoveStart(c.cell)
}

// NextPane takes the cursor to the same cell of the next pane.
func (c *Cursor) NextPane() {
	c.drawing.end()
	c.pane = (c.pane + 1) % len(c.viewport.layout.Panes)
	c.giveToKeyboard()
}

// GoTo puts the keyboard's cursor on a cell, as the board numbers it, in the middle
// of the view. It reports whether there is such a cell.
func (c *Cursor) GoTo(named grid.Point) bool {
	d := c.editor.Document()
	cell := named.Sub(d.Puzzle.Spec.Origin(d.Grid()))
	if !cell.In(d.Area()) {
		c.notices.Fail(puzzle.Msg("{0} is not on the board", d.Puzzle.Spec.CellName(named)))
		return false
	}
	c.viewport.zoomInOn(cell)
	c.putOn(cell)
	return true
}
