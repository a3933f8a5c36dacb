package leaper

import "gridwalk/solver/grid"

// dense judges boards that fill a fair part of their bounding box, on a bitmap.
type dense struct {
	*shape
	board, scratch bitmap
	flood          flood
	rectangles     rectangles
	holes          []grid.Point // all of them, or none if they are many
	work           int
}

func newDense(s *shape) *dense {
	j := &dense{shape: s, board: newBitmap(s.cols, s.rows)}
	for _, p := range s.squares {
		j.board.add(p)
	}
	j.rectangles = findRectangles(&j.board, s.cols)
	j.holes = j.fewHoles()
	j.flood.queue = make([]int32, 0, len(s.squares)+1)
	return j
}

// makeGutter makes the bitmaps wide enough for l. A wider gutter than that would
// only be more to sweep.
func (j *dense) makeGutter(l Leaper) {
	if width := j.cols + l.N; width > j.scratch.stride*64 {
		width = max(width, j.scratch.stride*72) // so that a very long board is not copied too often
		j.board = j.board.widened(width)
		j.scratch, j.flood.unseen = newBitmap(width, j.rows), j.board.widened(width)
	}
}

func (j *dense) candidates() []Leaper {
	marked := newBitmap(j.cols, j.rows)
	var found []Leaper
	for _, p := range j.squares {
		l := j.leaperTo(p)
		if mark := (grid.Point{X: l.N, Y: l.M}); l.N > 0 && !marked.has(mark) {
			marked.add(mark)
			if j.fitsLattice(l) && l.isPrimitive() && j.leavesLandmarks(l) {
				found = append(found, l)
			}
		}
	}
	return found
}

func (j *dense) leavesLandmarks(l Leaper) bool {
	jumps := l.jumps()
	for _, p := range j.landmarks[1:] {
		free := false
		for k := 0; k < len(jumps) && !free; k++ {
			free = j.board.has(p.Add(jumps[k]))
		}
		if !free {
			return false
		}
	}
	return true
}

// decide tries the methods from the cheapest up.
func (j *dense) decide(l Leaper) (works bool, by method) {
	j.work += probeSize
	j.makeGutter(l)
	switch inBox := connectsRectangle(l, j.cols, j.rows); {
	case len(j.squares) == j.cols*j.rows:
		return inBox, byTheorem
	case inBox && len(j.holes) > 0:
		return j.getsRoundHoles(l), byHoles
	}
	seed, by := j.rectangles.connectedBy(l), bySeededSweep
	if seed.Empty() {
		if j.strandsASquare(l) {
			return false, byStranding
		}
		for _, p := range j.landmarks {
			if size := j.islandSize(p, l, probeSize); size < probeSize {
				return size == len(j.squares), byProbe
			}
		}
		seed, by = grid.Rect{Min: j.landmarks[0], Max: j.landmarks[0].Add(grid.Point{X: 1, Y: 1})}, bySweep
	}
	if works, ok := j.sweepFrom(seed, l); ok {
		return works, by
	}
	return j.islandSize(seed.Min, l, len(j.squares)) == len(j.squares), byFlood
}

func (j *dense) workDone() int { return j.work }
