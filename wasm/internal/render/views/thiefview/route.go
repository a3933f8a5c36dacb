package thiefview

import (
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

// A route stores the thief's cell once in this many steps, so that drawing can
// skip the parts that are out of view.
const checkpointEvery = 32

type route struct {
	size        grid.Point
	legs        []leg
	moves       []byte
	checkpoints []grid.Point
	turns       int
	firstLegs   []uint16 // see firstLegAt
}

var headings = [256]grid.Point{'U': {Y: -1}, 'D': {Y: 1}, 'L': {X: -1}, 'R': {X: 1}}

func newRoute(size, start grid.Point, legs []leg, moves []byte) route {
	r := route{size: size, legs: legs, moves: moves}
	at := start
	for i, move := range moves {
		if i%checkpointEvery == 0 {
			r.checkpoints = append(r.checkpoints, at)
		}
		if i == 0 || move != moves[i-1] {
			r.turns++
		}
		at = at.Add(headings[move])
	}
	r.checkpoints = append(r.checkpoints, at)
	return r
}

func (r *route) index(cell grid.Point) int { return cell.Y*r.size.X + cell.X }

// cellAfter returns the thief's cell after a number of steps.
func (r *route) cellAfter(steps int) grid.Point {
	at := r.checkpoints[steps/checkpointEvery]
	for _, move := range r.moves[steps/checkpointEvery*checkpointEvery : steps] {
		at = at.Add(headings[move])
	}
	return at
}

// position is like after, between two steps too.
func (r *route) position(steps float64) paint.Vec {
	whole := int(steps)
	return paint.Middle(r.cellAfter(whole)).Toward(paint.Middle(r.cellAfter(min(whole+1, len(r.moves)))), steps-float64(whole))
}

// visibleRuns calls visit for the runs of steps in [from, to) that may be in view.
func (r *route) visibleRuns(from, to int, view grid.Rect, visit func(from, to int)) {
	view = view.Inset(-checkpointEvery)
	for from < to {
		end := from
		for end < to && r.checkpoints[end/checkpointEvery].In(view) {
			end = min((end/checkpointEvery+1)*checkpointEvery, to)
		}
		if end > from {
			visit(from, end)
		}
		from = (end/checkpointEvery + 1) * checkpointEvery
	}
}

// line returns the visible part of a leg's first steps, moved by offset pixels.
func (r *route) line(lens paint.Lens, l leg, steps float64, offset paint.Vec) *paint.Path {
	path, last := new(paint.Path), l.First+int(steps)
	r.visibleRuns(l.First, last, lens.Visible(), func(from, to int) {
		at := r.cellAfter(from)
		path.MoveTo(lens.Cell(at).Add(offset))
		for i := from; i < to; i++ {
			at = at.Add(headings[r.moves[i]])
			if i+1 == to || r.moves[i+1] != r.moves[i] {
				path.LineTo(lens.Cell(at).Add(offset))
			}
		}
	})
	if steps > float64(int(steps)) {
		path.Line(lens.Cell(r.cellAfter(last)).Add(offset), lens.Screen(r.position(float64(l.First)+steps)).Add(offset))
	}
	return path
}

// firstLegAt returns, for each cell, the first leg that crosses it, or a number
// beyond all legs. A route with too many turns for lines is drawn from this.
func (r *route) firstLegAt() []uint16 {
	if r.firstLegs == nil {
		r.firstLegs = slices.Repeat([]uint16{math.MaxUint16}, r.size.X*r.size.Y)
		for i := len(r.legs) - 1; i >= 0; i-- {
			l := r.legs[i]
			at := l.From
			for _, move := range r.moves[l.First:][:l.Steps] {
				at = at.Add(headings[move])
				r.firstLegs[r.index(at)] = uint16(i)
			}
		}
	}
	return r.firstLegs
}
