package readtest

import (
	"math/rand/v2"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// RandomGrid returns a small grid that the puzzle can solve.
func RandomGrid(r *rand.Rand, info puzzle.Info) *grid.Grid {
	if info.Limits.Side == 0 {
		reach := []int{1, 4, 20, info.Limits.Reach}[r.IntN(4)]
		g := grid.NewPlane()
		for range 1 + r.IntN(30) {
			g.Set(grid.Point{X: r.IntN(2*reach+1) - reach, Y: r.IntN(2*reach+1) - reach}, 1)
		}
		return g
	}
	g := grid.New(1+r.IntN(12), 1+r.IntN(12))
	cells, density := g.Cells(), r.Float64()
	for i := range cells {
		if r.Float64() < density {
			cells[i] = byte(r.Uint32()) & info.Limits.Bits &^ info.Marker
		}
	}
	cells[r.IntN(len(cells))] = info.Marker
	return g
}
