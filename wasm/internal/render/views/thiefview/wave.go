package thiefview

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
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

// tint returns a way to color reached pixels: more deeply with distance, and most
// at a front that is still moving.
func (w wave) tint(f *scene.Frame) func(pixels []paint.Color, distances []uint32) {
	const depths = 32
	lightest, deepest := 0.08, 0.34
	if f.Scale < farScale {
		lightest, deepest = 0.18, 0.42
	}
	var tints [depths]paint.Color
	for depth := range tints {
		tints[depth] = w.color.Alpha((lightest + (deepest-lightest)*float64(depth*w.radius)/float64(depths*max(w.steps, 1))) * w.strength)
	}
	if w.spreading {
		tints[depths-1] = w.color.Alpha(deepest + 0.22)
	}
	radius := uint32(w.radius)
	toDepth := uint64(depths-1)<<32/uint64(max(radius, 1)) + 1
	return func(pixels []paint.Color, distances []uint32) {
		for i, d := range distances[:len(pixels)] {
			if d <= radius {
				pixels[i] = tints[uint64(d)*toDepth>>32%depths].Over(pixels[i])
			}
		}
	}
}

func (w wave) drawNumbers(f *scene.Frame) {
	label := paint.Label{Size: min(f.Scale*0.3, 13), Align: paint.Left, Color: w.color.Mix(f.Theme.Ink, 0.45).Alpha(w.strength)}
	shown, cols := f.BoardInView(), f.Grid.Bounds().Dx()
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
