package thiefview

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// A wave is the search of one leg, as far as it has spread.
type wave struct {
	distances []uint32
	radius    int
	steps     int
	color     paint.Color
	strength  float64
	spreading bool
}

// A floor is the house as one bitmap: walls, then the wave, then perhaps the
// route. Its layers have a value for each of the raster's blocks, and may be nil.
type floor struct {
	wave      wave
	reached   []uint32 // the least distance
	walked    []uint16 // the first leg
	legs      uint16   // how many of them show
	legColors [paint.Hues]paint.Color
	plot      func(scene.Raster)
}

const (
	// A pixel is first an index into a palette: its depth in the wave, from 1,
	// times wallShades, plus how many of four sampled cells are walls.
	depths     = 32
	wallShades = 8
)

func (fl floor) draw(f *scene.Frame) {
	raster, palette := f.Raster(1), fl.palette(f)
	size := f.Grid.Bounds().Size()
	across := (size.X + raster.Step - 1) / raster.Step
	unreached, unwalked := slices.Repeat([]uint32{math.MaxUint32}, raster.Width), make([]uint16, raster.Width)
	for y := range raster.Height {
		pixels := raster.Row(y)
		first := (raster.Origin.Y/raster.Step+y)*across + raster.Origin.X/raster.Step
		countWalls(pixels, f.Grid, raster.Origin.Add(grid.Point{Y: y * raster.Step}), raster.Step)
		reached, walked := unreached, unwalked
		if fl.reached != nil {
			reached = fl.reached[first:]
		}
		if fl.walked != nil {
			walked = fl.walked[first:]
		}
		fl.colorRow(pixels, reached, walked, palette)
	}
	if fl.plot != nil {
		fl.plot(raster)
	}
	f.Stroke(new(paint.Path).Rect(f.Rect(f.Shown())), paint.Pen{Color: f.Theme.Muted.Alpha(0.35), Width: 2})
	raster.Paint()
	f.Lattice(f.Shown(), f.Theme.Wall.Alpha(0.16))
	if fl.reached != nil && f.Scale >= 24 {
		fl.wave.drawNumbers(f)
	}
}

// palette tints the floor more deeply with distance, and most at a moving front.
func (fl floor) palette(f *scene.Frame) *[depths * wallShades]paint.Color {
	palette, w, wall := new([depths * wallShades]paint.Color), fl.wave, f.Theme.Wall
	lightest, deepest := 0.08, 0.34
	if f.Scale < 3 {
		// From far away walls are only texture, and must not drown the wave and the route.
		wall, lightest, deepest = wall.Mix(f.Theme.Floor, 0.4), 0.2, 0.45
	}
	for depth := range depths {
		tint := (lightest + (deepest-lightest)*float64(depth*w.radius)/float64(depths*max(w.steps, 1))) * w.strength
		if depth == 0 {
			tint = 0
		} else if depth == depths-1 && w.spreading {
			tint = deepest + 0.22
		}
		for walls := range 5 {
			palette[depth*wallShades+walls] = f.Theme.Floor.Mix(w.color, tint).Mix(wall, float64(walls)/4)
		}
	}
	return palette
}

// countWalls samples four cells of each block, so that the cost depends on the
// screen and not on the house.
func countWalls(pixels []paint.Color, g *grid.Grid, from grid.Point, step int) {
	size := g.Bounds().Size()
	upper := g.Cells()[from.Y*size.X:][from.X:size.X]
	if step == 1 {
		for i, cell := range upper[:len(pixels)] {
			pixels[i] = paint.Color(cell&thief.Wall) * 4
		}
		return
	}
	// An odd distance between samples meets both the walls and the corridors of a maze.
	apart := step/2 | 1
	lower := g.Cells()[min(from.Y+apart, size.Y-1)*size.X+from.X:][:len(upper)]
	done := 0
	if step == 2 {
		done = countWallPairs(pixels, upper, lower)
	}
	for i := done; i < len(pixels); i++ {
		left := i * step
		right := min(left+apart, len(upper)-1)
		pixels[i] = paint.Color(upper[left]&thief.Wall + upper[right]&thief.Wall + lower[left]&thief.Wall + lower[right]&thief.Wall)
	}
}

// countWallPairs counts four 2×2 blocks at a time, which is how a contest-size
// house fits a screen, and returns how many it has done.
func countWallPairs(pixels []paint.Color, upper, lower []byte) int {
	const walls = uint64(thief.Wall) * 0x0101010101010101
	count := min(len(pixels), len(upper)/2) &^ 3
	for i := 0; i < count; i += 4 {
		sums := binary.LittleEndian.Uint64(upper[2*i:])&walls + binary.LittleEndian.Uint64(lower[2*i:])&walls
		sums += sums >> 8
		*(*[4]paint.Color)(pixels[i:]) = [4]paint.Color{paint.Color(sums & 7), paint.Color(sums >> 16 & 7), paint.Color(sums >> 32 & 7), paint.Color(sums >> 48 & 7)}
	}
	return count
}

// colorRow turns counts of walls into colors. It does all layers in one loop,
// since in wasm a loop's turn costs more than its work.
func (fl *floor) colorRow(pixels []paint.Color, reached []uint32, walked []uint16, palette *[depths * wallShades]paint.Color) {
	radius, legs := uint32(fl.wave.radius), fl.legs
	toDepth := uint64(depths-2)<<32/uint64(max(radius, 1)) + 1
	reached, walked = reached[:len(pixels)], walked[:len(pixels)]
	for i, index := range pixels {
		if leg := walked[i]; leg < legs {
			pixels[i] = fl.legColors[leg%paint.Hues]
			continue
		}
		if d := reached[i]; d <= radius {
			index += paint.Color(1+uint64(d)*toDepth>>32) * wallShades
		}
		pixels[i] = palette[uint8(index)]
	}
}

func (w wave) drawNumbers(f *scene.Frame) {
	label := paint.Label{Size: min(f.Scale*0.3, 13), Align: paint.Left, Color: w.color.Mix(f.Theme.Ink, 0.45).Alpha(w.strength)}
	shown, cols := f.Shown(), f.Grid.Bounds().Dx()
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			if d := int(w.distances[y*cols+x]); d > 0 && d <= w.radius {
				label.Text = strconv.Itoa(d)
				label.At = f.Screen(paint.Corner(grid.Point{X: x, Y: y})).Add(paint.XY(f.Scale*0.08, label.Size*0.7))
				f.Text(label)
			}
		}
	}
}
