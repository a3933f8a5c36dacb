package workload

import (
	"math/rand/v2"

	"gridwalk/solver/leaper"
)

// NamedShape is a kind of board that can be made with any side.
type NamedShape struct {
	Name  string
	Board func(side int) leaper.Board
}

// SlowShapes lists large boards that are not rectangles, on which thousands of
// leapers work.
var SlowShapes = []NamedShape{
	{"disc", Disc},
	{"triangle", drawn(func(x, y, _ int) bool { return x <= y })},
	{"L", drawn(func(x, y, side int) bool { return x < side/2 || y >= side/2 })},
	{"frame", drawn(func(x, y, side int) bool { return fromEdge(x, y, side) < side/4 })},
	{"holes-1%", withHoles(0.01)},
}

// OtherShapes lists boards that try the solver in other ways than SlowShapes.
var OtherShapes = []NamedShape{
	{"diamond", drawn(func(x, y, side int) bool { return fromMiddle(x, side)+fromMiddle(y, side) <= side })},
	{"cross", drawn(func(x, y, side int) bool { return min(fromMiddle(x, side), fromMiddle(y, side)) < side/3 })},
	{"ring", drawn(func(x, y, side int) bool { return inCircle(x, y, side, side) && !inCircle(x, y, side, side/2) })},
	{"thin-frame", drawn(func(x, y, side int) bool { return fromEdge(x, y, side) < side/10 })},
	{"comb", drawn(func(x, y, side int) bool { return y < side/10 || x*20/side%2 == 0 })},
	{"fine-comb", drawn(func(x, y, side int) bool { return y < side/10 || x%4 < 2 })},
	{"one-colour", drawn(func(x, y, _ int) bool { return (x+y)%2 == 0 })},
	{"pillars", drawn(func(x, y, _ int) bool { return x%2 == 0 || y%2 == 0 })},
	{"chequers", drawn(func(x, y, _ int) bool { return (x/10+y/10)%2 == 0 })},
	{"windows", drawn(func(x, y, _ int) bool { return x%20 < 10 || y%20 < 10 })},
	{"holes-0.2%", withHoles(0.002)},
	{"holes-5%", withHoles(0.05)},
	{"disc-holes-1%", func(side int) leaper.Board {
		r := rand.New(rand.NewPCG(1, 2))
		return Shape(side, side, func(x, y int) bool { return inCircle(x, y, side, side) && r.IntN(100) > 0 })
	}},
}

func drawn(keep func(x, y, side int) bool) func(side int) leaper.Board {
	return func(side int) leaper.Board {
		return Shape(side, side, func(x, y int) bool { return keep(x, y, side) })
	}
}

func withHoles(chance float64) func(side int) leaper.Board {
	return func(side int) leaper.Board { return Holes(side, side, chance, 1) }
}

func fromEdge(x, y, side int) int { return min(x, y, side-1-x, side-1-y) }

// fromMiddle is in half squares.
func fromMiddle(x, side int) int { return max(2*x+1-side, side-2*x-1) }

func inCircle(x, y, side, diameter int) bool {
	dx, dy := fromMiddle(x, side), fromMiddle(y, side)
	return dx*dx+dy*dy <= diameter*diameter
}
