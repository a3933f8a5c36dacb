package contest

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/thief/internal/house"
)

// Extremes keeps the exits of its large houses few, since the textbook method
// searches the whole house once for each.
func (Rules) Extremes() []judging.Case {
	sketched := func(name, picture string) judging.Case {
		return judging.Fixed(name, generate.Sketch(".#T", picture))
	}
	return []judging.Case{
		// A search that steps off one side and comes in at another finds a short cut in these.
		sketched("exits-face-up-and-down", "#.### #T... #.### #.### #.### #.### #.###"),
		sketched("exits-face-down-and-up", "#.### #.### #.### #.### #.### #T... #.###"),
		sketched("exits-face-left-and-right", "####### .T..... #.##### #.##### #.#####"),
		sketched("exits-face-right-and-left", "####### .....T. #####.# #####.# #####.#"),
		sketched("row-ends-where-next-begins", "#####.# #####.# #####.# #....T. ..##### #######"),
		sketched("row-begins-where-last-ends", "####### #####.. .T....# #.##### #.##### #.#####"),
		sketched("diagonal-gap", "##.### ##...# #T##.# #....# #.#### #.#### #.####"),
		judging.Sized("most-exits", 35, mostExits),
		judging.Sized("far-exits", 24, farExits),
		judging.Sized("far-exits", 130, farExits),
		judging.Sized("close-call", 41, closeCall(1)),
		judging.Sized("close-call", 141, closeCall(-1)),
		judging.Sized("past-8-bits", 30, wrapsAt(8)),
		judging.Sized("past-16-bits", 400, wrapsAt(16)),
		judging.Sized("far-exits", 400, farExits),
		judging.Sized("one-row", house.PromisedMaxSide, func(side int) *grid.Grid { return straightCorridor(grid.Point{X: 1}, side) }),
		judging.Sized("one-column", house.PromisedMaxSide, func(side int) *grid.Grid { return straightCorridor(grid.Point{Y: 1}, side) }),
		judging.Sized("longest-leg", house.PromisedMaxSide, farExits),
		judging.Sized("close-call", house.PromisedMaxSide, closeCall(1)),
		judging.Sized("widest-front", house.PromisedMaxSide, widestFront),
		judging.Sized("longest-queue", house.PromisedMaxSide, longestQueue),
	}
}

func solidHouse(size grid.Point) *grid.Grid {
	return grid.Wrap(size.X, size.Y, slices.Repeat([]byte{house.Wall}, size.X*size.Y))
}

// emptyHouse has no exit and no thief yet.
func emptyHouse(side int) *grid.Grid {
	g := solidHouse(grid.Point{X: side, Y: side})
	for y := 1; y < side-1; y++ {
		clear(g.Cells()[y*side+1:][:side-2])
	}
	return g
}

// mostExits is a corridor with every exit that the contest allows.
func mostExits(side int) *grid.Grid {
	g := solidHouse(grid.Point{X: side, Y: side})
	for i := 1; i < side-1; i++ {
		g.Set(grid.Point{X: i, Y: 1}, house.Floor)
		g.Set(grid.Point{X: 1, Y: i}, house.Floor)
	}
	for i := range house.PromisedMaxExits / 2 {
		g.Set(grid.Point{X: 3 + 2*i}, house.Floor)
		g.Set(grid.Point{Y: 3 + 2*i}, house.Floor)
	}
	g.Set(grid.Point{X: 1, Y: side - 2}, house.Thief)
	return g
}

// straightCorridor has an exit at each end, and one more beside the far one.
func straightCorridor(along grid.Point, length int) *grid.Grid {
	across := grid.Point{X: along.Y, Y: along.X}
	g := solidHouse(along.Mul(length).Add(across.Mul(3)))
	for i := range length {
		g.Set(along.Mul(i).Add(across), house.Floor)
	}
	g.Set(along.Mul(length-4).Add(across.Mul(2)), house.Floor)
	g.Set(along.Mul(length-2).Add(across), house.Thief)
	return g
}

// windingHouse is one corridor from the top left to the bottom right. It is made
// of diagonal staircases, which fill two thirds of the house where straight
// rows would fill half.
func windingHouse(side int) *grid.Grid {
	g, last := emptyHouse(side), side-2
	for sum := 4; sum < 2*last-1; sum += 3 {
		first, end := max(1, sum-last), min(last, sum-1)
		gap := first
		if sum%2 == 0 {
			gap = end
		}
		for x := first; x <= end; x++ {
			if x != gap {
				g.Set(grid.Point{X: x, Y: sum - x}, house.Wall)
			}
		}
	}
	return g
}

