// Package canvas owns what happens on the board's canvas: the camera, the cursor,
// gestures, and the stroke in hand.
package canvas

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
)

// Surface is the canvas element, which all the puzzles share.
type Surface struct {
	Size    paint.Vec
	Density float64 // device pixels per pixel
}

// Content is what the canvas shows besides the board's cells.
type Content interface {
	// MarkerAt returns where on the board the marker is drawn, if that is not on its cell.
	MarkerAt() (paint.Vec, bool)
	// Start returns the cell that the solution is played from, if that can be dragged.
	Start() (grid.Point, bool)
	MoveStart(cell grid.Point)
	// Click takes a press on a board that cannot be edited.
	Click(cell grid.Point)
	// BeginMarking takes a press on a board that is being followed: a tap or, while
	// Marking, a drag too. What is thin may be missed by so many cells.
	BeginMarking(at paint.Vec, reach float64) Trail
	Marking() bool
}

// Canvas is one puzzle's use of the canvas.
type Canvas struct {
	Viewport *Viewport
	Drawing  *Drawing
	Cursor   *Cursor
	Gestures *Gestures
}

// New returns the canvas of an editor's board.
func New(editor *document.Editor, surface *Surface, toolbox *Toolbox, content Content, notices *notice.Center) *Canvas {
	viewport := &Viewport{editor: editor, surface: surface}
	drawing := &Drawing{editor: editor, viewport: viewport, toolbox: toolbox, content: content, notices: notices}
	cursor := &Cursor{editor: editor, viewport: viewport, drawing: drawing, notices: notices}
	gestures := &Gestures{viewport: viewport, drawing: drawing, cursor: cursor}
	return &Canvas{Viewport: viewport, Drawing: drawing, Cursor: cursor, Gestures: gestures}
}

// Update follows the board and the surface.
func (c *Canvas) Update() {
	if refitted := c.Viewport.update(); refitted {
		c.Cursor.Hide()
	}
}

// Zoom zooms on the keyboard's cursor, or else on the middle.
func (c *Canvas) Zoom(factor float64) {
	if c.Viewport.editor.Document() == nil {
		return
	}
	lens := c.Viewport.Lens(c.Cursor.pane)
	at := lens.Box.Center()
	if c.Cursor.keyboard {
		at = lens.Box.Clamp(lens.Cell(c.Cursor.cell))
	}
	c.Viewport.ZoomAt(at, factor)
}

// TrailMark returns the line that is being drawn or erased, if any.
func (c *Canvas) TrailMark() []paint.Vec {
	if c.Drawing.trail == nil {
		return nil
	}
	return c.Drawing.trail.Shown()
}

// CursorMark returns the cursor, or the line or box being pulled out, or nil.
func (c *Canvas) CursorMark() *scene.Cursor {
	if s := c.Drawing.stroke; s != nil && s.awaitsOtherEnd() {
		return &scene.Cursor{Pane: s.pane, Cell: s.last, Anchor: s.anchor, Line: s.shape == Line, Strong: true}
	}
	if s := c.Drawing.stroke; s != nil && (s.moves == solutionStart || s.moves == inputPiece) {
		return &scene.Cursor{Pane: s.pane, Cell: s.last, Anchor: s.anchor, Line: true, Strong: true}
	}
	if cursor := c.Cursor; cursor.shown {
		return &scene.Cursor{Pane: cursor.pane, Cell: cursor.cell, Anchor: cursor.cell, Strong: cursor.keyboard}
	}
	return nil
}
