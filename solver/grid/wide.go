package grid

import (
	"bytes"
	"iter"
)

// Value returns both bytes of the cell at p. At, Set, Cells, Find, All and In know
// only the first, which is all that most puzzles have.
func (g *Grid) Value(p Point) uint16 {
	if g.high == nil || !p.In(Rect{Max: g.size}) {
		return uint16(g.At(p))
	}
	return g.ValueAt(p.Y*g.size.X + p.X)
}

// ValueAt is Value for the i-th cell of a framed grid, in reading order.
func (g *Grid) ValueAt(i int) uint16 {
	if g.high == nil {
		return uint16(g.cells[i])
	}
	return uint16(g.high[i])<<8 | uint16(g.cells[i])
}

// SetValue changes both bytes of the cell at p. Grids that WithParams made of g
// before it first held a value past 255 do not see the second.
func (g *Grid) SetValue(p Point, value uint16) {
	g.Set(p, byte(value))
	if g.high == nil && value>>8 == 0 || !p.In(Rect{Max: g.size}) {
		return
	}
	if g.high == nil {
		g.high = make([]byte, len(g.cells))
	}
	g.high[p.Y*g.size.X+p.X] = byte(value >> 8)
}

// Values is All with both bytes of each cell.
func (g *Grid) Values() iter.Seq2[Point, uint16] {
	return func(yield func(Point, uint16) bool) {
		if g.high == nil {
			g.All()(func(p Point, value byte) bool { return yield(p, uint16(value)) })
			return
		}
		for i := range g.cells {
			if value := g.ValueAt(i); value != 0 && !yield(Point{X: i % g.size.X, Y: i / g.size.X}, value) {
				return
			}
		}
	}
}

// Resized returns a copy of a framed grid with another size, keeping its top left corner.
func (g *Grid) Resized(size Point) *Grid {
	resize := func(cells []byte) []byte {
		resized := make([]byte, size.X*size.Y)
		for y := range min(g.size.Y, size.Y) {
			copy(resized[y*size.X:][:size.X], cells[y*g.size.X:][:g.size.X])
		}
		return resized
	}
	resized := &Grid{size: size, cells: resize(g.cells), params: g.params}
	if g.high != nil {
		resized.high = resize(g.high)
	}
	return resized
}

func sameHighBytes(a, b []byte) bool { return bytes.Equal(a, b) || usedBits(a)|usedBits(b) == 0 }
