package leaperview

import (
	"iter"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// With more squares than this in view, each is a pixel and not a shape.
const maxShapes = 2500

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	plain := plainColors(f)
	squares := func(yield func(grid.Point, paint.Color) bool) {
		for square := range f.Grid.In(f.Visible()) {
			if !yield(square, plain.of(square)) {
				return
			}
		}
	}
	if drawn := drawShapes(f, squares); drawn {
		return
	}
	raster := blankRaster(f)
	for square, color := range squares {
		raster.Plot(square, color)
	}
	raster.Paint()
}

// squareColors are those of the even and the odd squares. They are mixed once for a
// frame, which may have a million squares.
type squareColors [2]paint.Color

func (c *squareColors) of(square grid.Point) paint.Color { return c[(square.X+square.Y)&1] }

func plainColors(f *scene.Frame) squareColors {
	switch {
	case f.Scale < 5:
		grey := f.Theme.Muted.Mix(f.Theme.Page, 0.45)
		return squareColors{grey, grey}
	case f.Solution == nil: // with no jumps to stand out from it, the board itself must
		return squareColors{f.Theme.Accent.Mix(f.Theme.Page, 0.55), f.Theme.Accent.Mix(f.Theme.Page, 0.2)}
	}
	return squareColors{f.Theme.Square, f.Theme.SquareDark}
}

func squareRadius(f *scene.Frame) float64 {
	if f.Scale >= 8 {
		return f.Scale*0.475 - 0.25
	}
	// A lone square stays visible from any distance.
	if f.Scale < 1 && f.Grid.Count() <= 200 && !f.Layout.Bare {
		return 4
	}
	return max(f.Scale/2, 2)
}

// drawShapes draws the squares in view, unless they are too many for shapes.
func drawShapes(f *scene.Frame, squares iter.Seq2[grid.Point, paint.Color]) (drawn bool) {
	if !f.Layout.Bare && f.Scale >= 14 {
		f.GridLines(f.Visible(), f.Theme.Muted.Alpha(0.1))
	}
	count := 0
	for range squares {
		count++
		if count > maxShapes {
			return false
		}
	}
	var shapes paint.Batch
	radius := squareRadius(f)
	for square, color := range squares {
		shapes.In(color).RoundRect(paint.Around(f.Cell(square), radius), radius*0.24)
	}
	shapes.Fill(f)
	return true
}

func blankRaster(f *scene.Frame) scene.Raster {
	raster := f.Raster(1.25)
	clear(raster.Pixels)
	return raster
}

// The outline of a chess knight, in a box from -1 to 1.
var knightShape = []paint.Vec{
	{X: -0.56, Y: 0.8}, {X: -0.56, Y: 0.62}, {X: -0.42, Y: 0.56}, {X: -0.34, Y: 0.3}, {X: -0.04, Y: 0.02}, {X: -0.06, Y: -0.12},
	{X: -0.3, Y: -0.04}, {X: -0.46, Y: 0.1}, {X: -0.62, Y: 0.06}, {X: -0.7, Y: -0.12}, {X: -0.42, Y: -0.5}, {X: -0.24, Y: -0.62},
	{X: -0.2, Y: -0.86}, {X: 0, Y: -0.68}, {X: 0.26, Y: -0.6}, {X: 0.46, Y: -0.38}, {X: 0.56, Y: -0.04}, {X: 0.52, Y: 0.56},
	{X: 0.64, Y: 0.62}, {X: 0.64, Y: 0.8},
}

func drawPiece(f *scene.Frame, square grid.Point, color paint.Color) {
	at, size := f.Cell(square), max(f.Scale*0.42, 8)
	if !f.MayShow(at) {
		return
	}
	f.Fill(new(paint.Path).RoundRect(paint.Around(at, max(squareRadius(f), 10)), max(squareRadius(f)*0.24, 4)), color)
	f.Fill(new(paint.Path).Polygon(at, size, knightShape), f.Theme.OnHue)
	f.Fill(new(paint.Path).Circle(at.Add(paint.XY(-0.22, -0.38).Mul(size)), size*0.06), color)
}
