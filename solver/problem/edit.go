package problem

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
)

// PieceAt returns the piece that is drawn on top at a cell.
func (b *Board) PieceAt(at grid.Point) (Piece, bool) {
	for _, piece := range slices.Backward(b.Pieces) {
		if piece.At == at {
			return piece, true
		}
	}
	return Piece{}, false
}

// Moved returns the document with a piece on another cell of its table, or the
// nearest there is. A marker that is in the way takes the piece's old place.
func (b *Board) Moved(g *grid.Grid, piece Piece, to grid.Point) *grid.Grid {
	in, tables := b.drawn(g)
	t := tables[piece.Table]
	to = to.Sub(t.Area.Min)
	to = grid.Point{X: max(0, min(to.X, t.Cols-1)), Y: max(0, min(to.Y, t.Rows-1))}
	if piece.Position != (shape.Position{}) {
		spotsOn(in, t.Item, piece.Position)[piece.Index].MoveTo(to)
		return b.Grid(string(in.Text()))
	}
	from, target := t.Index(piece.At.Sub(t.Area.Min)), t.Index(to)
	left := t.Values[target]
	if !slices.Contains(b.Shape.Markers(t.Part), left) {
		left = t.Commonest(b.Shape.Markers(t.Part))
	}
	t.Values[from], t.Values[target] = left, t.Values[from]
	return b.Grid(string(in.Text()))
}

// Resized returns the document with its first table as near to a size as the shape
// allows. A square takes the side that has changed.
func (b *Board) Resized(g *grid.Grid, size grid.Point) *grid.Grid {
	in, tables := b.drawn(g)
	if in == nil {
		return g
	}
	first := tables[0]
	if size.X != first.Cols {
		in = withSide(in, first.Part.Cols, size.X)
	}
	if size.Y != first.Rows {
		in = withSide(in, first.Part.Rows, size.Y)
	}
	return b.Grid(string(in.Text()))
}

// withSide sets the first value of the name that a side depends on.
func withSide(in *shape.Input, side shape.Expr, length int) *shape.Input {
	names := side.Names()
	for it, env := range in.Walk() {
		field := slices.IndexFunc(it.Fields(), func(name string) bool { return slices.Contains(names, name) })
		if field < 0 {
			continue
		}
		name, value := it.Fields()[field], 0
		for env[name] = 0; value <= MaxSide && side.Eval(env) < length; env[name] = value {
			value++
		}
		return in.Resized(it, field, value, grid.Point{X: MaxSide, Y: MaxSide})
	}
	return in
}
