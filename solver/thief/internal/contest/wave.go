package contest

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// A wave is the checker's breadth-first search. It stops at the first wanted
// exit, so that a route of many short legs does not search the whole house for
// each.
type wave struct {
	house.House
	cols    int
	steps   []int32 // one more than the steps to each cell; 0 until it is reached
	reached []int32 // in order of distance
}

func newWave(h house.House) *wave {
	return &wave{House: h, cols: h.Bounds().Dx(), steps: make([]int32, len(h.Cells()))}
}

// nearest returns the wanted exits that are fewest steps away, in reading order.
// Afterwards stepsTo and pathTo know every cell that is no further.
func (w *wave) nearest(from grid.Point, wanted func(exit grid.Point) bool) []grid.Point {
	for _, i := range w.reached {
		w.steps[i] = 0
	}
	w.reached = w.reached[:0]
	w.reach(from.Y*w.cols+from.X, 1)
	var exits []grid.Point
	for head := 0; head < len(w.reached) && exits == nil; {
		for end := len(w.reached); head < end; head++ {
			p, isExit := w.spread(int(w.reached[head]))
			if isExit && wanted(p) {
				exits = append(exits, p)
			}
		}
	}
	slices.SortFunc(exits, func(a, b grid.Point) int { return (a.Y-b.Y)*w.cols + a.X - b.X })
	return exits
}

// spread reaches the neighbours of cell i.
func (w *wave) spread(i int) (p grid.Point, isExit bool) {
	p = grid.Point{X: i % w.cols, Y: i / w.cols}
	inside := [4]bool{p.Y > 0, p.X+1 < w.cols, i+w.cols < len(w.steps), p.X > 0}
	for side, offset := range [4]int{-w.cols, 1, w.cols, -1} {
		if inside[side] {
			w.reach(i+offset, w.steps[i]+1)
		} else {
			isExit = true
		}
	}
	return p, isExit
}

func (w *wave) reach(i int, steps int32) {
	if w.steps[i] == 0 && w.Cells()[i] != house.Wall {
		w.steps[i] = steps
		w.reached = append(w.reached, int32(i))
	}
}

// stepsTo returns -1 for a cell that has not been reached.
func (w *wave) stepsTo(p grid.Point) int {
	if !p.In(w.Bounds()) {
		return -1
	}
	return int(w.steps[p.Y*w.cols+p.X]) - 1
}

// pathTo returns the ends and turning points of a shortest path to a cell that
// has been reached, or the first maxPathPoints of them.
func (w *wave) pathTo(p grid.Point) []grid.Point {
	points := []grid.Point{p}
	for side := 0; w.stepsTo(p) > 0; side = (side + 1) % len(compass) {
		for w.stepsTo(p) > 0 && w.stepsTo(p.Add(compass[side])) == w.stepsTo(p)-1 {
			p = p.Add(compass[side])
		}
		if p != points[len(points)-1] {
			points = append(points, p)
		}
	}
	slices.Reverse(points)
	return points[:min(len(points), maxPathPoints)]
}
