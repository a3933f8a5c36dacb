package workload

import (
	"image"
	"math/rand/v2"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
)

// Shape returns the squares of a cols×rows box that are to be kept.
func Shape(cols, rows int, keep func(x, y int) bool) leaper.Board {
	var squares []grid.Point
	for y := range rows {
		for x := range cols {
			if keep(x, y) {
				squares = append(squares, image.Pt(x, y))
			}
		}
	}
	return leaper.Board{Grid: grid.NewPlane(squares...)}
}

// Holes returns a board that lacks each square with the given chance.
func Holes(cols, rows int, chance float64, seed uint64) leaper.Board {
	r := rand.New(rand.NewPCG(seed, 2))
	return Shape(cols, rows, func(_, _ int) bool { return r.Float64() >= chance })
}

// OneHole returns a square board that lacks one square near its middle.
func OneHole(side int) leaper.Board {
	return Shape(side, side, func(x, y int) bool { return x != side*2/5 || y != side*3/7 })
}

// Disc returns the squares whose centres lie in a circle.
func Disc(diameter int) leaper.Board {
	return Shape(diameter, diameter, func(x, y int) bool {
		dx, dy := 2*x+1-diameter, 2*y+1-diameter
		return dx*dx+dy*dy <= diameter*diameter
	})
}

// Walk returns the first squares that a leaper visits by jumping at random.
func Walk(l leaper.Leaper, squares int, seed uint64) leaper.Board {
	r := rand.New(rand.NewPCG(seed, 3))
	allowed := grid.Limits{Reach: leaper.MaxCoordinate}.Area()
	b := leaper.Board{Grid: grid.NewPlane()}
	for at := (grid.Point{}); b.Count() < squares; {
		b.Set(at, 1)
		jump := image.Pt(l.M*(r.IntN(2)*2-1), l.N*(r.IntN(2)*2-1))
		if r.IntN(2) == 0 {
			jump.X, jump.Y = jump.Y, jump.X
		}
		if at.Add(jump).In(allowed) {
			at = at.Add(jump)
		}
	}
	return b
}
