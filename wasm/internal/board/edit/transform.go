package edit

import "gridwalk/solver/grid"

// Resize returns a copy of a grid with another size, keeping its top left corner.
// A plane loses what lies beyond that size.
func Resize(g *grid.Grid, size grid.Point) *grid.Grid {
	if !g.Framed() {
		resized := emptyLike(g, size)
		for cell, value := range g.In(grid.Rect{Max: size}.Add(g.Bounds().Min)) {
			resized.Set(cell, value)
		}
		return resized
	}
	return g.Resized(size)
}

// Motion is a way to rotate or flip a board.
type Motion int

// The motions.
const (
	TurnRight Motion = iota
	FlipAcross
	FlipDown
)

// Move returns g turned or flipped, with each cell passed through mirror unless
// that is nil. A plane keeps its top left corner as far as area allows.
func Move(g *grid.Grid, motion Motion, mirror func(byte) byte, area grid.Rect) *grid.Grid {
	bounds := g.Bounds()
	last, size := bounds.Size().Sub(grid.Point{X: 1, Y: 1}), bounds.Size()
	if motion == TurnRight {
		size.X, size.Y = size.Y, size.X
	}
	origin := grid.Point{X: min(bounds.Min.X, area.Max.X-size.X), Y: min(bounds.Min.Y, area.Max.Y-size.Y)}
	moved := emptyLike(g, size)
	for cell, value := range g.In(bounds) {
		cell = cell.Sub(bounds.Min)
		switch motion {
		case TurnRight:
			cell = grid.Point{X: last.Y - cell.Y, Y: cell.X}
		case FlipAcross:
			cell.X = last.X - cell.X
		case FlipDown:
			cell.Y = last.Y - cell.Y
		}
		if mirror != nil {
			value = mirror(value)
		}
		moved.Set(cell.Add(origin), value)
	}
	return moved
}

// Map returns g with each non-empty cell changed.
func Map(g *grid.Grid, change func(byte) byte) *grid.Grid {
	mapped := emptyLike(g, g.Bounds().Size())
	for cell, value := range g.In(g.Bounds()) {
		mapped.Set(cell, change(value))
	}
	return mapped
}

func emptyLike(g *grid.Grid, size grid.Point) *grid.Grid {
	if g.Framed() {
		return grid.New(size.X, size.Y).WithParams(g.Params())
	}
	return grid.NewPlane().WithParams(g.Params())
}
