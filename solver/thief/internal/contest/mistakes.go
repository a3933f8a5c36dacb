package contest

import (
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// A measure is a program's idea of how far each exit is from a cell.
type measure func(h house.House, from grid.Point) func(exit grid.Point) int

func (Rules) Mistakes() []judging.Mistake {
	ignoresWalls := puzzle.Msg("distances are measured as the crow flies, but the thief must walk round walls")
	wraps16 := puzzle.Msg("a number wraps round at 16 bits; use a wider type")
	wraps8 := puzzle.Msg("a number wraps round at 8 bits; use a wider type")
	offTheEdge := puzzle.Msg("the search steps off one side of the house and comes in at the other; check the bounds")
	mistake := func(cause puzzle.Message, m measure) judging.Mistake {
		return judging.Mistake{Cause: cause, Fits: m.fits}
	}
	sides := []grid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
	diagonals := []grid.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}
	return []judging.Mistake{
		mistake(puzzle.Msg("the exits are sorted by their distance from the start, but the thief sets off again from each exit that shuts"),
			func(h house.House, _ grid.Point) func(grid.Point) int {
				start, _ := h.Start()
				return walked(func(steps int32) int { return int(steps) })(h, start)
			}),
		mistake(puzzle.Msg("the exits are listed in reading order, not in the order of the thief's visits"),
			func(h house.House, _ grid.Point) func(grid.Point) int {
				return func(exit grid.Point) int { return exit.Y*h.Bounds().Dx() + exit.X }
			}),
		mistake(ignoresWalls, straight(func(d grid.Point) int { return max(d.X, -d.X) + max(d.Y, -d.Y) })),
		mistake(ignoresWalls, straight(func(d grid.Point) int { return d.X*d.X + d.Y*d.Y })),
		mistake(puzzle.Msg("the thief steps diagonally, but he may only go up, down, left or right"),
			searched(slices.Concat(sides, diagonals), func(p grid.Point, _ grid.Rect) grid.Point { return p })),
		mistake(offTheEdge, searched(sides, grid.Point.Mod)),
		mistake(offTheEdge, searched(sides, func(p grid.Point, frame grid.Rect) grid.Point {
			if min(p.X, p.Y) < 0 { // as an index of -1 does in Python
				return p.Mod(frame)
			}
			return p
		})),
		mistake(offTheEdge, searched(sides, func(p grid.Point, frame grid.Rect) grid.Point {
			i := p.Y*frame.Dx() + p.X
			return grid.Point{X: i % frame.Dx(), Y: i / frame.Dx()}
		})),
		mistake(wraps16, walked(func(steps int32) int { return int(int16(steps)) })),
		mistake(wraps16, walked(func(steps int32) int { return int(uint16(steps)) })),
		mistake(wraps8, walked(func(steps int32) int { return int(int8(steps)) })),
		mistake(wraps8, walked(func(steps int32) int { return int(uint8(steps)) })),
	}
}

// fits reports whether output visits every exit, always the nearest by this measure.
func (m measure) fits(g *grid.Grid, output []byte) bool {
	h := house.House{Grid: g}
	at, _ := h.Start()
	open := h.Exits()
	claim, err := readClaim(output)
	if err != nil || len(claim.exits) != len(open) {
		return false
	}
	for _, exit := range claim.exits {
		if !slices.Contains(open, exit) {
			return false
		}
		distance := m(h, at)
		if slices.ContainsFunc(open, func(other grid.Point) bool { return distance(other) < distance(exit) }) {
			return false
		}
		at, open = exit, slices.DeleteFunc(open, exit.Eq)
	}
	return true
}

// walked measures rightly, and then stores the steps in its own way.
func walked(stored func(steps int32) int) measure {
	return func(h house.House, from grid.Point) func(grid.Point) int {
		steps := house.Distances(h, from)
		return func(exit grid.Point) int { return stored(steps[exit.Y*h.Bounds().Dx()+exit.X]) }
	}
}

func straight(length func(offset grid.Point) int) measure {
	return func(_ house.House, from grid.Point) func(grid.Point) int {
		return func(exit grid.Point) int { return length(exit.Sub(from)) }
	}
}

// searched measures by a breadth-first search with its own moves, and its own
// idea of where a move lands.
func searched(moves []grid.Point, land func(p grid.Point, frame grid.Rect) grid.Point) measure {
	return func(h house.House, from grid.Point) func(grid.Point) int {
		frame := h.Bounds()
		index := func(p grid.Point) int { return p.Y*frame.Dx() + p.X }
		steps := slices.Repeat([]int32{math.MaxInt32}, len(h.Cells()))
		steps[index(from)] = 0
		for queue := []grid.Point{from}; len(queue) > 0; queue = queue[1:] {
			for _, move := range moves {
				to := land(queue[0].Add(move), frame)
				if to.In(frame) && h.At(to) != house.Wall && steps[index(to)] == math.MaxInt32 {
					steps[index(to)] = steps[index(queue[0])] + 1
					queue = append(queue, to)
				}
			}
		}
		return func(exit grid.Point) int { return int(steps[index(exit)]) }
	}
}
