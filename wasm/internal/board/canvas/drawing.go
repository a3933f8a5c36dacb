package canvas

import (
	"errors"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/shell/notice"
)

// Drawing is the stroke in hand, whether a pointer or the keyboard makes it.
type Drawing struct {
	editor   *document.Editor
	viewport *Viewport
	toolbox  *Toolbox
	content  Content
	notices  *notice.Center

	stroke *stroke
	trail  Trail // in place of a stroke

	// ask, if set, takes the taps while asking is.
	ask    func(at paint.Vec)
	asking bool
}

type stroke struct {
	document     *document.Document
	changes      *edit.Stroke
	shape        Shape
	erases       bool
	pane         int
	anchor, last grid.Point
	// pressed is the figure under the press, until it is dragged off. From then on the
	// stroke moves it, and paints nothing.
	pressed, moves figure
	markerFrom     *grid.Point // nil if the board had no marker
	changed        bool
	// asksAt is the point of the board that was pressed, until the stroke leaves its cell.
	asksAt *paint.Vec
}

// A figure is something on the board that can be dragged.
type figure int

const (
	nothing figure = iota
	boardMarker
	solutionStart
	inputPiece
)

func (s *stroke) awaitsOtherEnd() bool {
	return s.asksAt == nil && s.moves == nothing && s.pressed == nothing && (s.shape == Line || s.shape == Box)
}

// InHand reports whether a stroke is being made.
func (d *Drawing) InHand() bool { return d.stroke != nil || d.trail != nil }

// figureAt returns the figure that is drawn at a point of the canvas. The marker is
// also on its own cell while a solution shows it elsewhere.
func (d *Drawing) figureAt(at paint.Vec, pane int) figure {
	doc, lens := d.editor.Document(), d.viewport.Lens(pane)
	hits := func(cell grid.Point, drawn paint.Vec) bool {
		return d.viewport.cellAt(at, pane) == cell || lens.Screen(drawn).Sub(at).Len() <= max(lens.Scale/2, nearMiss)
	}
	if start, movable := d.content.Start(); movable && hits(start, paint.Middle(start)) {
		return solutionStart
	}
	if doc.Puzzle.Info.Marker == 0 {
		return d.pieceOn(d.viewport.cellAt(at, pane))
	}
	home, found := doc.Grid().Find(doc.Puzzle.Info.Marker)
	drawn, inSolution := d.content.MarkerAt()
	if !inSolution {
		drawn = paint.Middle(home)
	}
	if found && hits(home, drawn) {
		return boardMarker
	}
	return nothing
}

func (d *Drawing) pieceOn(cell grid.Point) figure {
	doc := d.editor.Document()
	if input := doc.Puzzle.Spec.Input; input != nil && input.HasPiece(doc.Grid(), cell) {
		return inputPiece
	}
	return nothing
}

// begin starts a stroke. Any tool but the eraser drags a figure that was pressed,
// and places a marker that is missing.
func (d *Drawing) begin(cell grid.Point, pane int, shape Shape, erase bool, pressed figure) {
	doc := d.editor.Document()
	if !doc.Drawable() {
		d.content.Click(cell)
		return
	}
	info := doc.Puzzle.Info
	if d.toolInUse(erase).DrawsLines {
		shape = Line // between the top left corners of the keyboard's cells
	}
	s := &stroke{
		document: doc, changes: edit.NewStroke(doc.Grid(), info.Limits, info.Marker),
		shape: shape, erases: erase, pane: pane, anchor: cell, last: cell,
	}
	if info.Marker != 0 && !erase {
		home, found := doc.Grid().Find(info.Marker)
		if found {
			s.markerFrom = &home
		}
		if d.usesMarkerTool() || !found && doc.Grid().At(d.nearestEmpty(cell)) == 0 {
			s.moves = boardMarker
		}
	}
	if !erase {
		s.pressed = pressed
	}
	if d.Asking() && !erase {
		s.asksAt = new(paint.Corner(cell))
	}
	d.stroke = s
	d.extend(cell, pane)
}

func (d *Drawing) usesMarkerTool() bool {
	marker := d.editor.Puzzle().Info.Marker
	return marker != 0 && d.toolInUse(false).Value == uint16(marker)
}

