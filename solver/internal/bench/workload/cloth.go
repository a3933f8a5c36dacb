package workload

import (
	"math/rand/v2"

	"gridwalk/solver/grid"
	"gridwalk/solver/stitch"
)

// Cloth returns a cloth that has each possible stitch with the given chance.
func Cloth(cols, rows int, chance float64, seed uint64) stitch.Cloth {
	r := rand.New(rand.NewPCG(seed, 4))
	c := stitch.Cloth{Grid: grid.New(cols, rows)}
	for i := range c.Cells() {
		for bit := stitch.FrontRising; bit <= stitch.BackFalling; bit <<= 1 {
			if r.Float64() < chance {
				c.Cells()[i] |= bit
			}
		}
	}
	return c
}

// BalancedCloth is Cloth with the back the same as the front, so that no corner
// has an imbalance and every piece has to be found.
func BalancedCloth(cols, rows int, chance float64, seed uint64) stitch.Cloth {
	c := Cloth(cols, rows, chance, seed)
	for i, cell := range c.Cells() {
		front := cell & (stitch.FrontRising | stitch.FrontFalling)
		c.Cells()[i] = front | front<<2
	}
	return c
}
