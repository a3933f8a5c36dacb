package thiefview

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// More exits than this would bury the border under their badges.
const maxLargeBadges = 64

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	house := thief.House{Grid: f.Grid}
	drawHouse(f)
	exits := house.Exits()
	if len(exits) <= maxLargeBadges || f.Scale >= 12 {
		var doors paint.Path
		for _, exit := range exits {
			if at := f.Cell(exit); f.Near(at) {
				addDoor(&doors, at, doorRadius(f, len(exits)))
			}
		}
		f.Fill(&doors, f.Theme.Floor)
		f.Stroke(&doors, paint.Pen{Color: f.Theme.Accent, Width: min(max(f.Scale/12, 1), 2)})
	}
	if start, ok := house.Start(); ok {
		drawThief(f, f.Cell(start))
	}
}

func drawHouse(f *scene.Frame) {
	raster := f.Raster(1)
	raster.Shade(wallShader(f))
	paintFloor(f, raster)
}

func paintFloor(f *scene.Frame, raster scene.Raster) {
	f.Stroke(new(paint.Path).Rect(f.Rect(f.Shown())), paint.Pen{Color: f.Theme.Muted.Alpha(0.35), Width: 2})
	raster.Paint()
	f.Lattice(f.Shown(), f.Theme.Wall.Alpha(0.16))
}

func wallShader(f *scene.Frame) scene.Shader {
	cells, colors := f.Grid.Cells(), [2]paint.Color{f.Theme.Floor, f.Theme.Wall}
	if f.Scale < 3 {
		// From far away walls are only texture, and must not drown the route.
		colors[1] = f.Theme.Wall.Mix(f.Theme.Floor, 0.35)
	}
	return func(dst []paint.Color, at, stride int) {
		for i := range dst {
			dst[i] = colors[cells[at]&thief.Wall]
			at += stride
		}
	}
}

// A wave is the search of one leg, as far as it has spread.
type wave struct {
	distances []int32
	radius    int
	steps     int
	color     paint.Color
	strength  float64
	spreading bool
}

// over returns a shader that tints the reached cells of base, more deeply with
// distance, and most of all at a front that is still moving.
func (w wave) over(f *scene.Frame, base scene.Shader) scene.Shader {
	const levels = 64
	var tints [levels]paint.Color
	for i := range tints {
		depth := float64(i) / (levels - 1) * float64(w.radius) / float64(max(w.steps, 1))
		tints[i] = f.Theme.Floor.Mix(w.color, (0.08+0.26*depth)*w.strength)
	}
	if w.spreading {
		tints[levels-1] = f.Theme.Floor.Mix(w.color, 0.55)
	}
	radius, distances := uint32(w.radius), w.distances
	toLevel := (uint64(levels-1)<<32)/uint64(max(radius, 1)) + 1
	return func(dst []paint.Color, at, stride int) {
		base(dst, at, stride)
		for i := range dst {
			// Unsigned, the -1 of a wall is beyond any radius.
			if d := uint32(distances[at]); d <= radius {
				dst[i] = tints[uint64(d)*toLevel>>32%levels]
			}
			at += stride
		}
	}
}

func (w wave) drawNumbers(f *scene.Frame) {
	if f.Scale < 24 {
		return
	}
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

func doorRadius(f *scene.Frame, exits int) float64 {
	if exits <= maxLargeBadges && !f.Layout.Bare {
		return max(f.Scale*0.42, 8)
	}
	return max(f.Scale*0.42, 2)
}

func addDoor(path *paint.Path, at paint.Vec, radius float64) *paint.Path {
	return path.RoundRect(paint.Around(at, radius), radius*0.55)
}

// drawDoor draws an exit whose shutter has come down by the given fraction.
func drawDoor(f *scene.Frame, at paint.Vec, radius float64, color paint.Color, text string, shutter float64) {
	if !f.Near(at) {
		return
	}
	door, ink := addDoor(new(paint.Path), at, radius), color
	if shutter < 1 {
		f.Fill(door, f.Theme.Floor)
	}
	if shutter > 0 {
		box := paint.Around(at, radius)
		box.Max.Y = box.Min.Y + 2*radius*shutter
		f.Fill(new(paint.Path).RoundRect(box, min(radius*0.55, radius*shutter)), color)
	}
	if shutter > 0.6 {
		ink = f.Theme.OnHue
	}
	f.Stroke(door, paint.Pen{Color: color, Width: min(radius/5, 2)})
	f.Number(text, at, radius, ink)
}

func drawThief(f *scene.Frame, at paint.Vec) {
	if !f.Near(at) {
		return
	}
	r := max(f.Scale*0.36, 7)
	if f.Layout.Bare {
		r = max(f.Scale*0.36, 3)
	}
	f.Fill(new(paint.Path).Circle(at, r*1.2), f.Theme.Floor)
	f.Fill(new(paint.Path).Circle(at, r), f.Theme.Ink)
	mask := paint.Box{Min: at.Add(paint.XY(-0.72*r, -0.45*r)), Max: at.Add(paint.XY(0.72*r, 0.15*r))}
	f.Fill(new(paint.Path).RoundRect(mask, 0.3*r), f.Theme.Floor)
	f.Fill(new(paint.Path).Circle(at.Add(paint.XY(-0.3*r, -0.15*r)), 0.17*r).Circle(at.Add(paint.XY(0.3*r, -0.15*r)), 0.17*r), f.Theme.Ink)
}
