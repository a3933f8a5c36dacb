package picture

import "gridwalk/solver/chart/floss"

// cluster returns at most so many colours that lie close to the samples, by k-means.
// It starts from the samples that are served worst, so nothing is left to chance.
func cluster(samples []sample, most int) (centres []floss.Colour) {
	if len(samples) <= most {
		for _, s := range samples {
			centres = append(centres, s.colour)
		}
		return centres
	}
	squares := make([]float64, len(samples))
	for i := range squares {
		squares[i] = 1e9
	}
	for range most {
		worst := 0
		for i, s := range samples {
			if s.weight*squares[i] > samples[worst].weight*squares[worst] {
				worst = i
			}
		}
		centres = append(centres, samples[worst].colour)
		for i, s := range samples {
			squares[i] = min(squares[i], s.colour.Squared(samples[worst].colour))
		}
	}
	const rounds = 8
	for range rounds {
		moveToMeans(centres, samples)
	}
	return centres
}

func moveToMeans(centres []floss.Colour, samples []sample) {
	sums := make([]sample, len(centres))
	for _, s := range samples {
		sum := &sums[nearest(centres, s.colour)]
		sum.colour.L += s.weight * s.colour.L
		sum.colour.A += s.weight * s.colour.A
		sum.colour.B += s.weight * s.colour.B
		sum.weight += s.weight
	}
	for i, sum := range sums {
		if sum.weight > 0 {
			centres[i] = floss.Colour{L: sum.colour.L / sum.weight, A: sum.colour.A / sum.weight, B: sum.colour.B / sum.weight}
		}
	}
}

func nearest(colours []floss.Colour, to floss.Colour) (index int) {
	least := to.Squared(colours[0])
	for i, c := range colours {
		if square := to.Squared(c); square < least {
			index, least = i, square
		}
	}
	return index
}
