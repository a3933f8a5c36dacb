package recording

import "gridwalk/solver/grid"

// MaxSide is the most rows or columns of a board that are recorded.
const MaxSide = 100

// Board is the part of a grid that a program's tables stand for.
type Board struct {
	Area grid.Rect
	// Plane says that the input names cells by their x and y, and not by their place in a table.
	Plane bool
	// Corners says that the puzzle is about the corners of cells.
	Corners bool
}

// Origin returns the cell that the board's own numbering calls 0, 0.
func (b Board) Origin() grid.Point {
	if b.Plane {
		return grid.Point{}
	}
	return b.Area.Min
}

// Recorded returns the cells whose values are recorded.
func (b Board) Recorded() grid.Rect {
	return b.Area.Intersect(grid.Rect{Max: grid.Point{X: MaxSide, Y: MaxSide}}.Add(b.Area.Min))
}

// Window is how much of an array is recorded. Programs declare far more than they use.
type Window struct{ Side, Flat, Columns int }

// MaxLayers is how much is recorded of a third index.
const MaxLayers = 16

// MaxStride is the longest row that is looked for in a flat array.
const MaxStride = 256

// Window leaves room for padding, and for rows of a fixed length in a flat array.
func (b Board) Window() Window {
	const padding = 4
	size := b.Area.Max.Sub(b.Origin())
	side := min(max(size.X, size.Y), MaxSide) + padding
	return Window{Side: side, Flat: max(side*MaxStride, 4*side*side), Columns: b.Area.Dx()}
}

// Length returns how many elements are recorded of an array of arrays, or of the
// innermost one, that lies in arrays of which so many elements are.
func (w Window) Length(outer []int, innermost bool) int {
	switch {
	case len(outer) == 0 && innermost:
		return w.Flat
	case len(outer) == 2 && min(outer[0], outer[1]) > MaxLayers:
		return MaxLayers
	}
	return max(w.Side, MaxLayers)
}
