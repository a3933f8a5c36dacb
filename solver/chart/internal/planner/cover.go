package planner

import (
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A cover says where the finished front hides a thread on the back. It knows the points
// that are half a cell apart: holes, the middles of cells, and the middles of their sides.
type cover struct {
	columns int
	hidden  []bool
}

const halfCell = pattern.SpotsPerCell / 2

func newCover(p pattern.Pattern) *cover {
	size := p.Size()
	c := &cover{columns: 2*size.X + 1, hidden: make([]bool, (2*size.X+1)*(2*size.Y+1))}
	fill := func(cell grid.Point) {
		for i := range 9 {
			c.hidden[(2*cell.Y+i/3)*c.columns+2*cell.X+i%3] = true
		}
	}
	for cell := range p.Cells.Values() {
		fill(cell)
	}
	for _, s := range p.Stitches {
		steps := 2 * stepsBetween(s.From, s.To)
		for i := range steps + 1 {
			c.hidden[c.indexAlong(s.From, s.To, i, steps)] = true
		}
	}
	return c
}

// stepsBetween returns how many steps of at most half a cell, across and down, lead
// from one spot to another.
func stepsBetween(from, to pattern.Spot) int {
	way := from.To(to)
	return max((max(abs(way.X), abs(way.Y))+halfCell-1)/halfCell, 1)
}

// indexAlong returns the known point that is nearest to a share of the way between two spots.
func (c *cover) indexAlong(from, to pattern.Spot, step, steps int) int {
	way := from.To(to).Mul(step).Div(steps)
	return (int(from.Y)+way.Y+halfCell/2)/halfCell*c.columns + (int(from.X)+way.X+halfCell/2)/halfCell
}

// bare returns how much of a carry of the given length would show through the cloth.
func (c *cover) bare(from, to pattern.Spot, length int) int {
	steps, showing := stepsBetween(from, to), 0
	for i := 1; i < steps; i++ {
		if !c.hidden[c.indexAlong(from, to, i, steps)] {
			showing++
		}
	}
	return length * showing / max(steps-1, 1)
}
