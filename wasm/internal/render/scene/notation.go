package scene

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Notation labels the columns and rows of a board. A label may be empty.
type Notation struct{ Column, Row func(int) string }

// NotationOf returns a board's own notation and true, or else plain numbers.
func (s *Spec) NotationOf(g *grid.Grid) (Notation, bool) {
	if s.Notation != nil {
		if own := s.Notation(g); own != nil {
			return *own, true
		}
	}
	origin := s.Origin(g)
	number := func(i int) string { return strconv.Itoa(i + origin.X) }
	return Notation{Column: number, Row: number}, false
}

// Origin returns the numbers that a board gives its first cell.
func (s *Spec) Origin(g *grid.Grid) grid.Point {
	if s.Input == nil {
		return grid.Point{}
	}
	return grid.Point{X: 1, Y: 1}.Mul(s.Input.FirstNumber(g))
}

// SizeOf returns a board's columns and rows as its user counts them. They are zero for one that is only text.
func (s *Spec) SizeOf(g *grid.Grid) grid.Point {
	if s.Input != nil {
		return s.Input.Size(g)
	}
	return g.Bounds().Size()
}

// CellNameOn is CellName, after the cell's name in the board's own notation if it has one.
func (s *Spec) CellNameOn(g *grid.Grid, cell grid.Point) puzzle.Message {
	if notation, own := s.NotationOf(g); own && notation.Column(cell.X) != "" {
		return puzzle.Msg("{0} ({1})", notation.Column(cell.X)+notation.Row(cell.Y), s.CellName(cell))
	}
	return s.CellName(cell.Add(s.Origin(g)))
}
