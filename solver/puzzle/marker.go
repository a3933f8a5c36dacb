package puzzle

import "gridwalk/solver/grid"

// PlaceMarker moves a framed grid's marker (see Info.Marker) to the empty cell
// at p. If it cannot, it changes nothing and returns why, naming the likely
// mistake; otherwise it returns the zero Message.
func PlaceMarker(g *grid.Grid, marker byte, p grid.Point) Message {
	frame := g.Bounds()
	free := func(p grid.Point) bool { return p.In(frame) && g.At(p)&^marker == 0 }
	if free(p) {
		if old, ok := g.Find(marker); ok {
			g.Set(old, 0)
		}
		g.Set(p, marker)
		return Message{}
	}
	cause := Msg("the start, row {0}, column {1}, is a wall", p.Y, p.X)
	if !p.In(frame) {
		cause = Msg("the start, row {0}, column {1}, is outside rows 0..{2} and columns 0..{3}", p.Y, p.X, frame.Dy()-1, frame.Dx()-1)
	}
	switch {
	case free(grid.Point{X: p.Y, Y: p.X}):
		return Msg("{0}; they may be swapped: the row comes first", cause)
	case free(p.Sub(grid.Point{X: 1, Y: 1})):
		return Msg("{0}; rows and columns count from 0", cause)
	}
	return cause
}
