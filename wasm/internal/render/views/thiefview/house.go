package thiefview

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	drawFloor(f, nil)
	drawDoors(f, openDoors(f))
	if start, ok := (thief.House{Grid: f.Grid}).Start(); ok {
		drawThief(f, f.Cell(start))
	}
}

// openDoors returns a blank door for each exit, unless there are too many to tell apart.
func openDoors(f *scene.Frame) (doors []door) {
	if exits := (thief.House{Grid: f.Grid}).Exits(); len(exits) <= maxLineLegs || f.Scale >= closeScale {
		for _, exit := range exits {
			doors = append(doors, door{cell: exit, color: f.Theme.Accent})
		}
	}
	return doors
}

// drawStartMark marks where the thief began.
func drawStartMark(f *scene.Frame, start grid.Point) {
	if home := f.Cell(start); f.MayShow(home) {
		f.Stroke(new(paint.Path).Circle(home, max(f.Scale*0.26, 4)), paint.Pen{Color: f.Theme.Ink.Alpha(0.6), Width: 1.5, Dash: 1, Gap: 3.5})
	}
}

func drawThief(f *scene.Frame, at paint.Vec) {
	if !f.MayShow(at) {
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