// nearestEmpty forgives a near miss, where cells are too small to aim at.
func (d *Drawing) nearestEmpty(cell grid.Point) grid.Point {
	doc := d.editor.Document()
	return d.viewport.Nearest(cell, func(c grid.Point) bool {
		return c.In(doc.Area()) && doc.Grid().At(c)&^doc.Puzzle.Info.Marker == 0
	})
}

// brush is that of the tool chosen now, which may not be the one that the stroke began with.
func (d *Drawing) brush(s *stroke) edit.Brush {
	if d.usesMarkerTool() && !s.erases {
		return edit.Brush{}
	}
	tool, shift := d.toolInUse(s.erases), s.document.Puzzle.Spec.Panes[s.pane].Shift
	return edit.Brush{Mask: tool.Mask << shift, Value: tool.Value << shift}
}

func (d *Drawing) extend(cell grid.Point, pane int) {
	s := d.stroke
	if s == nil || (s.pressed != nothing || s.asksAt != nil) && cell == s.anchor {
		return
	}
	s.asksAt = nil
	if s.pressed != nothing {
		s.moves, s.pressed = s.pressed, nothing
	}
	if pane != s.pane {
		s.pane, s.last = pane, cell
	}
	changed := false
	if s.moves == boardMarker {
		changed = s.changes.MoveMarker(d.nearestEmpty(cell))
	} else if s.moves == nothing && s.shape == Freehand {
		changed = s.changes.Line(s.last, cell, d.brush(s))
	}
	s.last = cell
	if changed {
		s.changed = true
		s.document.MarkChanged()
	}
}

// end makes the stroke one step of the history, if it has changed anything.
func (d *Drawing) end() {
	if trail := d.trail; trail != nil {
		d.trail = nil
		trail.End()
	}
	s := d.stroke
	if s == nil {
		return
	}
	if s.asksAt != nil && d.ask != nil {
		d.stroke = nil
		d.ask(*s.asksAt)
		return
	}
	if d.toolInUse(s.erases).DrawsLines {
		d.Abandon()
		d.drawLines(slices.Compact([]grid.Point{s.anchor, s.last}))
		return
	}
	if s.moves == inputPiece {
		d.stroke = nil
		d.editor.Replace(s.document.Puzzle.Spec.Input.MovePiece(s.document.Grid(), s.anchor, s.last))
		return
	}
	if s.pressed != nothing {
		// The figure may only have been passing by, so a click is meant for the cell.
		s.pressed = nothing
		d.extend(s.anchor, s.pane)
	}
	d.applyShape(s)
	patch := s.changes.Patch()
	switch {
	case s.changes.Err != nil:
		d.Abandon()
		d.refuse(s)
	case patch.Empty() || s.moves == boardMarker && s.markerFrom != nil && s.document.Grid().At(*s.markerFrom) != 0:
		d.stroke = nil
	default:
		d.stroke = nil
		d.editor.Commit(patch)
	}
}

func (d *Drawing) applyShape(s *stroke) {
	switch {
	case s.moves == solutionStart:
		d.content.MoveStart(s.last)
	case s.moves == boardMarker:
	case s.shape == Line:
		s.changes.Line(s.anchor, s.last, d.brush(s))
	case s.shape == Box:
		s.changes.Box(s.anchor, s.last, d.brush(s))
	case s.shape == Fill:
		s.changes.Fill(s.last, d.brush(s))
	}
}

func (d *Drawing) refuse(s *stroke) {
	cause := puzzle.Msg("the limit is {0} squares", s.document.Puzzle.Info.Limits.Cells)
	if errors.Is(s.changes.Err, edit.ErrNotEnclosed) {
		cause = puzzle.Msg("only an enclosed area can be filled")
	}
	d.notices.Raise(&notice.Notice{Message: cause, While: func() bool { return d.Shape() == s.shape && !d.InHand() }})
}

// Abandon takes back the stroke in hand, and reports whether there was one.
func (d *Drawing) Abandon() bool {
	if trail := d.trail; trail != nil {
		d.trail = nil
		trail.Abandon()
		return true
	}
	s := d.stroke
	if s == nil {
		return false
	}
	d.stroke = nil
	s.changes.Patch().Apply(s.document.Grid())
	if s.changed {
		s.document.MarkChanged()
	}
	return true
}
