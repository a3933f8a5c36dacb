package search

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// turned returns a shape of one colour turned by 45° and shrunk, so that squares
// that touched at a corner lie side by side. That closes the gaps of the other
// colour, which the shortcuts for solid boards need.
func (s *shape) turned() *shape {
	turn := func(p grid.Point) grid.Point { return grid.Point{X: (p.X + p.Y) >> 1, Y: (p.X - p.Y) >> 1} }
	var box grid.Rect
	for _, sample := range s.samples {
		corner := turn(sample)
		box = box.Union(grid.Rect{Min: corner, Max: corner.Add(grid.Point{X: 1, Y: 1})})
	}
	t := &shape{squares: make([]grid.Point, len(s.squares)), cols: box.Dx(), rows: box.Dy()}
	for i, p := range s.squares {
		t.squares[i] = turn(p).Sub(box.Min)
	}
	t.findSamples()
	return t
}

// A turnedTester tests leapers on a shape by testing them, turned, on the turned shape.
type turnedTester struct{ *denseTester }

func (t turnedTester) decide(l leap.Leaper) (bool, method) {
	return t.denseTester.decide(leap.Leaper{M: (l.N - l.M) / 2, N: (l.N + l.M) / 2})
}
