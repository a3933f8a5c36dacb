package leaper

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// A judge tries leapers on a shape.
type judge interface {
	// candidates returns, once each, the leapers that are not ruled out cheaply.
	candidates() []Leaper
	// decide reports whether a leaper works, and which method told.
	decide(Leaper) (bool, method)
	workDone() int
	// restore returns a leaper of the shape as one of the board.
	restore(Leaper) Leaper
}

// A method is one way to decide whether a leaper works. The tests use it to make
// sure that each is reached.
type method int

const (
	byTheorem method = iota
	byHoles
	bySeededSweep
	byStranding
	byProbe
	bySweep
	byFlood
	byMerge
)

// A probe floods this many squares from a landmark, in the hope of a small island.
const probeSize = 32

// A bitmap may have this many bits, and one column, for each square.
const maxBitsPerSquare = 32

// prepare picks the judge for a board, and returns its candidates.
func prepare(b Board) (judge, []Leaper, error) {
	switch b.Count() {
	case 0:
		return nil, nil, &puzzle.Error{Cause: puzzle.Msg("the board is empty")}
	case 1:
		return newSparse(&shape{squares: []grid.Point{{}}, scale: 1}), []Leaper{{0, 1}}, nil
	}
	var j judge
	if s := newShape(b); s.cols*max(s.rows, maxBitsPerSquare) <= maxBitsPerSquare*len(s.squares) {
		j = newDense(s)
	} else {
		j = newSparse(s)
	}
	return j, j.candidates(), nil
}

func (s *shape) restore(l Leaper) Leaper { return Leaper{l.M * s.scale, l.N * s.scale} }
