package stitch

import (
	"fmt"
	"slices"

	"gridwalk/solver/grid"
)

// Write returns the cloth in the judge's format: its size, its front, its back.
func Write(c Cloth) []byte {
	size := c.Bounds().Size()
	out := fmt.Appendf(nil, "%d %d\n", size.Y, size.X)
	out = slices.Grow(out, 2*(size.X+1)*size.Y)
	for _, shift := range []int{0, backShift} {
		for row := range slices.Chunk(c.Cells(), size.X) {
			for _, cell := range row {
				out = append(out, `./\X`[cell>>shift&cross])
			}
			out = append(out, '\n')
		}
	}
	return out
}

func (kind) Write(g *grid.Grid) []byte { return Write(Cloth{g}) }
