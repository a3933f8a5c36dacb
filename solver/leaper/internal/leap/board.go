// Package leap is what the leapers' reader, search and judge all speak of: boards, leapers and pieces.
package leap

import (
	"gridwalk/solver/grid"
)

// The limits of a board.
const (
	MaxSquares    = 1_000_000
	MaxCoordinate = 1_000_000_000
)

// Board is an open plane whose cells are the squares.
type Board struct{ *grid.Grid }

// Squares returns the squares in reading order: by y, then by x.
func (b Board) Squares() []grid.Point {
	squares := make([]grid.Point, 0, b.Count())
	for p := range b.All() {
		squares = append(squares, p)
	}
	return squares
}

// Leaper jumps M squares along one axis and N along the other, with 0 ≤ M ≤ N.
type Leaper struct{ M, N int }
