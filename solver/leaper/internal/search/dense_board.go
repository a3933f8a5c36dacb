package search

import (
	"slices"
	"sync"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// A denseBoard is a board that fills a fair part of its bounding box, as a
// bitmap, with what is known of it for any leaper. Testers share it.
type denseBoard struct {
	squares    *bitmap
	count      int
	bands      [][]int32 // the blocks with squares, row by row
	blocks     []int32   // the same, strip by strip
	samples    []int32   // see shape.samples
	rectangles func() rectangles
	patchSizes func() []*patchSize
	transposed func() *bitmap
	holes      []holeWord  // none if they are many
	filled     *denseBoard // with the holes filled, if there are any
}

// newDenseBoard returns a board for leapers whose jumps are at most so long.
func newDenseBoard(s *shape, longest int) *denseBoard {
	squares := s.bitmap(longest)
	var samples []int32
	for _, p := range s.samples {
		samples = append(samples, squares.bit(p))
	}
	b := describe(squares, len(s.squares), samples)
	if b.isFull() {
		return b
	}
	if holes, count := b.findHoles(); count > 0 {
		filled := squares.clone()
		filled.fillHoles(holes)
		b.holes, b.filled = holes, describe(filled, b.count+count, samples)
	}
	return b
}

func describe(squares *bitmap, count int, samples []int32) *denseBoard {
	bands := squares.bands()
	return &denseBoard{
		squares: squares, count: count, bands: bands, blocks: slices.Sorted(slices.Values(slices.Concat(bands...))), samples: samples,
		rectangles: sync.OnceValue(func() rectangles { return findRectangles(squares) }),
		transposed: sync.OnceValue(squares.transposed),
		patchSizes: sync.OnceValue(func() []*patchSize { return findPatchSizes(squares) }),
	}
}

func (b *denseBoard) isFull() bool { return b.count == b.squares.cols*b.squares.rows }

func (s *shape) bitmap(margin int) *bitmap {
	b := newBitmap(newLayout(s.cols, s.rows, margin))
	for _, p := range s.squares {
		b.add(p)
	}
	return b
}

// denseCandidates returns, once each, the leapers that are not ruled out cheaply.
func denseCandidates(s *shape) (found []leap.Leaper) {
	board, marked := s.bitmap(0), newBitmap(newLayout(s.cols, s.rows, 0))
	for _, p := range s.squares {
		l := s.leaperTo(p)
		if mark := (grid.Point{X: l.N, Y: l.M}); l.N > 0 && !marked.has(mark) {
			marked.add(mark)
			if s.fitsLattice(l) && isPrimitive(l) && allCanJump(s.samples[1:], l, board) {
				found = append(found, l)
			}
		}
	}
	return found
}

func allCanJump(squares []grid.Point, l leap.Leaper, board *bitmap) bool {
	jumps := jumpsOf(l)
	for _, p := range squares {
		lands := func(jump grid.Point) bool { return p.Add(jump).In(board.box()) && board.has(p.Add(jump)) }
		if !slices.ContainsFunc(jumps[:], lands) {
			return false
		}
	}
	return true
}
