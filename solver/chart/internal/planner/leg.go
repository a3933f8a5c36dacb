package planner

import "gridwalk/solver/grid"

// Leg is half of a cross, as the needle makes it. It is a number, since a plan
// may have two million.
type Leg uint32

const (
	leftward Leg = 1 << iota // the needle comes up on the right
	falling                  // \ rather than /
	onTop
	columnShift = iota
	rowShift    = columnShift + 10
	columnMask  = 1<<10 - 1
)

// Cell returns the cell that the leg crosses.
func (l Leg) Cell() grid.Point {
	return grid.Point{X: int(l >> columnShift & columnMask), Y: int(l >> rowShift)}
}

// Top reports whether the leg completes its cross.
func (l Leg) Top() bool { return l&onTop != 0 }

// Rising reports whether the leg is / rather than \.
func (l Leg) Rising() bool { return l&falling == 0 }

// Up returns the corner at which the needle comes up through the cloth.
func (l Leg) Up() grid.Point {
	return l.Cell().Add(grid.Point{X: int(l & leftward), Y: int(^(l ^ l>>1) & 1)})
}

// Down returns the corner at which the needle goes down.
func (l Leg) Down() grid.Point { return l.reversed().Up() }

func (l Leg) reversed() Leg { return l ^ leftward }

// bottomLeg returns a cell's bottom leg, sewn to the right.
func bottomLeg(x, y int, risingOnTop bool) Leg {
	leg := Leg(y<<rowShift | x<<columnShift)
	if risingOnTop {
		leg |= falling
	}
	return leg
}

// crossing returns the other leg of the same cross, sewn the opposite way. The
// step from l to it is vertical.
func (l Leg) crossing() Leg { return l ^ (leftward | falling | onTop) }

// along returns the like leg some cells further to the right.
func (l Leg) along(cells int) Leg { return Leg(int(l) + cells<<columnShift) }

func (l Leg) sameCell(other Leg) bool { return l>>columnShift == other>>columnShift }
