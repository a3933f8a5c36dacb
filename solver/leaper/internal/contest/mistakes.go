package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/search"
	"gridwalk/solver/puzzle"
)

// A belief is a program's idea of whether a leaper works on a board of two or more squares.
type belief func(b leap.Board, l leap.Leaper) bool

// shortLeap is as far as even a careless program would try.
const shortLeap = 3

func (Rules) Mistakes() []judging.Mistake {
	mistake := func(cause puzzle.Message, works belief) judging.Mistake {
		return judging.Mistake{Cause: cause, Fits: func(g *grid.Grid, output []byte) bool { return fits(leap.Board{Grid: g}, output, works, works) }}
	}
	// A program with half of the jumps may try (m, n), (n, m) or both.
	fourJumps := func(half func(m, n int) []grid.Point) judging.Mistake {
		one, other := jumping(half), jumping(func(m, n int) []grid.Point { return half(n, m) })
		either := func(b leap.Board, l leap.Leaper) bool { return one(b, l) || other(b, l) }
		both := func(b leap.Board, l leap.Leaper) bool { return one(b, l) && other(b, l) }
		return judging.Mistake{
			Cause: puzzle.Msg("only four of a leaper's eight jumps are tried; it jumps (±m, ±n) and (±n, ±m)"),
			Fits:  func(g *grid.Grid, output []byte) bool { return fits(leap.Board{Grid: g}, output, either, both) },
		}
	}
	return []judging.Mistake{
		{Cause: puzzle.Msg("the board of one square is overlooked: every leaper works there, so the answer must name one"),
			Fits: func(g *grid.Grid, output []byte) bool {
				return g.Count() == 1 || fits(leap.Board{Grid: g}, output, connects, connects)
			}},
		fourJumps(withSigns),
		fourJumps(quarterTurns),
		mistake(puzzle.Msg("leapers that jump straight, with m = 0, are not tried"), onlyIf(func(l leap.Leaper) bool { return l.M > 0 })),
		mistake(puzzle.Msg("leapers that jump diagonally, with m = n, are not tried"), onlyIf(func(l leap.Leaper) bool { return l.M < l.N })),
		mistake(puzzle.Msg("a leaper is accepted once every square has a jump, but the squares must also form one island"), everySquareHasAJump),
		{Cause: puzzle.Msg("long leaps are not tried; a leap may be as long as the board"), Fits: rightUnlessLong, Broad: true},
	}
}

// fits reports whether output names only leapers that the program may accept, and
// at least one if there is any that it must.
func fits(b leap.Board, output []byte, may, must belief) bool {
	claim, err := readClaim(output)
	if err != nil || b.Count() < 2 {
		return false
	}
	if len(claim.leapers) > 0 {
		return !slices.ContainsFunc(claim.leapers, func(l leap.Leaper) bool { return !may(b, l) })
	}
	squares, tried := b.Squares(), map[leap.Leaper]bool{}
	for _, p := range squares[1:] {
		offset := p.Sub(squares[0])
		x, y := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
		l := leap.Leaper{M: min(x, y), N: max(x, y)}
		if !tried[l] && must(b, l) {
			return false
		}
		tried[l] = true
	}
	return true
}

func rightUnlessLong(g *grid.Grid, output []byte) bool {
	claim, err := readClaim(output)
	if err != nil || len(claim.leapers) > 0 {
		return fits(leap.Board{Grid: g}, output, connects, connects)
	}
	working, err := search.All(context.Background(), leap.Board{Grid: g}, nil)
	return err == nil && !slices.ContainsFunc(working, func(l leap.Leaper) bool { return l.N <= shortLeap })
}

func connects(b leap.Board, l leap.Leaper) bool { return leap.Explore(b, l).Islands == 1 }

func onlyIf(tried func(leap.Leaper) bool) belief {
	return func(b leap.Board, l leap.Leaper) bool { return tried(l) && connects(b, l) }
}

func quarterTurns(x, y int) []grid.Point {
	return []grid.Point{{X: x, Y: y}, {X: -y, Y: x}, {X: -x, Y: -y}, {X: y, Y: -x}}
}

// jumping floods the board with its own set of jumps.
func jumping(jumpsOf func(m, n int) []grid.Point) belief {
	return func(b leap.Board, l leap.Leaper) bool {
		reached, jumps := b.Squares()[:1], jumpsOf(l.M, l.N)
		seen := grid.NewPlane(reached...)
		for i := 0; i < len(reached); i++ {
			for _, jump := range jumps {
				if to := reached[i].Add(jump); b.At(to) != 0 && seen.At(to) == 0 {
					seen.Set(to, 1)
					reached = append(reached, to)
				}
			}
		}
		return len(reached) == b.Count()
	}
}

func everySquareHasAJump(b leap.Board, l leap.Leaper) bool {
	jumps := allJumps(l)
	for p := range b.All() {
		if !slices.ContainsFunc(jumps, func(jump grid.Point) bool { return b.At(p.Add(jump)) != 0 }) {
			return false
		}
	}
	return true
}
