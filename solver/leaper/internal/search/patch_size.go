package search

import "gridwalk/solver/grid"

// A patchSize is a rectangular patch, and the places where it lies wholly on a
// board. The box is cut into cells, and the patch is just large enough to cover
// the cell that its centre is in.
type patchSize struct {
	cell     grid.Point // its sides
	cellBits grid.Point // their logarithms
	centres  *bitmap
	starts   []grid.Point // some centres, from all over the board
}

// A walk costs a step for each cell, so large cells come first. A leaper with
// little room needs a small patch, or often just a thin one.
var patchCellBits = [...]grid.Point{
	{X: 5, Y: 5}, {X: 4, Y: 4}, {X: 3, Y: 3},
	{X: 5, Y: 1}, {X: 1, Y: 5}, {X: 5, Y: 0}, {X: 0, Y: 5},
	{X: 2, Y: 2},
}

// findPatchSizes returns the patches that fit a board.
func findPatchSizes(board *bitmap) (sizes []*patchSize) {
	centres := newBitmap(board.layout)
	for _, cellBits := range patchCellBits {
		centres.copyFrom(board)
		for i := range cellBits.X {
			centres.shrink(grid.Point{X: 1 << i})
		}
		for i := range cellBits.Y {
			centres.shrink(grid.Point{Y: 1 << i})
		}
		if starts := spreadOut(centres); len(starts) > 0 {
			cell := grid.Point{X: 1 << cellBits.X, Y: 1 << cellBits.Y}
			sizes = append(sizes, &patchSize{cell: cell, cellBits: cellBits, centres: centres.clone(), starts: starts})
		}
	}
	return sizes
}

// spreadOut returns a square, if it finds one, from each part of a bitmap cut 8 by 8.
func spreadOut(b *bitmap) (squares []grid.Point) {
	const parts, tries = 8, 16
	for part := range parts * parts {
		for try := range tries {
			// These run along the part's diagonal, from its middle.
			along := (try + tries/2) % tries
			p := grid.Point{X: b.cols * (part%parts*tries + along), Y: b.rows * (part/parts*tries + along)}.Div(parts * tries)
			if b.has(p) {
				squares = append(squares, p)
				break
			}
		}
	}
	return squares
}
