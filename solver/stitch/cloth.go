package stitch

import "gridwalk/solver/grid"

// The bits of a cloth's cells. The back is seen through the cloth, not mirrored.
const (
	FrontRising  byte = 1 << iota // the mark /
	FrontFalling                  // the mark \
	BackRising
	BackFalling
)

// MaxSide is the largest number of rows, and of columns.
const MaxSide = 2048

// Cloth is a framed grid of stitch bits. Its corners are named like cells:
// corner (x, y) is the top left corner of cell (x, y).
type Cloth struct{ *grid.Grid }

// Imbalance returns the front stitches minus the back stitches that end at a corner.
func (c Cloth) Imbalance(corner grid.Point) int {
	sum := 0
	for _, touching := range [4]struct {
		dx, dy int
		front  byte
	}{{-1, -1, FrontFalling}, {0, -1, FrontRising}, {-1, 0, FrontRising}, {0, 0, FrontFalling}} {
		cell := c.At(corner.Add(grid.Point{X: touching.dx, Y: touching.dy}))
		if cell&touching.front != 0 {
			sum++
		}
		if cell&(touching.front<<2) != 0 {
			sum--
		}
	}
	return sum
}
