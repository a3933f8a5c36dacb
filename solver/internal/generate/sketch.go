package generate

import (
	"strings"

	"gridwalk/solver/grid"
)

// Sketch makes a framed grid from rows of equal length, separated by spaces. A
// cell's value is the place of its character in the legend.
func Sketch(legend, picture string) *grid.Grid {
	rows := strings.Fields(picture)
	cells := []byte(strings.Join(rows, ""))
	for i, mark := range cells {
		cells[i] = byte(strings.IndexByte(legend, mark))
	}
	return grid.Wrap(len(rows[0]), len(rows), cells)
}
