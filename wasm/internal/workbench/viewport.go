package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

const (
	// The size and zoom buttons float over this much of the canvas's bottom.
	footerHeight = 46
	// Going to a cell zooms in at least this far, so that it can be told apart.
	readableScale = 16
)

type surface struct {
	size    paint.Vec
	density float64
}

type viewport struct {
	layout scene.Layout
	camera paint.Camera
	// fitted keeps the whole board in view when the canvas changes size.
	fitted bool
}

// SetSurface tells the size of the canvas, and its device pixels per pixel.
func (b *Bench) SetSurface(size paint.Vec, density float64) {
	if s := (surface{size, density}); s != b.surface {
		b.surface = s
		b.arrange()
	}
}

func (b *Bench) arrange() {
	if b.doc == nil {
		return
	}
	v := &b.viewport
	if v.layout = scene.Arrange(b.Spec, b.doc.grid, b.surface.size, footerHeight, false); v.fitted {
		v.camera = v.layout.Fit(b.doc.grid)
	}
	b.OnRedraw()
}

// Fit shows the whole board.
func (b *Bench) Fit() {
	b.viewport.fitted = true
	b.arrange()
}

func (b *Bench) lens(pane int) paint.Lens {
	return paint.Lens{Camera: b.viewport.camera, Box: b.viewport.layout.Panes[pane]}
}

// aim moves the camera, but never off the board.
func (b *Bench) aim(camera paint.Camera) {
	area := b.area()
	camera.Center = paint.Box{Min: paint.Corner(area.Min), Max: paint.Corner(area.Max)}.Clamp(camera.Center)
	b.viewport.camera, b.viewport.fitted = camera, false
	b.OnRedraw()
}

// Pan moves the board by some pixels.
func (b *Bench) Pan(by paint.Vec) {
	if b.doc != nil {
		camera := b.viewport.camera
		camera.Center = camera.Center.Sub(by.Mul(1 / camera.Scale))
		b.aim(camera)
	}
}

// ZoomAt zooms by a factor, keeping the board still under a point of the canvas.
func (b *Bench) ZoomAt(at paint.Vec, factor float64) {
	if b.doc == nil {
		return
	}
	lens := b.lens(b.viewport.layout.PaneAt(at))
	least := min(b.viewport.layout.Fit(b.doc.grid).Scale/2, lens.Scale)
	if !b.doc.grid.Framed() {
		least = min(least, 0.5) // a plane needs room to grow
	}
	b.aim(lens.Zoomed(at, min(max(lens.Scale*factor, least), paint.MaxScale)))
}

// Zoom zooms on the keyboard's cursor, or else on the middle.
func (b *Bench) Zoom(factor float64) {
	if b.doc == nil {
		return
	}
	lens := b.lens(b.cursor.pane)
	at := lens.Box.Center()
	if b.cursor.keyboard {
		at = lens.Box.Clamp(lens.Cell(b.cursor.cell))
	}
	b.ZoomAt(at, factor)
}

// reveal brings a cell into view, if it is not.
func (b *Bench) reveal(cell grid.Point) {
	if lens := b.lens(0); !lens.Box.Inset(min(lens.Scale/2, 8)).Has(lens.Cell(cell)) {
		b.aim(paint.Camera{Center: paint.Middle(cell), Scale: lens.Scale})
	}
}

func (b *Bench) revealFirst(cells []grid.Point) {
	if len(cells) > 0 {
		b.reveal(cells[0])
	}
}

// GoTo puts the keyboard's cursor on a cell, in the middle of the view, and
// reports whether there is such a cell.
func (b *Bench) GoTo(cell grid.Point) bool {
	if !cell.In(b.area()) {
		b.Fail(puzzle.Msg("{0} is not on the board", b.Spec.Place(cell)))
		return false
	}
	b.CloseDialog()
	b.aim(paint.Camera{Center: paint.Middle(cell), Scale: max(b.viewport.camera.Scale, readableScale)})
	b.placeCursor(cell)
	return true
}

// nearest returns the wanted cell that is closest to a click, within a fingertip,
// or else the clicked cell.
func (b *Bench) nearest(cell grid.Point, wanted func(grid.Point) bool) grid.Point {
	reach := int(min(10/b.viewport.camera.Scale, 100))
	found, best := cell, 2*reach*reach+1
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if c := cell.Add(grid.Point{X: dx, Y: dy}); dx*dx+dy*dy < best && wanted(c) {
				found, best = c, dx*dx+dy*dy
			}
		}
	}
	return found
}

// area is where there can be cells.
func (b *Bench) area() grid.Rect {
	if b.doc.grid.Framed() {
		return b.doc.grid.Bounds()
	}
	return b.Info.Limits.Area()
}

// Picture returns what the canvas shows now, or nil if there is no board yet.
func (b *Bench) Picture() *scene.Picture {
	if b.doc == nil {
		return nil
	}
	p := &scene.Picture{
		View: b.View, Grid: b.doc.grid, Story: b.shownStory(), Verdict: b.verdict(),
		Layout: b.viewport.layout, Camera: b.viewport.camera,
		Theme: b.Theme, Density: b.surface.density, Catalog: b.Catalog,
		Marks: scene.Marks{Cursor: b.cursorMark()},
	}
	if p.Story != nil {
		p.Moment, _ = b.moment()
	}
	switch {
	case p.Verdict != nil:
		p.Marks.Highlight = p.Verdict.Summary.Cells
	case b.Hidden():
		p.Marks.Guess = b.Quiz.clicked
	default:
		p.Marks.Highlight = b.notedCells()
	}
	return p
}
