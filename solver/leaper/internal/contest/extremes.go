package contest

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/read"
)

// published has the 23 boards and answers of the challenge "Seeking Leapers" on
// Code Golf Stack Exchange, one to a line.
//
//go:embed published.jsonl
var published []byte

// The statement sets no limits. These pass 8 bits and the sizes that its own
// boards suggest, while trying every (m, n) in turn stays quick enough.
const (
	FarthestTested = 300
	fullestTested  = 40
)

func (Rules) Extremes() []judging.Case {
	const far = FarthestTested
	pair := func(name string, x, y int) judging.Case {
		return judging.Fixed(name, grid.NewPlane(grid.Point{X: 1, Y: 1}, grid.Point{X: x, Y: y}))
	}
	oneSquare := judging.Fixed("one-square", grid.NewPlane(grid.Point{X: 1, Y: 1}))
	oneSquare.Special = true
	return append(publishedBoards(),
		oneSquare,
		judging.Fixed("all-eight-jumps", star(leap.Leaper{M: 2, N: 5})),
		judging.Fixed("common-factor", star(leap.Leaper{M: 3, N: 6})),
		shuffled(judging.Fixed("any-order", wander(leap.Leaper{M: 1, N: 2}, 12, 14))),
		shuffled(judging.Fixed("any-order", wander(leap.Leaper{M: 3, N: 4}, 30, 40))),
		shuffled(judging.Fixed("any-order", wander(leap.Leaper{M: 2, N: 2}, 20, 12))),
		judging.Fixed("one-square-astray", with(wander(leap.Leaper{M: 1, N: 3}, 20, 30), grid.Point{X: 21, Y: 20})),
		judging.Sized("most-squares", fullestTested, func(side int) *grid.Grid { return rectangle(side, side) }),
		judging.Sized("longest-path", fullestTested+9, winding),
		judging.Fixed("long-walk", wander(leap.Leaper{M: 17, N: 46}, 120, 30)),
		judging.Fixed("long-walk", wander(leap.Leaper{M: 64, N: 131}, far, 12)),
		pair("longest-leap-across", far, 1),
		pair("longest-leap-down", 1, far),
		pair("longest-leap", far, far),
		judging.Fixed("far-from-the-origin", moved(star(leap.Leaper{M: 1, N: 2}), far-5)),
		judging.Fixed("far-and-hopeless", with(rectangle(2, 1), grid.Point{X: 258, Y: 257})),
		judging.Sized("two-rows", far, func(side int) *grid.Grid { return rectangle(side, 2) }),
		judging.Sized("two-columns", far, func(side int) *grid.Grid { return rectangle(2, side) }),
	)
}

// publishedBoards lists squares by columns, as most were published.
func publishedBoards() []judging.Case {
	var cases []judging.Case
	for line := range bytes.Lines(published) {
		list, _, _ := bytes.Cut(bytes.TrimPrefix(line, []byte(`{"board":`)), []byte(`,"leapers"`))
		reading, err := read.Any(list)
		if err != nil {
			panic(err) // the file is part of the program
		}
		cases = append(cases, listed(judging.Fixed("published", reading.Grid), func(squares []grid.Point) {
			slices.SortStableFunc(squares, func(a, b grid.Point) int { return cmp.Compare(a.X, b.X) })
		}))
	}
	return cases
}

// shuffled is for programs that count on an order, which the statement does not promise.
func shuffled(c judging.Case) judging.Case {
	return listed(c, func(squares []grid.Point) { generate.Shuffle(generate.NewRandom(1), squares) })
}

// listed makes a case list its squares in another order than Write does.
func listed(c judging.Case, reorder func([]grid.Point)) judging.Case {
	c.Write = func(g *grid.Grid) []byte {
		squares := leap.Board{Grid: g}.Squares()
		reorder(squares)
		pairs := make([]string, len(squares))
		for i, p := range squares {
			pairs[i] = fmt.Sprintf("[%d, %d]", p.X, p.Y)
		}
		return []byte("[" + strings.Join(pairs, ", ") + "]\n")
	}
	return c
}

func allJumps(l leap.Leaper) []grid.Point {
	return append(withSigns(l.M, l.N), withSigns(l.N, l.M)...)
}

func withSigns(x, y int) []grid.Point {
	return []grid.Point{{X: x, Y: y}, {X: x, Y: -y}, {X: -x, Y: y}, {X: -x, Y: -y}}
}

// star is a square and the eight that a leaper reaches from it.
func star(l leap.Leaper) *grid.Grid {
	return moved(grid.NewPlane(append(allJumps(l), grid.Point{})...), l.N+1)
}

// wander is the squares that a leaper visits in some random jumps, within a side.
func wander(l leap.Leaper, side, jumps int) *grid.Grid {
	rng, box := generate.NewRandom(uint64(side)), grid.Rect{Min: grid.Point{X: 1, Y: 1}, Max: grid.Point{X: side + 1, Y: side + 1}}
	at := box.Max.Div(2)
	g := grid.NewPlane(at)
	for jumps > 0 {
		if next := at.Add(generate.Pick(rng, allJumps(l))); next.In(box) {
			at, jumps = next, jumps-1
			g.Set(at, 1)
		}
	}
	return g
}

func rectangle(cols, rows int) *grid.Grid {
	return boardOf(grid.Wrap(cols, rows, bytes.Repeat([]byte{1}, cols*rows)))
}

// winding is one path of single steps, longer than Python's default depth of recursion.
func winding(side int) *grid.Grid {
	g := rectangle(side, side)
	for y := 2; y <= side; y += 2 {
		turn := 1 + y/2%2*(side-1)
		for x := 1; x <= side; x++ {
			if x != turn {
				g.Set(grid.Point{X: x, Y: y}, 0)
			}
		}
	}
	return g
}

func with(g *grid.Grid, square grid.Point) *grid.Grid {
	g.Set(square, 1)
	return g
}

func moved(g *grid.Grid, by int) *grid.Grid {
	squares := leap.Board{Grid: g}.Squares()
	for i := range squares {
		squares[i] = squares[i].Add(grid.Point{X: by, Y: by})
	}
	return grid.NewPlane(squares...)
}
