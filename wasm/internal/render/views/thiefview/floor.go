package thiefview

import (
	"encoding/binary"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Below this scale walls are drawn paler, so that the wave and the route stand out.
const farScale = 3

// wallShades is the color of a block by how many of four sampled cells are walls.
type wallShades [8]paint.Color

// drawFloor draws the house as one bitmap, to which decorate may add.
func drawFloor(f *scene.Frame, decorate func(scene.Raster)) {
	wall := f.Theme.Wall
	if f.Scale < farScale {
		wall = wall.Mix(f.Theme.Floor, 0.4)
	}
	var shades wallShades
	for walls := range 5 {
		shades[walls] = f.Theme.Floor.Mix(wall, float64(walls)/4)
	}
	raster := f.Raster(1)
	for y := range raster.Height {
		shades.row(raster.Row(y), f.Grid, raster.Origin.Add(grid.Point{Y: y * raster.Step}), raster.Step)
	}
	if decorate != nil {
		decorate(raster)
	}
	f.Stroke(new(paint.Path).Rect(f.Rect(f.BoardInView())), paint.Pen{Color: f.Theme.Muted.Alpha(0.35), Width: 2})
	raster.Paint()
	f.GridLines(f.BoardInView(), f.Theme.FloorLine)
}

// row samples four cells of each block, so that the cost depends on the screen
// and not on the house.
func (shades *wallShades) row(pixels []paint.Color, g *grid.Grid, from grid.Point, step int) {
	size := g.Bounds().Size()
	upper := g.Cells()[from.Y*size.X:][from.X:size.X]
	if step == 1 {
		for i, cell := range upper[:len(pixels)] {
			pixels[i] = shades[cell&thief.Wall*4]
		}
		return
	}
	// An odd distance between samples hits both the walls and the corridors of a maze.
	apart, done := step/2|1, 0
	lower := g.Cells()[min(from.Y+apart, size.Y-1)*size.X+from.X:][:len(upper)]
	if step == 2 {
		done = shades.pairs(pixels, upper, lower)
	}
	for i := done; i < len(pixels); i++ {
		left := i * step
		right := min(left+apart, len(upper)-1)
		pixels[i] = shades[upper[left]&thief.Wall+upper[right]&thief.Wall+lower[left]&thief.Wall+lower[right]&thief.Wall]
	}
}

// pairs shades 2×2 blocks, which is how a contest-size house fits a screen, four
// at a time. It returns how many it has done.
func (shades *wallShades) pairs(pixels []paint.Color, upper, lower []byte) int {
	const walls = uint64(thief.Wall) * 0x0101010101010101
	count := min(len(pixels), len(upper)/2) &^ 3
	for i := 0; i < count; i += 4 {
		sums := binary.LittleEndian.Uint64(upper[2*i:])&walls + binary.LittleEndian.Uint64(lower[2*i:])&walls
		sums += sums >> 8
		four := (*[4]paint.Color)(pixels[i:])
		four[0], four[1], four[2], four[3] = shades[sums&7], shades[sums>>16&7], shades[sums>>32&7], shades[sums>>48&7]
	}
	return count
}
