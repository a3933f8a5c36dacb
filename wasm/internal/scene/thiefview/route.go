package thiefview

import (
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/paint"
)

// A route knows where the thief is after every stride-th step, so that drawing
// can skip the stretches that are out of view.
const stride = 32

type route struct {
	size       grid.Point
	legs       []leg
	moves      []byte
	milestones []grid.Point
	turns      int
	firstLegs  []uint16 // see firstLegAt
}

var headings = [256]grid.Point{'U': {Y: -1}, 'D': {Y: 1}, 'L': {X: -1}, 'R': {X: 1}}

func newRoute(size, start grid.Point, legs []leg, moves []byte) route {
	r := route{size: size, legs: legs, moves: moves}
	at := start
	for i, move := range moves {
		if i%stride == 0 {
			r.milestones = append(r.milestones, at)
		}
		if i == 0 || move != moves[i-1] {
			r.turns++
		}
		at = at.Add(headings[move])
	}
	r.milestones = append(r.milestones, at)
	return r
}

func (r *route) index(cell grid.Point) int { return cell.Y*r.size.X + cell.X }

// after returns the thief's cell after a number of steps.
func (r *route) after(steps int) grid.Point {
	at := r.milestones[steps/stride]
	for _, move := range r.moves[steps/stride*stride : steps] {
		at = at.Add(headings[move])
	}
	return at
}

// position is like after, between two steps too.
func (r *route) position(steps float64) paint.Vec {
	whole := int(steps)
	return paint.Middle(r.after(whole)).Toward(paint.Middle(r.after(min(whole+1, len(r.moves)))), steps-float64(whole))
}

// stretches calls visit for the runs of steps in [from, to) that may be in view.
func (r *route) stretches(from, to int, view grid.Rect, visit func(from, to int)) {
	view = view.Inset(-stride)
	for from < to {
		end := from
		for end < to && r.milestones[end/stride].In(view) {
			end = min((end/stride+1)*stride, to)
		}
		if end > from {
			visit(from, end)
		}
		from = (end/stride + 1) * stride
	}
}

// line returns the visible part of a leg's first steps, moved by offset pixels.
func (r *route) line(lens paint.Lens, l leg, steps float64, offset paint.Vec) *paint.Path {
	path, last := new(paint.Path), l.First+int(steps)
	r.stretches(l.First, last, lens.Visible(), func(from, to int) {
		at := r.after(from)
		path.MoveTo(lens.Cell(at).Add(offset))
		for i := from; i < to; i++ {
			at = at.Add(headings[r.moves[i]])
			if i+1 == to || r.moves[i+1] != r.moves[i] {
				path.LineTo(lens.Cell(at).Add(offset))
			}
		}
	})
	if steps > float64(int(steps)) {
		path.Line(lens.Cell(r.after(last)).Add(offset), lens.Screen(r.position(float64(l.First)+steps)).Add(offset))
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
