package workbench

import (
	"errors"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/edit"
)

// Shape is how a drag applies the tool.
type Shape int

// The shapes. Hand paints nothing, and pans.
const (
	Freehand Shape = iota
	Line
	Box
	Fill
	Hand
)

// A board up to this bulk is solved during a stroke, and not only after it.
const maxLiveBulk = 10_000

// A stroke is a change being made by pointer or by keyboard.
type stroke struct {
	*edit.Stroke
	brush        edit.Brush // before its shift to a pane
	shape        Shape
	movesMarker  bool
	pane         int
	anchor, last grid.Point
	touched      bool // the board has changed
}

// SetTool picks one of the puzzle's tools.
func (b *Bench) SetTool(i int) {
	if i < len(b.Spec.Tools) {
		if b.Tool, b.Announcement = i, b.Spec.Tools[i].Label; b.Shape == Hand {
			b.Shape = Freehand
		}
		b.OnChange()
	}
}

// SetShape picks how the tool is applied.
func (b *Bench) SetShape(shape Shape) {
	b.abandonStroke()
	b.Shape = shape
	b.OnChange()
}

func (b *Bench) beginStroke(cell grid.Point, pane int, shape Shape, erase bool) {
	if b.Hidden() {
		b.clickAnswer(cell)
		return
	}
	tool, marker := b.Spec.Tools[b.Tool], b.Info.Marker
	if erase {
		tool = b.Spec.Eraser
	}
	s := &stroke{
		Stroke: edit.NewStroke(b.doc.grid, b.Info.Limits, marker),
		brush:  edit.Brush{Mask: tool.Mask, Value: tool.Value},
		shape:  shape, pane: pane, anchor: cell, last: cell,
	}
	// Any tool can drag the marker, and places it if it is missing.
	grabbed := shape == Freehand && b.doc.grid.At(cell) == marker
	s.movesMarker = marker != 0 && !erase && (tool.Value == marker || grabbed || b.LacksMarker() && b.doc.grid.At(b.nearestEmpty(cell)) == 0)
	b.gesture.stroke = s
	b.extendStroke(cell, pane)
}

// nearestEmpty forgives a near miss, where cells are too small to aim at.
func (b *Bench) nearestEmpty(cell grid.Point) grid.Point {
	return b.nearest(cell, func(c grid.Point) bool { return c.In(b.area()) && b.doc.grid.At(c)&^b.Info.Marker == 0 })
}

func (b *Bench) brushOf(s *stroke) edit.Brush {
	shift := b.Spec.Panes[s.pane].Shift
	return edit.Brush{Mask: s.brush.Mask << shift, Value: s.brush.Value << shift}
}

func (b *Bench) extendStroke(cell grid.Point, pane int) {
	s := b.gesture.stroke
	if s == nil {
		return
	}
	if pane != s.pane {
		s.pane, s.last = pane, cell
	}
	changed := false
	if s.movesMarker {
		changed = s.MoveMarker(b.nearestEmpty(cell))
	} else if s.shape == Freehand {
		changed = s.Line(s.last, cell, b.brushOf(s))
	}
	s.last = cell
	switch live := bulk(b.doc.grid) <= maxLiveBulk; {
	case changed && live:
		b.outdate()
		b.solve()
	case changed && !s.touched:
		b.outdate()
	}
	s.touched = s.touched || changed
	b.OnRedraw()
}

func (b *Bench) endStroke() {
	s := b.gesture.stroke
	if s == nil {
		return
	}
	if brush := b.brushOf(s); !s.movesMarker {
		switch s.shape {
		case Line:
			s.Line(s.anchor, s.last, brush)
		case Box:
			s.Box(s.anchor, s.last, brush)
		case Fill:
			s.Fill(s.last, brush)
		}
	}
	if s.Err != nil {
		b.abandonStroke()
		b.Fail(b.strokeRefusal(s.Err))
		return
	}
	b.gesture.stroke = nil
	if patch := s.Patch(); !patch.Empty() {
		b.commit(patch)
	}
	b.OnRedraw()
}

func (b *Bench) strokeRefusal(err error) puzzle.Message {
	if errors.Is(err, edit.ErrNotEnclosed) {
		return puzzle.Msg("only an enclosed area can be filled")
	}
	return puzzle.Msg("the limit is {0} squares", b.Info.Limits.Cells)
}

// abandonStroke takes back the stroke being made, and reports whether there was one.
func (b *Bench) abandonStroke() bool {
	s := b.gesture.stroke
	if s == nil {
		return false
	}
	b.gesture.stroke = nil
	if s.Patch().Apply(b.doc.grid); s.touched {
		b.outdate()
		b.solve()
	}
	b.OnRedraw()
	return true
}
