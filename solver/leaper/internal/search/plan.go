package search

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// A board becomes a bitmap if that takes at most this many bits for each square,
// and has no more columns than squares.
const maxBitsPerSquare = 32

// A plan is the leapers to try on a board, and the means to try them.
type plan struct {
	// candidates are not ruled out cheaply. They are for the board shrunk by scale.
	candidates []leap.Leaper
	scale      int
	newTester  func() connectivityTester
	// testerBytes is about the most memory that a tester takes.
	testerBytes int
}

func planFor(b leap.Board) (*plan, error) {
	switch b.Count() {
	case 0:
		return nil, &puzzle.Error{Cause: puzzle.Msg("the board is empty")}
	case 1:
		board := newSparseBoard(&shape{squares: []grid.Point{{}}})
		return &plan{candidates: []leap.Leaper{{N: 1}}, scale: 1, newTester: board.newTester, testerBytes: 1}, nil
	}
	s := newShape(b)
	if !s.isDense() {
		board := newSparseBoard(s)
		return &plan{candidates: board.candidates(), scale: s.scale, newTester: board.newTester, testerBytes: 4 * b.Count()}, nil
	}
	return densePlan(s), nil
}

func densePlan(s *shape) *plan {
	p, longest := &plan{candidates: denseCandidates(s), scale: s.scale}, 0
	for _, l := range p.candidates {
		longest = max(longest, l.N)
	}
	var board *denseBoard
	p.newTester = func() connectivityTester { return newDenseTester(board) }
	if s.oneColour {
		if turned := s.turned(); turned.isDense() {
			s = turned
			p.newTester = func() connectivityTester { return turnedTester{newDenseTester(board)} }
		}
	}
	board = newDenseBoard(s, longest)
	p.testerBytes = 5*8*len(board.squares.words) + 12*board.count // its bitmaps, cells and queues
	return p
}

func (s *shape) isDense() bool {
	return max(s.cols, s.rows)*max(min(s.cols, s.rows), maxBitsPerSquare) <= maxBitsPerSquare*len(s.squares)
}

// unscale converts a candidate to a leaper of the original board.
func (p *plan) unscale(l leap.Leaper) leap.Leaper {
	return leap.Leaper{M: l.M * p.scale, N: l.N * p.scale}
}
