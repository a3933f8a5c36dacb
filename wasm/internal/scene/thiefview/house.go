package thiefview

import (
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	house := thief.House{Grid: f.Grid}
	drawFloor(f, nil)
	if exits := house.Exits(); len(exits) <= maxLineLegs || f.Scale >= closeScale {
		doors := make([]door, len(exits))
		for i, exit := range exits {
			doors[i] = door{cell: exit, color: f.Theme.Accent}
		}
		drawDoors(f, doors)
	}
	if start, ok := house.Start(); ok {
		drawThief(f, f.Cell(start))
	}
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
