package search

import (
	"cmp"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// A shape is a board in its simplest position: moved to the origin, shrunk by
// the common factor of its coordinates, and no taller than wide. Moving and
// turning change no answer, and shrinking shrinks the leapers alike.
type shape struct {
	squares    []grid.Point // in no order
	cols, rows int
	scale      int
	// columnSpacing is the common factor of the x coordinates alone.
	columnSpacing int
	// oneColour says that the squares would all be black on a chessboard, or all white.
	oneColour bool
	// samples are the middle square, then the squares furthest towards the four
	// corners. A leaper that fails is likely to be stuck on one of them.
	samples [5]grid.Point
}

// newShape needs two squares or more.
func newShape(b leap.Board) *shape {
	box := b.Bounds()
	s := &shape{squares: make([]grid.Point, 0, b.Count())}
	transpose := box.Dy() > box.Dx()
	for p := range b.In(box) {
		p = p.Sub(box.Min)
		if transpose {
			p.X, p.Y = p.Y, p.X
		}
		s.squares = append(s.squares, p)
	}
	s.shrink()
	s.cols = (max(box.Dx(), box.Dy())-1)/s.scale + 1
	s.rows = (min(box.Dx(), box.Dy())-1)/s.scale + 1
	colour := func(p grid.Point) int { return (p.X + p.Y) & 1 }
	s.oneColour = !slices.ContainsFunc(s.squares, func(p grid.Point) bool { return colour(p) != colour(s.squares[0]) })
	s.findSamples()
	return s
}

func (s *shape) shrink() {
	var factor grid.Point
	for _, p := range s.squares {
		factor = grid.Point{X: gcd(p.X, factor.X), Y: gcd(p.Y, factor.Y)}
		if factor.X == 1 {
			break
		}
	}
	s.scale = gcd(factor.X, factor.Y)
	s.columnSpacing = factor.X / s.scale
	if s.scale > 1 {
		for i, p := range s.squares {
			s.squares[i] = p.Div(s.scale)
		}
	}
}

func (s *shape) findSamples() {
	middle := s.squares[leap.MiddleSquare(s.squares, grid.Rect{Max: grid.Point{X: s.cols, Y: s.rows}})]
	// The squares come in no order, so ties are broken by x to give the same choice every time.
	falling := func(p grid.Point) int { return (p.X+p.Y)<<31 + p.X }
	rising := func(p grid.Point) int { return (p.X-p.Y)<<31 + p.X }
	nw, se, sw, ne := middle, middle, middle, middle
	for _, p := range s.squares {
		if falling(p) < falling(nw) {
			nw = p
		} else if falling(p) > falling(se) {
			se = p
		}
		if rising(p) < rising(sw) {
			sw = p
		} else if rising(p) > rising(ne) {
			ne = p
		}
	}
	s.samples = [...]grid.Point{middle, nw, se, sw, ne}
}

// leaperTo returns the leaper that jumps from the middle square to p. The middle
// square needs a jump, so there are no other candidates than these.
func (s *shape) leaperTo(p grid.Point) leap.Leaper {
	d := p.Sub(s.samples[0])
	across, down := max(d.X, -d.X), max(d.Y, -d.Y)
	return leap.Leaper{M: min(across, down), N: max(across, down)}
}

// fitsLattice reports whether l passes the tests that depend only on the colours
// and the spacing of the squares.
func (s *shape) fitsLattice(l leap.Leaper) bool {
	// With M+N even a leaper keeps its colour, and with M+N odd it cannot.
	if (l.M+l.N)&1 == 0 != s.oneColour {
		return false
	}
	// If it cannot go N up or down, it always goes N across.
	return l.N < s.rows || s.columnSpacing%l.N == 0
}

// isPrimitive reports whether M and N have no common factor. A leaper that works
// on a shape has none, since it would be a factor of all coordinates.
func isPrimitive(l leap.Leaper) bool { return gcd(l.N, l.M) == 1 }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// jumpsOf returns all eight jumps of l, of which some may be the same.
func jumpsOf(l leap.Leaper) (all [8]grid.Point) {
	for i, jump := range l.HalfOfJumps() {
		all[i], all[i+4] = jump, jump.Mul(-1)
	}
	return all
}

func byAnswerOrder(a, b leap.Leaper) int { return cmp.Or(a.M-b.M, a.N-b.N) }
func smallFirst(a, b leap.Leaper) int    { return cmp.Or(a.N-b.N, a.M-b.M) }
