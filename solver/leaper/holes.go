package leaper

import (
	"slices"

	"gridwalk/solver/grid"
)

// Holes are few if there are this many squares to each. The way round one takes
// a few hundred squares to find.
const squaresPerHole = 1024

func (j *dense) fewHoles() []grid.Point {
	var holes []grid.Point
	count := j.cols*j.rows - len(j.squares)
	for i := 0; len(holes) < count && count*squaresPerHole <= len(j.squares); i++ {
		if p := (grid.Point{X: i % j.cols, Y: i / j.cols}); !j.board.has(p) {
			holes = append(holes, p)
		}
	}
	return holes
}

// getsRoundHoles reports whether a leaper that connects the whole box still
// connects it without the holes. A way through the box enters a cluster of holes
// from its shore and leaves to its shore, so it can be mended if the squares of
// each shore reach each other; and if they do not, the leaper fails.
func (j *dense) getsRoundHoles(l Leaper) bool {
	for _, hole := range j.holes {
		if !j.reachEachOther(j.shoreOf(hole, l), l) {
			return false
		}
	}
	return true
}

// shoreOf returns the squares that are a jump from a hole, or from any hole that
// can be reached from it over holes alone.
func (j *dense) shoreOf(hole grid.Point, l Leaper) (shore []grid.Point) {
	box := grid.Rect{Max: grid.Point{X: j.cols, Y: j.rows}}
	cluster := []grid.Point{hole}
	for i := 0; i < len(cluster); i++ {
		for _, jump := range l.jumps() {
			if to := cluster[i].Add(jump); j.board.has(to) {
				shore = append(shore, to)
			} else if to.In(box) && !slices.Contains(cluster, to) {
				cluster = append(cluster, to)
			}
		}
	}
	return shore
}

func (j *dense) reachEachOther(squares []grid.Point, l Leaper) bool {
	j.flood.start(squares[0], l)
	for more := true; more && len(squares) > 0; {
		more = j.flood.advance(8)
		for len(squares) > 0 && !j.flood.unseen.has(squares[0]) {
			squares = squares[1:]
		}
	}
	j.work += j.flood.finish() * 4
	return len(squares) == 0
}
