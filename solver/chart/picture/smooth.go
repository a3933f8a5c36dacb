package picture

import (
	"math"
	"slices"
)

// What a cell gives up of its own colour, as a distance in CIELAB: to match one more of its
// eight neighbours, and so as not to be a lone cross, which takes a thread's journey for itself.
const (
	neighbourPrice = 0.8
	lonePrice      = 22
)

// smooth lets each cell take a neighbour's colour where that looks much the same.
// A highlight in an eye is far from all of them, and stays.
func (r *reduction) smooth() {
	const rounds = 3
	var around []int32
	for range rounds {
		for cell, own := range r.chosen {
			if own < 0 {
				continue
			}
			around = r.neighbours(around[:0], cell)
			least := r.cost(cell, own, around)
			for i, other := range around {
				if other == own || slices.Contains(around[:i], other) {
					continue
				}
				if cost := r.cost(cell, other, around); cost < least {
					r.chosen[cell], least = other, cost
				}
			}
		}
	}
}

func (r *reduction) neighbours(around []int32, cell int) []int32 {
	x, y := cell%r.size.X, cell/r.size.X
	for row := max(y-1, 0); row <= min(y+1, r.size.Y-1); row++ {
		for i := row*r.size.X + max(x-1, 0); i <= row*r.size.X+min(x+1, r.size.X-1); i++ {
			if i != cell && r.chosen[i] >= 0 {
				around = append(around, r.chosen[i])
			}
		}
	}
	return around
}

func (r *reduction) cost(cell int, place int32, around []int32) float64 {
	cost, alike := math.Sqrt(r.samples[r.sampleOf[cell]].colour.Squared(r.colours[place])), 0
	for _, other := range around {
		if other == place {
			alike++
		}
	}
	if alike == 0 {
		return cost + lonePrice
	}
	return cost - neighbourPrice*float64(alike)
}
