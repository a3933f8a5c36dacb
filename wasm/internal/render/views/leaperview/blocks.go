package leaperview

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/scene"
)

// blockSquares remembers which square each pixel of a raster shows, so that while
// the camera rests a frame costs its pixels, and not the board's squares.
type blockSquares struct {
	of      blockView
	squares []int32 // 1 + the index of a square, or 0, for each pixel
}

type blockView struct {
	first        *grid.Point // tells one trace from another
	origin, size grid.Point
	step         int
}

func (b *blockSquares) draw(f *scene.Frame, p *painting) {
	raster := blankRaster(f)
	b.update(p.reach, raster, f.Visible())
	for pixel, square := range b.squares {
		if square > 0 {
			raster.Pixels[pixel] = p.colorOf(int(square - 1))
		}
	}
	raster.Paint()
}

func (b *blockSquares) update(r reach, raster scene.Raster, visible grid.Rect) {
	view := blockView{&r.squares[0], raster.Origin, grid.Point{X: raster.Width, Y: raster.Height}, raster.Step}
	if view == b.of {
		return
	}
	b.of, b.squares = view, append(b.squares[:0], make([]int32, len(raster.Pixels))...)
	for i := range r.in(visible) {
		if pixel, inView := raster.PixelOf(r.squares[i]); inView {
			b.squares[pixel] = int32(i + 1)
		}
	}
}
