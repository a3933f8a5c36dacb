package thiefview

import (
	"image"
	"math/rand/v2"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// anyRaster returns a raster over some part of a house, with its random walls.
func anyRaster(r *rand.Rand) (scene.Raster, *grid.Grid) {
	g := grid.New(1+r.IntN(150), 1+r.IntN(150))
	for i := range g.Cells() {
		g.Cells()[i] = byte(r.IntN(3))
	}
	camera := paint.Camera{Center: paint.XY(r.Float64()*150, r.Float64()*150), Scale: 1 / float64(1+r.IntN(4))}
	frame := scene.Frame{Lens: paint.Lens{Camera: camera, Box: paint.Box{Max: paint.XY(70, 60)}}, Picture: &scene.Picture{Grid: g}}
	return frame.Raster(1), g
}

func blockOf(raster scene.Raster, pixel int) grid.Point {
	return raster.Origin.Add(image.Pt(pixel%raster.Width, pixel/raster.Width).Mul(raster.Step))
}

func TestShadesCountTheSampledWalls(t *testing.T) {
	r, shades := rand.New(rand.NewPCG(1, 2)), wallShades{0, 1, 2, 3, 4}
	for range 200 {
		raster, g := anyRaster(r)
		for y := range raster.Height {
			shades.row(raster.Row(y), g, blockOf(raster, y*raster.Width), raster.Step)
		}
		apart, size := [5]int{2: 1, 3: 1, 4: 3}[raster.Step], g.Bounds().Size()
		for i, got := range raster.Pixels {
			var want paint.Color
			for sample := range 4 {
				at := blockOf(raster, i).Add(image.Pt(sample%2, sample/2).Mul(apart))
				want += paint.Color(g.At(image.Pt(min(at.X, size.X-1), min(at.Y, size.Y-1))) & 1)
			}
			if got != want {
				t.Fatalf("step %d, block at %v: %d walls, want %d", raster.Step, blockOf(raster, i), got, want)
			}
		}
	}
}

func TestALayerMissesNoCellThatHasAppeared(t *testing.T) {
	const limit = 20
	r := rand.New(rand.NewPCG(3, 4))
	var remembered revealLayer[uint16]
	for range 200 {
		raster, g := anyRaster(r)
		cells, want := table[uint16]{make([]uint16, len(g.Cells())), g.Bounds().Size()}, map[grid.Point]bool{}
		for i := range cells.values {
			cells.values[i] = uint16(r.IntN(20_000))
			if cells.values[i] < limit {
				want[image.Pt(i%cells.size.X, i/cells.size.X).Div(raster.Step).Mul(raster.Step)] = true
			}
		}
		clear(raster.Pixels)
		remembered.paint(cells, raster, limit, func(pixels []paint.Color, times []uint16) {
			for i, appearTime := range times {
				if appearTime < limit {
					pixels[i] = 1
				}
			}
		})
		for i, pixel := range raster.Pixels {
			if block := blockOf(raster, i); want[block] != (pixel == 1) {
				t.Fatalf("step %d, block at %v: painted %v", raster.Step, block, pixel == 1)
			}
		}
	}
}
