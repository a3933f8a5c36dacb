package thiefview

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
)

// moveOuterWall resizes a house whose border is mostly wall by moving its right and
// bottom walls with their exits, since any other floor on the border would be a new exit.
func moveOuterWall(g *grid.Grid, size grid.Point) *grid.Grid {
	old := g.Bounds().Size()
	if min(old.X, old.Y, size.X, size.Y) < 3 || len(thief.House{Grid: g}.Exits()) >= old.X+old.Y-2 {
		return nil
	}
	// source returns the old row or column that a new one shows, or -1 if it is added.
	source := func(i, oldLength, length int) int {
		switch {
		case i == length-1:
			return oldLength - 1
		case i < oldLength-1:
			return i
		}
		return -1
	}
	resized := grid.New(size.X, size.Y)
	for y := range size.Y {
		row, fromY := resized.Cells()[y*size.X:][:size.X], source(y, old.Y, size.Y)
		for x := range row {
			switch fromX := source(x, old.X, size.X); {
			case fromX >= 0 && fromY >= 0:
				row[x] = g.Cells()[fromY*old.X+fromX]
			case x == 0 || y == 0 || x == size.X-1 || y == size.Y-1:
				row[x] = thief.Wall
			}
		}
	}
	return resized
}
