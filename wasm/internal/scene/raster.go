package scene

import (
	"math"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/paint"
)

// Raster is the visible part of the board as one bitmap, with a pixel for each
// Step×Step block of cells. It is valid until the next Raster is made.
type Raster struct {
	*paint.Bitmap
	frame  *Frame
	origin grid.Point
	Step   int
}

// Frames are drawn one at a time, so all can share their megabytes.
var (
	sharedBitmap paint.Bitmap
	sharedRows   paint.Bitmap
)

// Raster returns a bitmap for the cells in view whose pixels are at least the
// given size on the screen. They are left undefined.
func (f *Frame) Raster(pixelSize float64) Raster {
	r := Raster{Bitmap: &sharedBitmap, frame: f, Step: max(int(math.Ceil(pixelSize/f.Scale)), 1)}
	cells, corner := f.Shown(), f.Grid.Bounds().Min
	if cells.Empty() {
		r.Resize(0, 0)
		return r
	}
	// Blocks are tied to the board, or the picture would shimmer while panning.
	r.origin = cells.Min.Sub(corner).Div(r.Step).Mul(r.Step).Add(corner)
	size := cells.Max.Sub(r.origin)
	r.Resize((size.X+r.Step-1)/r.Step, (size.Y+r.Step-1)/r.Step)
	return r
}

// Shader colors dst with cells of a framed grid: the one at index first in
// reading order, and then every stride-th.
type Shader func(dst []paint.Color, first, stride int)

// Shade fills the raster from a framed grid. A block gets the average of four
// of its cells, so that the cost depends on the screen and not on the board.
func (r Raster) Shade(shade Shader) {
	size := r.frame.Grid.Bounds().Size()
	// An odd distance between samples meets both the walls and the corridors of a maze.
	apart := r.Step/2 | 1
	sharedRows.Resize(r.Width, 2)
	sample := func(dst []paint.Color, x, y int) {
		inside := max(min(len(dst), (size.X-x+r.Step-1)/r.Step), 0)
		y = min(y, size.Y-1)
		shade(dst[:inside], y*size.X+x, r.Step)
		if inside < len(dst) {
			shade(dst[inside:], y*size.X+size.X-1, 0)
		}
	}
	for row := range r.Height {
		dst, x, y := r.Row(row), r.origin.X, r.origin.Y+row*r.Step
		sample(dst, x, y)
		if r.Step == 1 {
			continue
		}
		lower, other := sharedRows.Row(0), sharedRows.Row(1)
		sample(other, x+apart, y)
		blend(dst, other)
		sample(lower, x, y+apart)
		sample(other, x+apart, y+apart)
		blend(lower, other)
		blend(dst, lower)
	}
}

func blend(dst, other []paint.Color) {
	for i, color := range other[:len(dst)] {
		dst[i] = dst[i].Average(color)
	}
}

// Plot colors the pixel that holds a cell, if it is in view.
func (r Raster) Plot(cell grid.Point, color paint.Color) {
	x, y := cell.X-r.origin.X, cell.Y-r.origin.Y
	if x < 0 || y < 0 {
		return
	}
	if r.Step > 1 {
		x, y = x/r.Step, y/r.Step
	}
	if x < r.Width && y < r.Height {
		r.Pixels[y*r.Width+x] = color
	}
}

// Paint draws the raster in its place.
func (r Raster) Paint() {
	if len(r.Pixels) > 0 {
		cells := grid.Rect{Max: grid.Point{X: r.Width, Y: r.Height}.Mul(r.Step)}.Add(r.origin)
		r.frame.Image(r.Bitmap, r.frame.Rect(cells))
	}
}
