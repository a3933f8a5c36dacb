package scene

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
)

// Picture is everything that one frame depends on.
type Picture struct {
	View     View
	Grid     *grid.Grid
	Solution Solution // nil to draw only the board
	Moment   Moment
	Verdict  *puzzle.Verdict
	Layout   Layout
	Camera   paint.Camera
	Theme    *paint.Theme
	Density  float64 // device pixels per pixel
	Catalog  map[string]string
	Marks    Marks
}

// Frame is one pane of a picture while it is being drawn.
type Frame struct {
	paint.Painter
	paint.Lens
	*Picture
	Pane int
}

// Draw paints the whole picture.
func (p *Picture) Draw(painter paint.Painter) {
	painter.Fill(new(paint.Path).Rect(paint.Box{Max: p.Layout.Size}), p.Theme.Page)
	for pane, box := range p.Layout.Panes {
		f := &Frame{Painter: painter, Lens: paint.Lens{Camera: p.Camera, Box: box}, Picture: p, Pane: pane}
		painter.Clip(box, func() {
			if p.Solution != nil {
				p.Solution.Draw(f)
			} else {
				p.View.Draw(f)
			}
			f.drawMarks()
		})
		if !p.Layout.Bare {
			f.drawRulers()
		}
	}
}

// BoardInView returns the cells of the board's bounds that are in view.
func (f *Frame) BoardInView() grid.Rect { return f.Visible().Intersect(f.Grid.Bounds()) }

// MayShow reports whether something small drawn at a point could be seen.
func (f *Frame) MayShow(at paint.Vec) bool { return f.Box.Inset(-f.Scale - 24).Has(at) }

// Say translates a message.
func (f *Frame) Say(m puzzle.Message) string { return m.Translate(f.Catalog) }

// Number writes a short bold text in the middle of a badge of the given radius.
func (f *Frame) Number(text string, at paint.Vec, radius float64, color paint.Color) {
	size := min(radius*1.15, radius*2.7/float64(len(text)))
	if size >= 6 && text != "" {
		f.Text(paint.Label{Text: text, At: at, Size: size, Bold: true, Align: paint.Center, Color: color})
	}
}

// GridLines draws the lines between the given cells, once they are large enough.
func (f *Frame) GridLines(cells grid.Rect, color paint.Color) {
	if f.Scale < 9 {
		return
	}
	var lines paint.Path
	box := f.Rect(cells)
	for x := cells.Min.X; x <= cells.Max.X; x++ {
		at := f.snap(f.Screen(paint.XY(float64(x), 0)).X)
		lines.Line(paint.XY(at, box.Min.Y), paint.XY(at, box.Max.Y))
	}
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		at := f.snap(f.Screen(paint.XY(0, float64(y))).Y)
		lines.Line(paint.XY(box.Min.X, at), paint.XY(box.Max.X, at))
	}
	f.Stroke(&lines, paint.Pen{Color: color, Width: 1 / f.Density})
}

// snap returns the middle of the nearest device pixel, where a hairline is sharp.
func (f *Frame) snap(at float64) float64 { return (float64(int(at*f.Density+0.5)) + 0.5) / f.Density }
