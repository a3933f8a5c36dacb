package canvas

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const (
	// ZoomStep is the factor of one press of a zoom button or key.
	ZoomStep = 1.5
	// FooterHeight is how much of the canvas's bottom the size and zoom buttons float over.
	FooterHeight = 46
	// Going to a cell zooms in at least this far, so that it can be told apart.
	readableScale = 16
	// A press this many pixels off a small thing still hits it.
	nearMiss = 10
)

// Viewport is the part of the board that is in view.
type Viewport struct {
	editor  *document.Editor
	surface *Surface

	layout scene.Layout
	camera paint.Camera
	// fitted keeps the whole board in view when the canvas changes size.
	fitted  bool
	margin  bool
	layouts int // the editor's count when the board was last laid out

	// allPanes is the user's choice, once there is one.
	allPanes *bool

	focus *Focus
	// ownScale is the scale that the user has zoomed to while there is a focus, or 0.
	ownScale float64
}

// update reports whether the whole board has changed, and so was fitted again.
func (v *Viewport) update() (refitted bool) {
	refitted = v.layouts != v.editor.Layouts()
	if refitted || v.layout.Size != v.surface.Size {
		v.layouts, v.fitted = v.editor.Layouts(), v.fitted || refitted
		v.arrange()
		v.showFocus()
	}
	return refitted
}

func (v *Viewport) arrange() {
	d := v.editor.Document()
	if d == nil {
		return
	}
	spec := *d.Puzzle.Spec
	if !v.ShowsAllPanes() {
		spec.Panes = spec.Panes[:1]
	}
	v.layout = scene.Arrange(&spec, d.Grid(), v.surface.Size, FooterHeight, false)
	if v.fitted {
		v.camera = v.layout.Fit(d.Grid())
	}
	if v.fitted && v.margin {
		room, cells := v.layout.Panes[0].Size(), paint.Corner(d.Grid().Bounds().Size())
		v.camera.Scale = min(v.camera.Scale, max(room.X, 1)/(cells.X+2.5), max(room.Y-v.layout.Footer, 1)/(cells.Y+2.5))
	}
}

// ShowsAllPanes is false while there is a focus and, on a phone, at first for a board with a guide.
func (v *Viewport) ShowsAllPanes() bool {
	const phoneWidth = 600
	if v.allPanes == nil {
		return v.focus == nil && (v.editor.Puzzle().Spec.Guide == nil || v.surface.Size.X >= phoneWidth)
	}
	return v.focus == nil && *v.allPanes
}

// TogglePanes shows the first pane alone, or all again.
func (v *Viewport) TogglePanes() {
	v.allPanes = new(!v.ShowsAllPanes())
	v.Fit()
}

// Layout returns where the board's panes are.
func (v *Viewport) Layout() scene.Layout { return v.layout }

// Camera returns the camera that all panes share.
func (v *Viewport) Camera() paint.Camera { return v.camera }

// Lens returns the camera as it shows one pane.
func (v *Viewport) Lens(pane int) paint.Lens {
	return paint.Lens{Camera: v.camera, Box: v.layout.Panes[min(pane, len(v.layout.Panes)-1)]}
}

// Fit shows the whole board.
func (v *Viewport) Fit() {
	v.fitted = true
	v.arrange()
}

// SetMargin makes a fitted board leave room for a cell beyond each of its edges.
func (v *Viewport) SetMargin(on bool) {
	v.margin = on
	v.arrange()
}

// moveCamera never moves it off the board.
func (v *Viewport) moveCamera(camera paint.Camera) {
	area := v.editor.Document().Area()
	camera.Center = paint.Box{Min: paint.Corner(area.Min), Max: paint.Corner(area.Max)}.Clamp(camera.Center)
	v.camera, v.fitted = camera, false
}

// Pan moves the board by some pixels.
func (v *Viewport) Pan(by paint.Vec) {
	if v.editor.Document() != nil {
		v.moveCamera(paint.Camera{Center: v.camera.Center.Sub(by.Mul(1 / v.camera.Scale)), Scale: v.camera.Scale})
	}
}

// ZoomAt zooms by a factor, keeping the board still under a point of the canvas.
func (v *Viewport) ZoomAt(at paint.Vec, factor float64) {
	d := v.editor.Document()
	if d == nil {
		return
	}
	lens := v.Lens(v.layout.PaneAt(at))
	least := min(v.layout.Fit(d.Grid()).Scale/2, lens.Scale)
	if !d.Grid().Framed() {
		least = min(least, 0.5) // a plane needs room to grow
	}
	v.moveCamera(lens.Zoomed(at, min(max(lens.Scale*factor, least), paint.MaxScale)))
	v.ownScale = v.camera.Scale
}

// BringIntoView centres the first of the cells, if it is out of view or under the buttons.
func (v *Viewport) BringIntoView(cells ...grid.Point) {
	if len(cells) == 0 {
		return
	}
	lens := v.Lens(0)
	uncovered := lens.Box.Inset(min(lens.Scale/2, 8))
	uncovered.Max.Y -= v.layout.Footer
	if !uncovered.Has(lens.Cell(cells[0])) {
		v.moveCamera(paint.Camera{Center: paint.Middle(cells[0]), Scale: lens.Scale})
	}
}

func (v *Viewport) zoomInOn(cell grid.Point) {
	v.moveCamera(paint.Camera{Center: paint.Middle(cell), Scale: max(v.camera.Scale, readableScale)})
}

// pointAt keeps to the pane, since what lies beyond its edge cannot be seen.
func (v *Viewport) pointAt(at paint.Vec, pane int) paint.Vec {
	lens := v.Lens(pane)
	return lens.Board(lens.Box.Clamp(at))
}

func (v *Viewport) cellAt(at paint.Vec, pane int) grid.Point { return v.pointAt(at, pane).Floor() }

// Nearest returns the wanted cell that is closest to a clicked one, within a near
// miss, or else the clicked cell.
func (v *Viewport) Nearest(cell grid.Point, wanted func(grid.Point) bool) grid.Point {
	reach := int(min(nearMiss/v.camera.Scale, 100))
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
