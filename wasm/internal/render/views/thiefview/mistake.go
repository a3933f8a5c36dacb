package thiefview

import (
	"slices"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// drawMistake shows a checked answer instead of ours, since the two may differ
// after a tie. The right and the wrong path grow at the same speed, so the right
// one is seen to arrive first.
func drawMistake(f *scene.Frame, passed float64) {
	drawFloor(f, nil)
	longest := 0
	for _, path := range f.Verdict.Paths {
		if path.Role != puzzle.Earlier {
			longest = max(longest, length(path.Points))
		}
	}
	walked := passed * float64(longest)
	// A long verdict drops its oldest legs, and the rest cannot be numbered then.
	first := f.Verdict.Paths[0].Points
	fromTheStart := len(first) > 0 && f.Grid.At(first[0]) == thief.Thief
	house := thief.House{Grid: f.Grid}
	start, _ := house.Start()
	var doors []door
	named := map[grid.Point]bool{}
	for i, path := range f.Verdict.Paths {
		if len(path.Points) == 0 {
			continue
		}
		steps, mark := length(path.Points), ""
		if fromTheStart {
			mark = strconv.Itoa(i + 1)
		}
		pen, offset, drawn := paint.Pen{Color: f.Theme.Right, Width: lineWidth(f)}, legOffset(f, 1), walked
		switch path.Role {
		case puzzle.Earlier:
			pen, offset, drawn = paint.Pen{Color: f.Theme.Muted, Width: 1.5}, paint.Vec{}, float64(steps)
			if f.Verdict.Correct {
				pen, offset = paint.Pen{Color: f.Theme.Hue(i), Width: max(lineWidth(f)*0.7, 1.75)}, legOffset(f, i)
			}
		case puzzle.Wrong:
			pen.Color, pen.Dash, pen.Gap = f.Theme.Wrong, pen.Width, pen.Width*2
			offset, mark = legOffset(f, 0), "✕"
		case puzzle.Right:
			mark = "✓"
		}
		f.Stroke(pathPrefix(f, path.Points, drawn, offset), pen)
		// A very long path is cut short, and then ends at no exit.
		if end := path.Points[len(path.Points)-1]; house.IsExit(end) {
			named[end] = true
			doors = append(doors, door{cell: end, color: pen.Color, text: mark, closed: scene.Ramp(drawn, float64(steps)-1, float64(steps))})
		}
	}
	drawDoors(f, append(slices.DeleteFunc(openDoors(f), func(d door) bool { return named[d.cell] }), doors...))
	drawStartMark(f, start)
	drawThief(f, f.Screen(wherePathsPart(f.Verdict.Paths, start)))
}

func showsMistake(p *scene.Picture) bool { return p.Verdict != nil && len(p.Verdict.Paths) > 0 }

// wherePathsPart is where the thief stands: a step away from the last door that the
// answer shut rightly, or else at the start.
func wherePathsPart(paths []puzzle.Path, start grid.Point) paint.Vec {
	i := slices.IndexFunc(paths, func(path puzzle.Path) bool { return path.Role != puzzle.Earlier })
	if i <= 0 || length(paths[i].Points) == 0 {
		return paint.Middle(start)
	}
	from, to := paths[i].Points[0], paths[i].Points[1]
	return paint.Middle(from).Toward(paint.Middle(to), 1/float64(distance(from, to)))
}

func distance(a, b grid.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func length(turns []grid.Point) int {
	steps := 0
	for i := 1; i < len(turns); i++ {
		steps += distance(turns[i-1], turns[i])
	}
	return steps
}

// pathPrefix returns the first steps of a path given by its turning points.
// Turns too close together to be told apart are left out.
func pathPrefix(f *scene.Frame, turns []grid.Point, steps float64, offset paint.Vec) *paint.Path {
	last := f.Cell(turns[0]).Add(offset)
	path := new(paint.Path).MoveTo(last)
	for i := 1; i < len(turns) && steps > 0; i++ {
		run := float64(distance(turns[i-1], turns[i]))
		at := f.Cell(turns[i-1]).Toward(f.Cell(turns[i]), scene.Ramp(steps, 0, run)).Add(offset)
		steps -= run
		if steps <= 0 || at.Sub(last).Len() >= 2 {
			path.LineTo(at)
			last = at
		}
	}
	return path
}
