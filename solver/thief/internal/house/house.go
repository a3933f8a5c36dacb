// Package house is what the thief's reader, search and judge all speak of: a house and a route through it.
package house

import "gridwalk/solver/grid"

// The values of a house's cells. The thief always stands on floor.
const (
	Floor byte = 0
	Wall  byte = 1
	Thief byte = 2
)

// MaxSide is the largest number of rows, and of columns.
const MaxSide = 4096

// House is a framed grid of Floor and Wall cells, and at most one Thief.
type House struct{ *grid.Grid }

// Start returns the thief's cell, if the house has a thief.
func (h House) Start() (grid.Point, bool) { return h.Find(Thief) }

// IsExit reports whether p is a floor cell on the border.
func (h House) IsExit(p grid.Point) bool {
	frame := h.Bounds()
	return p.In(frame) && !p.In(frame.Inset(1)) && h.At(p) != Wall
}

// Exits returns every exit in reading order.
func (h House) Exits() []grid.Point {
	var exits []grid.Point
	size := h.Bounds().Size()
	for y := range size.Y {
		stride := max(size.X-1, 1)
		if y == 0 || y == size.Y-1 {
			stride = 1
		}
		for x := 0; x < size.X; x += stride {
			if p := (grid.Point{X: x, Y: y}); h.At(p) != Wall {
				exits = append(exits, p)
			}
		}
	}
	return exits
}
