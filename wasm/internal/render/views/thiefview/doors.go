package thiefview

import (
	"cmp"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Houses with more exits than this get no enlarged badges, which would hide the border.
const maxLargeDoors = 64

// A door is the badge on an exit.
type door struct {
	cell    grid.Point
	color   paint.Color
	text    string
	closed  float64 // from 0 (open) to 1 (shut)
	tied    bool
	overlap int // how many doors lie under it, one on top of another
}

func doorRadius(f *scene.Frame, doors int) float64 {
	if doors <= maxLargeDoors && !f.Layout.Bare {
		return max(f.Scale*0.44, 9)
	}
	return max(f.Scale*0.44, 2.5)
}

// drawDoors draws later doors over earlier ones, a batch for each level of overlap.
func drawDoors(f *scene.Frame, doors []door) {
	radius := doorRadius(f, len(doors))
	mayOverlap := len(doors) <= maxLargeDoors
	doors = slices.DeleteFunc(doors, func(d door) bool { return !f.MayShow(f.Cell(d.cell)) })
	var tieOutlines paint.Path
	for i, d := range doors {
		if !mayOverlap {
			break
		}
		around := paint.Around(f.Cell(d.cell), 2*radius)
		for _, earlier := range doors[:i] {
			if around.Has(f.Cell(earlier.cell)) {
				doors[i].overlap = max(doors[i].overlap, earlier.overlap+1)
			}
		}
		if d.tied {
			tieOutlines.RoundRect(paint.Around(f.Cell(d.cell), radius+4), radius*0.55+4)
		}
	}
	f.Stroke(&tieOutlines, paint.Pen{Color: f.Theme.Notice, Width: 2.5, Dash: 2, Gap: 5})
	slices.SortStableFunc(doors, func(a, b door) int { return cmp.Or(a.overlap-b.overlap, cmp.Compare(a.textColor(f), b.textColor(f))) })
	for len(doors) > 0 {
		count := 1
		for count < len(doors) && doors[count].overlap == doors[0].overlap {
			count++
		}
		drawDoorBatch(f, doors[:count], radius)
		doors = doors[count:]
	}
}

func (d door) textColor(f *scene.Frame) paint.Color {
	if d.closed > 0.6 {
		return f.Theme.OnHue
	}
	return d.color
}

func drawDoorBatch(f *scene.Frame, doors []door, radius float64) {
	var frames paint.Batch
	var openings paint.Path
	border := min(max(radius/5, 1), 2.25)
	for _, d := range doors {
		box := paint.Around(f.Cell(d.cell), radius)
		frames.In(d.color).RoundRect(box, radius*0.55)
		if open := box.Inset(border); d.closed < 1 {
			open.Min.Y += open.Size().Y * d.closed
			openings.RoundRect(open, min(radius*0.55-border/2, open.Size().Y/2))
		}
	}
	frames.Fill(f)
	f.Fill(&openings, f.Theme.Floor)
	for _, d := range doors {
		f.Number(d.text, f.Cell(d.cell), radius-1, d.textColor(f))
	}
}
