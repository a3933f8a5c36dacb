package scene

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

// Marks are what the editor draws on top of a board.
type Marks struct {
	Highlight []grid.Point // the cells of a note or a verdict
	Guess     []grid.Point // the cells clicked in a challenge
	Cursor    *Cursor
	// Trail is the points on the board of a line that is being drawn or erased.
	Trail []paint.Vec
}

// Cursor is the cell under the pointer or the keyboard, and the line or box that
// is being dragged from Anchor.
type Cursor struct {
	Pane         int
	Cell, Anchor grid.Point
	Line         bool // a line joins the two, not a box
	Strong       bool // drawn with a thick outline
}

func (f *Frame) drawMarks() {
	f.drawHighlight()
	f.drawTrail()
	for i, cell := range f.Marks.Guess {
		at, radius := f.Cell(cell), max(f.Scale*0.42, 9)
		f.Fill(new(paint.Path).RoundRect(paint.Around(at, radius), radius/2), f.Theme.Accent)
		f.Number(strconv.Itoa(i+1), at, radius, f.Theme.OnHue)
	}
	if c := f.Marks.Cursor; c != nil && c.Pane == f.Pane {
		f.drawCursor(c)
	}
}

func (f *Frame) drawTrail() {
	if len(f.Marks.Trail) == 0 {
		return
	}
	path := new(paint.Path).MoveTo(f.Screen(f.Marks.Trail[0]))
	for _, at := range f.Marks.Trail {
		path.LineTo(f.Screen(at))
	}
	f.Stroke(path, paint.Pen{Color: f.Theme.Page.Alpha(0.8), Width: 8})
	f.Stroke(path, paint.Pen{Color: f.Theme.Accent, Width: 4})
}

func (f *Frame) drawHighlight() {
	var rings paint.Path
	atCorners := f.View.Spec().AtCorners
	for _, cell := range f.Marks.Highlight {
		at, radius := f.Cell(cell), max(f.Scale*0.62, 12)
		if atCorners {
			at, radius = f.Screen(paint.Corner(cell)), min(max(f.Scale*0.34, 5), 19)
		}
		if f.MayShow(at) {
			rings.Circle(at, radius)
		}
	}
	f.Stroke(&rings, paint.Pen{Color: f.Theme.Page.Alpha(0.8), Width: 6})
	f.Stroke(&rings, paint.Pen{Color: f.Theme.Notice, Width: 3})
}

func (f *Frame) drawCursor(c *Cursor) {
	cells := grid.Rect{Min: c.Anchor, Max: c.Cell}.Canon()
	if c.Line {
		cells = grid.Rect{Min: c.Cell, Max: c.Cell}
		if from, to, ok := f.Box.Inset(-f.Scale).Cut(f.Cell(c.Anchor), f.Cell(c.Cell)); ok {
			f.Stroke(new(paint.Path).Line(from, to), paint.Pen{Color: f.Theme.Accent.Alpha(0.45), Width: max(f.Scale*0.6, 2)})
		}
	}
	cells.Max = cells.Max.Add(grid.Point{X: 1, Y: 1})
	box, limit := f.Rect(cells).Inset(min(f.Scale/2-3, 0)), f.Box.Inset(-8)
	outline := new(paint.Path).Rect(paint.Box{Min: limit.Clamp(box.Min), Max: limit.Clamp(box.Max)})
	f.Fill(outline, f.Theme.Accent.Alpha(0.16))
	if c.Strong {
		f.Stroke(outline, paint.Pen{Color: f.Theme.Page, Width: 5})
		f.Stroke(outline, paint.Pen{Color: f.Theme.Accent, Width: 2.5})
	} else {
		f.Stroke(outline, paint.Pen{Color: f.Theme.Accent.Alpha(0.7), Width: 1})
	}
}
