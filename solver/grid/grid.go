// Package grid is the document that every puzzle is drawn on: byte cells, with
// zero meaning empty. What the bits of a cell mean is up to the puzzle.
//
// A grid is either framed, a dense rectangle with its top left cell at (0, 0),
// or an open plane, whose cells are 0 or 1 and cost memory only near a 1.
//
// A grid may also carry parameters: whatever its puzzle needs besides the cells,
// such as a palette. They go wherever the grid goes.
//
// Where a byte is too little, a framed grid's cells have a second one: see Value.
package grid

import (
	"bytes"
	"image"
	"iter"
	"maps"
	"slices"
)

// Point names a cell. X is the column and runs right; Y is the row and runs down.
type Point = image.Point

// Rect is a half-open rectangle of cells.
type Rect = image.Rectangle

// Grid is a framed grid or an open plane. It is not safe for concurrent use.
type Grid struct {
	size   Point
	cells  []byte
	high   []byte // the cells' second bytes; nil until one is needed
	plane  *plane // nil when framed
	params string
}

// New returns an empty framed grid.
func New(cols, rows int) *Grid {
	return Wrap(cols, rows, make([]byte, cols*rows))
}

// Wrap returns a framed grid that shares cells, cols×rows bytes in reading order.
func Wrap(cols, rows int, cells []byte) *Grid {
	return &Grid{size: Point{X: cols, Y: rows}, cells: cells[:cols*rows]}
}

// NewPlane returns an open plane with the given cells set to 1. Coordinates
// must fit in 32 bits.
func NewPlane(cells ...Point) *Grid {
	g := &Grid{plane: &plane{tiles: map[tileKey]uint64{}}}
	g.plane.add(cells)
	return g
}

// Framed reports whether g is a dense rectangle rather than an open plane.
func (g *Grid) Framed() bool { return g.plane == nil }

// Params returns the grid's parameters, in the encoding of its puzzle. Most
// puzzles have none.
func (g *Grid) Params() string { return g.params }

// WithParams returns a grid that shares g's cells and has other parameters.
func (g *Grid) WithParams(params string) *Grid {
	shared := *g
	shared.params = params
	return &shared
}

// Bounds returns the frame, or the box around the cells of a plane. A plane's
// box may be astronomically large: range over All or In instead of walking it.
func (g *Grid) Bounds() Rect {
	if g.plane != nil {
		return g.plane.bounds()
	}
	return Rect{Max: g.size}
}

// Cells returns a framed grid's own storage in reading order, and nil for a plane.
func (g *Grid) Cells() []byte { return g.cells }

// At returns the cell at p, or zero outside the frame.
func (g *Grid) At(p Point) byte {
	switch {
	case g.plane != nil:
		return g.plane.at(p)
	case p.In(Rect{Max: g.size}):
		return g.cells[p.Y*g.size.X+p.X]
	}
	return 0
}

// Set changes the cell at p. Outside the frame it does nothing.
func (g *Grid) Set(p Point, value byte) {
	switch {
	case g.plane != nil:
		g.plane.set(p, value != 0)
	case p.In(Rect{Max: g.size}):
		g.cells[p.Y*g.size.X+p.X] = value
	}
}

// Count returns the number of non-empty cells. It is O(1) on a plane.
func (g *Grid) Count() int {
	if g.plane != nil {
		return g.plane.count
	}
	count := len(g.cells) - bytes.Count(g.cells, []byte{0})
	for i, high := range g.high {
		if high != 0 && g.cells[i] == 0 {
			count++
		}
	}
	return count
}

// Find returns the first cell of a framed grid that holds exactly value.
func (g *Grid) Find(value byte) (Point, bool) {
	i := bytes.IndexByte(g.cells, value)
	if i < 0 {
		return Point{}, false
	}
	return Point{X: i % g.size.X, Y: i / g.size.X}, true
}

// All yields the non-empty cells in reading order.
func (g *Grid) All() iter.Seq2[Point, byte] {
	if g.plane != nil {
		return g.plane.all
	}
	return g.In(g.Bounds())
}

// In yields the non-empty cells inside r, in no particular order. On a plane it
// costs the smaller of r's area and the number of cells.
func (g *Grid) In(r Rect) iter.Seq2[Point, byte] {
	if g.plane != nil {
		return g.plane.in(r)
	}
	r = r.Intersect(g.Bounds())
	return func(yield func(Point, byte) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for i, value := range g.cells[y*g.size.X:][r.Min.X:r.Max.X] {
				if value != 0 && !yield(Point{X: r.Min.X + i, Y: y}, value) {
					return
				}
			}
		}
	}
}

// Clone returns a copy that shares nothing with g.
func (g *Grid) Clone() *Grid {
	if g.plane != nil {
		p := *g.plane
		p.tiles = maps.Clone(p.tiles)
		return &Grid{plane: &p, params: g.params}
	}
	return &Grid{size: g.size, cells: slices.Clone(g.cells), high: slices.Clone(g.high), params: g.params}
}

// Equal reports whether both grids have the same frame, cells and parameters.
func (g *Grid) Equal(other *Grid) bool {
	if g.params != other.params {
		return false
	}
	if g.plane != nil && other.plane != nil {
		return maps.Equal(g.plane.tiles, other.plane.tiles)
	}
	return g.plane == other.plane && g.size == other.size && bytes.Equal(g.cells, other.cells) && sameHighBytes(g.high, other.high)
}