// farExits puts three exits at the far end of a winding house. The nearest is
// neither first nor last in reading order, so no fallback finds it by luck.
func farExits(side int) *grid.Grid {
	g := windingHouse(side)
	g.Set(grid.Point{X: side - 2, Y: side - 2}, house.Thief)
	openBeside := func(border, inward grid.Point) {
		for g.At(border.Add(inward)) == house.Wall {
			border = border.Add(grid.Point{X: inward.Y, Y: inward.X})
		}
		g.Set(border, house.Floor)
	}
	openBeside(grid.Point{X: 1}, grid.Point{Y: 1})
	openBeside(grid.Point{Y: 3}, grid.Point{X: 1})
	openBeside(grid.Point{X: 11}, grid.Point{Y: 1})
	return g
}

// betweenTwoExits opens both ends of a winding house, and puts the thief on the
// first cell whose distances to the upper and the lower exit are wanted.
func betweenTwoExits(side int, wanted func(upper, lower int32) bool) *grid.Grid {
	h := house.House{Grid: windingHouse(side)}
	upper, lower := grid.Point{X: 1}, grid.Point{X: side - 2, Y: side - 1}
	h.Set(upper, house.Floor)
	h.Set(lower, house.Floor)
	toUpper, toLower := house.Distances(h, upper), house.Distances(h, lower)
	for i := range toUpper {
		if min(toUpper[i], toLower[i]) > 0 && wanted(toUpper[i], toLower[i]) {
			h.Cells()[i] = house.Thief
			break
		}
	}
	return h.Grid
}

// closeCall makes the lower exit nearer by as little as can be, or with a sign
// of -1, the upper one.
func closeCall(sign int32) func(side int) *grid.Grid {
	return func(side int) *grid.Grid {
		return betweenTwoExits(side, func(upper, lower int32) bool {
			lead := (upper - lower) * sign
			return lead == 1 || lead == 2
		})
	}
}

// wrapsAt makes the far exit seem nearer when distances keep only so many bits,
// signed or not.
func wrapsAt(bits int) func(side int) *grid.Grid {
	return func(side int) *grid.Grid {
		return betweenTwoExits(side, func(upper, lower int32) bool {
			wrapped := lower % (1 << bits)
			return lower > upper && 0 < wrapped && wrapped < upper && upper < 1<<(bits-1)
		})
	}
}

// widestFront is an H-tree, whose tips are all equally far from its middle: a
// breadth-first search holds them all in its queue at once.
func widestFront(side int) *grid.Grid {
	g := solidHouse(grid.Point{X: side, Y: side})
	inside := g.Bounds().Inset(1)
	var branch func(from, along grid.Point, length int)
	branch = func(from, along grid.Point, length int) {
		for i := -length; i <= length; i++ {
			if p := from.Add(along.Mul(i)); p.In(inside) {
				g.Set(p, house.Floor)
			}
		}
		next := length
		if along.Y != 0 {
			next /= 2
		}
		for _, end := range []grid.Point{from.Add(along.Mul(length)), from.Sub(along.Mul(length))} {
			if next > 1 && end.In(inside) {
				branch(end, grid.Point{X: along.Y, Y: along.X}, next)
			}
		}
	}
	middle := grid.Point{X: side / 2, Y: side/2 - 1}
	branch(middle, grid.Point{X: 1}, 256)
	g.Set(middle, house.Thief)
	dig := func(from, inward grid.Point) {
		for p := from; g.At(p) == house.Wall; p = p.Add(inward) {
			g.Set(p, house.Floor)
		}
	}
	dig(grid.Point{X: middle.X - 254}, grid.Point{Y: 1})
	dig(grid.Point{Y: middle.Y + 254}, grid.Point{X: 1})
	dig(grid.Point{X: middle.X + 254, Y: side - 1}, grid.Point{Y: -1})
	return g
}

// longestQueue is an empty house whose exits are the last cells that a search finds.
func longestQueue(side int) *grid.Grid {
	g := emptyHouse(side)
	g.Set(grid.Point{X: 1, Y: 1}, house.Thief)
	g.Set(grid.Point{X: side - 1, Y: side - 2}, house.Floor)
	g.Set(grid.Point{X: side - 4, Y: side - 1}, house.Floor)
	g.Set(grid.Point{X: side - 1, Y: side - 5}, house.Floor)
	return g
}
