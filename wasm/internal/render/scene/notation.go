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
	return Notation{Column: strconv.Itoa, Row: strconv.Itoa}, false
}

// CellNameOn is CellName, after the cell's name in the board's own notation if it has one.
func (s *Spec) CellNameOn(g *grid.Grid, cell grid.Point) puzzle.Message {
	if notation, own := s.NotationOf(g); own && notation.Column(cell.X) != "" {
		return puzzle.Msg("{0} ({1})", notation.Column(cell.X)+notation.Row(cell.Y), s.CellName(cell))
	}
	return s.CellName(cell)
}
