package contest

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/puzzle"
)

const (
	// The statement sets no size. At this one, trying every leaper in turn is
	// still quick in any language.
	ContestSide = 32
	// A full board of this side has MaxSquares.
	maxGeneratedSide = 1000
)

var Generator = generate.Generator{
	MinSide: 2, PromisedSide: maxGeneratedSide, MaxSide: maxGeneratedSide,
	Styles: []generate.Style{
		{Draw: drawHoles, Style: puzzle.Style{Name: "holes", Title: puzzle.Msg("Holes"), Density: 15, DensityLabel: puzzle.Msg("Holes")}},
		{Draw: drawIslands, Style: puzzle.Style{Name: "islands", Title: puzzle.Msg("Islands"), Density: 45, DensityLabel: puzzle.Msg("Squares")}},
		{Draw: drawWalk, Style: puzzle.Style{Name: "walk", Title: puzzle.Msg("Walk of a hidden leaper"), Density: 50, DensityLabel: puzzle.Msg("Squares")}},
	},
}

// Generate returns a board of at least two squares.
func (Rules) Generate(r puzzle.Recipe) (*grid.Grid, error) {
	picture, rng, err := Generator.Draw(r)
	if err != nil {
		return nil, err
	}
	for picture.Count() < 2 {
		picture.Cells()[rng.Below(r.Rows*r.Cols)] = 1
	}
	return boardOf(picture), nil
}

// boardOf counts a picture's coordinates from 1, as the original statement does.
func boardOf(picture *grid.Grid) *grid.Grid {
	squares := make([]grid.Point, 0, picture.Count())
	for p := range picture.All() {
		squares = append(squares, p.Add(grid.Point{X: 1, Y: 1}))
	}
	return grid.NewPlane(squares...)
}

func drawHoles(rng *generate.Random, size grid.Point, holes int) []byte {
	return generate.Blobs(rng, size, max(1, generate.Root(min(size.X, size.Y))*2/3), 100-holes)
}

func drawIslands(rng *generate.Random, size grid.Point, land int) []byte {
	return generate.Blobs(rng, size, 1+generate.Root(min(size.X, size.Y))*3/4, land)
}

// drawWalk lets a random leaper wander from the middle, so at least that one
// connects the board. The density is a share of the squares that it could reach.
func drawWalk(rng *generate.Random, size grid.Point, density int) []byte {
	// From the middle, a jump of at most half of each side stays on the board.
	n := rng.Between(1, min(max(size.X, size.Y)/2, 2+generate.Root(max(size.X, size.Y))))
	m := rng.Between(0, min(n, min(size.X, size.Y)/2))
	jumps := []grid.Point{{X: m, Y: n}, {X: m, Y: -n}, {X: -m, Y: n}, {X: -m, Y: -n}, {X: n, Y: m}, {X: n, Y: -m}, {X: -n, Y: m}, {X: -n, Y: -m}}

	g := grid.New(size.X, size.Y)
	visited := []grid.Point{size.Div(2)}
	g.Set(visited[0], 1)
	var free []grid.Point
	for trail := slices.Clone(visited); len(trail) > 0; {
		free = free[:0]
		for _, jump := range jumps {
			if next := trail[len(trail)-1].Add(jump); next.In(g.Bounds()) && g.At(next) == 0 {
				free = append(free, next)
			}
		}
		if len(free) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := generate.Pick(rng, free)
		g.Set(next, 1)
		trail, visited = append(trail, next), append(visited, next)
	}
	for _, p := range visited[max(2, len(visited)*density/100):] {
		g.Set(p, 0)
	}
	return g.Cells()
}
