package thiefview

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// A tile is this many of a raster's blocks each way.
const tileSide = 16

type appearTime interface{ uint16 | uint32 }

// A revealLayer says when each cell appears: its distance in a wave, or its
// first leg. It remembers the earliest in each block, so that nothing thin drops
// out of a distant view, and in each tile, so that a frame skips what has not
// appeared.
type revealLayer[T appearTime] struct {
	source        *T
	step          int
	blocks, tiles table[T]
}

type table[T appearTime] struct {
	values []T
	size   grid.Point
}

func (t table[T]) row(y int) []T { return t.values[y*t.size.X:][:t.size.X] }

// paint calls color for runs of the raster's pixels, with their times. The runs
// cover at least the pixels with a time below limit.
func (l *revealLayer[T]) paint(cells table[T], raster scene.Raster, limit T, color func(pixels []paint.Color, times []T)) {
	if l.source != &cells.values[0] || l.step != raster.Step {
		l.source, l.step, l.blocks = &cells.values[0], raster.Step, cells.shrink(raster.Step)
		l.tiles = l.blocks.shrink(tileSide)
	}
	origin := raster.Origin.Div(raster.Step)
	for y := range raster.Height {
		pixels, times, tiles := raster.Row(y), l.blocks.row(origin.Y + y)[origin.X:], l.tiles.row((origin.Y+y)/tileSide)
		for tile := origin.X / tileSide; tile*tileSide < origin.X+raster.Width; tile++ {
			if tiles[tile] < limit {
				from, to := max(tile*tileSide-origin.X, 0), min((tile+1)*tileSide-origin.X, raster.Width)
				color(pixels[from:to], times[from:to])
			}
		}
	}
}

// shrink returns the least value of each step×step block.
func (t table[T]) shrink(step int) table[T] {
	if step == 1 {
		return t
	}
	size := t.size.Add(grid.Point{X: step - 1, Y: step - 1}).Div(step)
	shrunk, least := table[T]{make([]T, size.X*size.Y), size}, make([]T, t.size.X)
	for y := range size.Y {
		copy(least, t.row(y*step))
		for below := y*step + 1; below < min((y+1)*step, t.size.Y); below++ {
			keepLeast(least, t.row(below))
		}
		shrinkRow(shrunk.row(y), least, step)
	}
	return shrunk
}

func keepLeast[T appearTime](least, row []T) {
	for x, value := range row {
		least[x] = min(least[x], value)
	}
}

func shrinkRow[T appearTime](blocks, row []T, step int) {
	for i := range blocks {
		blocks[i] = slices.Min(row[i*step : min((i+1)*step, len(row))])
	}
}
