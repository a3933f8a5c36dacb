package planner

import (
	"math"

	"gridwalk/solver/chart/internal/pattern"
)

// danishOrder is the usual method, done with care: sew a run out and back, go on
// at the nearest end of another run within a carry, and if there is none, start
// a new thread at the first run that is left. It appends to order, and marks the
// group's runs as sewn.
func danishOrder(order []Leg, l *layer, group []int32, risingOnTop bool, sewn []bool) []Leg {
	for _, i := range group {
		for toLeft, found := false, !sewn[i]; found; {
			sewn[i] = true
			order = tripOver(l.runs[i], toLeft, risingOnTop).appendTo(order)
			i, toLeft, found = nearestEnd(l, order[len(order)-1], sewn)
		}
	}
	return order
}

// nearestEnd returns the unsewn run with an end nearest to a leg, and whether
// that is its right end.
func nearestEnd(l *layer, from Leg, sewn []bool) (nearest int32, atRight, found bool) {
	cell, least := from.Cell(), math.MaxInt
	here := run{row: int16(cell.Y), left: int16(cell.X), right: int16(cell.X + 1)}
	for i := range l.near(here, l.carry) {
		if sewn[i] {
			continue
		}
		r := l.runs[i]
		for side, column := range [2]int16{r.left, r.right - 1} {
			gapX, gapY := here.gapTo(run{row: r.row, left: column, right: column + 1})
			dx, dy := int(column)-cell.X, int(r.row)-cell.Y
			// Of two that are as near, the one nearer to this row wins.
			distance := (dx*dx+dy*dy)*2*pattern.MaxCarry + abs(dy)
			if distance < least && gapX*gapX+gapY*gapY <= l.carry*l.carry {
				nearest, atRight, least = i, side == 1, distance
			}
		}
	}
	return nearest, atRight, least < math.MaxInt
}
