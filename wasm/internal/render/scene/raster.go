package scene

import (
	"math"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

// Raster is the visible part of the board as one bitmap, with a pixel for each
// Step×Step block of cells. It is valid until the next Raster is made.
type Raster struct {
	*paint.Bitmap
	frame  *Frame
	Origin grid.Point // the first cell of the first block
	Step   int
}

// Frames are drawn one at a time, so they share one bitmap, which can take megabytes.
var sharedBitmap paint.Bitmap

// Raster returns a bitmap for the cells in view whose pixels are at least the
// given size on the screen. The pixels are left undefined.
func (f *Frame) Raster(pixelSize float64) Raster {
	r := Raster{Bitmap: &sharedBitmap, frame: f, Step: max(int(math.Ceil(pixelSize/f.Scale)), 1)}
	cells, corner := f.BoardInView(), f.Grid.Bounds().Min
	if cells.Empty() {
		r.Resize(0, 0)
		return r
	}
	// Blocks are aligned to the board, not the view, or they would flicker while panning.
	r.Origin = cells.Min.Sub(corner).Div(r.Step).Mul(r.Step).Add(corner)
	size := cells.Max.Sub(r.Origin)
	r.Resize((size.X+r.Step-1)/r.Step, (size.Y+r.Step-1)/r.Step)
	return r
}

// PixelOf returns the index of the pixel that holds a cell, and whether that is in view.
func (r Raster) PixelOf(cell grid.Point) (int, bool) {
	x, y := cell.X-r.Origin.X, cell.Y-r.Origin.Y
	if x < 0 || y < 0 {
		return 0, false
	}
	if r.Step > 1 {
		x, y = x/r.Step, y/r.Step
	}
	return y*r.Width + x, x < r.Width && y < r.Height
}

// Plot colors the pixel that holds a cell, if it is in view.
func (r Raster) Plot(cell grid.Point, color paint.Color) {
	if pixel, inView := r.PixelOf(cell); inView {
		r.Pixels[pixel] = color
	}
}

// Paint draws the raster in its place.
func (r Raster) Paint() {
	if len(r.Pixels) > 0 {
		cells := grid.Rect{Max: grid.Point{X: r.Width, Y: r.Height}.Mul(r.Step)}.Add(r.Origin)
		r.frame.Image(r.Bitmap, r.frame.Rect(cells))
	}
}
