package search

import (
	"math/bits"

	"gridwalk/solver/grid"
)

const (
	// Holes are gone round only if there are at least this many squares for each.
	squaresPerHole = 12
	// A board is nearly full if it has this many squares for each that its box lacks.
	squaresPerFlaw = 1024
)

// A holeWord is the holes in one word of a bitmap.
type holeWord struct {
	index int
	holes uint64
}

func (b *bitmap) fillHoles(list []holeWord) {
	for _, w := range list {
		b.words[w.index] |= w.holes
	}
}

func (b *bitmap) openHoles(list []holeWord) {
	for _, w := range list {
		b.words[w.index] &^= w.holes
	}
}

func (b *denseBoard) isNearlyFull() bool {
	return (b.squares.cols*b.squares.rows-b.count)*squaresPerFlaw <= b.count
}

// findHoles returns the gaps that are too narrow for a 3×3 square, or all gaps of
// a nearly full board. It returns none if they are many.
func (b *denseBoard) findHoles() (list []holeWord, count int) {
	filled := b.squares.clone()
	if b.isNearlyFull() {
		filled.addRectangle(filled.box())
	} else {
		filled.grow(grid.Point{X: 1})
		filled.grow(grid.Point{Y: 1})
		filled.shrink(grid.Point{X: 1})
		filled.shrink(grid.Point{Y: 1})
	}
	for i := filled.origin; i < filled.end(); i++ {
		if holes := filled.words[i] &^ b.squares.words[i]; holes != 0 {
			list = append(list, holeWord{index: i, holes: holes})
			count += bits.OnesCount64(holes)
		}
		if count*squaresPerHole > b.count {
			return nil, 0
		}
	}
	return list, count
}
