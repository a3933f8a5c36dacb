package thiefview

import (
	"cmp"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// More exits than this would bury the border under enlarged badges.
const maxLargeDoors = 64

// A door is the badge on an exit.
type door struct {
	cell    grid.Point
	color   paint.Color
	text    string
	shutter float64 // how far it has come down
	tied    bool
	layer   int
}

func doorRadius(f *scene.Frame, doors int) float64 {
	if doors <= maxLargeDoors && !f.Layout.Bare {
		return max(f.Scale*0.44, 9)
	}
	return max(f.Scale*0.44, 2.5)
}

// drawDoors draws later doors over earlier ones, a batch for each layer of overlap.
func drawDoors(f *scene.Frame, doors []door) {
	radius := doorRadius(f, len(doors))
	mayOverlap := len(doors) <= maxLargeDoors
	doors = slices.DeleteFunc(doors, func(d door) bool { return !f.Near(f.Cell(d.cell)) })
	var halos paint.Path
	for i, d := range doors {
		if !mayOverlap {
			break
		}
		reach := paint.Around(f.Cell(d.cell), 2*radius)
		for _, earlier := range doors[:i] {
			if reach.Has(f.Cell(earlier.cell)) {
				doors[i].layer = max(doors[i].layer, earlier.layer+1)
			}
		}
		if d.tied {
			halos.RoundRect(paint.Around(f.Cell(d.cell), radius+4), radius*0.55+4)
		}
	}
	f.Stroke(&halos, paint.Pen{Color: f.Theme.Notice, Width: 2.5, Dash: 2, Gap: 5})
	slices.SortStableFunc(doors, func(a, b door) int { return cmp.Or(a.layer-b.layer, cmp.Compare(a.ink(f), b.ink(f))) })
	for len(doors) > 0 {
		count := 1
		for count < len(doors) && doors[count].layer == doors[0].layer {
			count++
		}
		drawLayer(f, doors[:count], radius)
		doors = doors[count:]
	}
}

func (d door) ink(f *scene.Frame) paint.Color {
	if d.shutter > 0.6 {
		return f.Theme.OnHue
	}
	return d.color
}

func drawLayer(f *scene.Frame, doors []door, radius float64) {
	var frames paint.Batch
	var openings paint.Path
	rim := min(max(radius/5, 1), 2.25)
	for _, d := range doors {
		box := paint.Around(f.Cell(d.cell), radius)
		frames.In(d.color).RoundRect(box, radius*0.55)
		if open := box.Inset(rim); d.shutter < 1 {
			open.Min.Y += open.Size().Y * d.shutter
			openings.RoundRect(open, min(radius*0.55-rim/2, open.Size().Y/2))
		}
	}
	frames.Fill(f)
	f.Fill(&openings, f.Theme.Floor)
	for _, d := range doors {
		f.Number(d.text, f.Cell(d.cell), radius-1, d.ink(f))
	}
}
