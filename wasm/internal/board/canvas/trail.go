package canvas

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
)

// Trail takes a press or a drag that is not about whole cells. Its points are on the board, in cells.
type Trail interface {
	Extend(at paint.Vec)
	// Shown returns the line to draw meanwhile, if any.
	Shown() []paint.Vec
	End()
	Abandon()
}

// beginTrail starts the trail that a press on the board means, and reports whether it means one.
func (d *Drawing) beginTrail(at paint.Vec, pane int, erase bool) bool {
	doc, scale := d.editor.Document(), d.viewport.camera.Scale
	lines, tool := doc.Puzzle.Spec.Lines, d.toolInUse(erase)
	// The eraser takes lines only from a close press, since it has to reach the cells under them too.
	const erasingReach, leastMarkingReach, mostMarkingReach = 0.22, 0.35, 2
	switch {
	case d.viewport.focus != nil:
		d.trail = d.content.BeginMarking(at, min(max(nearMiss/scale, leastMarkingReach), mostMarkingReach))
	case lines == nil || !doc.Drawable() || pane != 0:
	case tool.DrawsLines:
		d.trail = newLineTrail(d, at)
	case tool.Value == 0 && d.Shape() == Freehand && lines.Erase(doc.Grid(), []paint.Vec{at}, erasingReach) != nil:
		d.trail = &erasingTrail{editor: d.editor, reach: erasingReach, path: []paint.Vec{at}}
	}
	return d.trail != nil
}

// A lineTrail draws from corner to corner: through those that it passes if it is
// freehand, and otherwise straight or round a box.
type lineTrail struct {
	drawing *Drawing
	corners []grid.Point
	last    grid.Point
}

func newLineTrail(d *Drawing, at paint.Vec) *lineTrail {
	t := &lineTrail{drawing: d}
	t.last = t.cornerNear(at)
	t.corners = []grid.Point{t.last}
	return t
}

func (t *lineTrail) cornerNear(at paint.Vec) grid.Point {
	area := t.drawing.editor.Document().Area()
	return paint.Box{Min: paint.Corner(area.Min), Max: paint.Corner(area.Max)}.Clamp(at).Add(paint.XY(0.5, 0.5)).Floor()
}

func (t *lineTrail) Extend(at paint.Vec) {
	// Any closer, and a slanted line could not pass between two corners.
	const passing = 0.3
	t.last = t.cornerNear(at)
	if t.drawing.Shape() == Freehand && paint.Corner(t.last).Sub(at).Len() < passing {
		t.corners = t.path()
	}
}

func (t *lineTrail) path() []grid.Point {
	from, to := t.corners[len(t.corners)-1], t.last
	switch {
	case from == to:
		return t.corners
	case t.drawing.Shape() == Box && from.X != to.X && from.Y != to.Y:
		return []grid.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}, from}
	}
	return append(t.corners, to)
}

func (t *lineTrail) Shown() (line []paint.Vec) {
	for _, corner := range t.path() {
		line = append(line, paint.Corner(corner))
	}
	return line
}

func (t *lineTrail) End()     { t.drawing.drawLines(t.path()) }
func (t *lineTrail) Abandon() {}

func (d *Drawing) drawLines(corners []grid.Point) {
	if doc := d.editor.Document(); len(corners) > 1 && len(d.Palette()) > 0 {
		d.editor.Replace(doc.Puzzle.Spec.Lines.Draw(doc.Grid(), corners, d.Colour()))
	}
}

type erasingTrail struct {
	editor *document.Editor
	reach  float64
	path   []paint.Vec
}

func (t *erasingTrail) Extend(at paint.Vec) { t.path = append(t.path, at) }
func (t *erasingTrail) Shown() []paint.Vec  { return t.path }
func (t *erasingTrail) Abandon()            {}

func (t *erasingTrail) End() {
	doc := t.editor.Document()
	if erased := doc.Puzzle.Spec.Lines.Erase(doc.Grid(), t.path, t.reach); erased != nil {
		t.editor.Replace(erased)
	}
}
