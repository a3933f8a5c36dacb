package infer

import (
	"cmp"
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
)

// A numbering is a way to name cells. A problem keeps to one.
type numbering struct {
	first       int
	columnFirst bool
}

// withPositions returns the layout with the pairs of numbers that name cells: under
// the likeliest numbering, and then under those that explain as many pairs.
func withPositions(layout *shape.Shape, inputs []*shape.Input) []*shape.Shape {
	type reading struct {
		*shape.Shape
		score float64
	}
	var readings []reading
	for _, s := range boardChoices(layout) {
		names, board := s.Names(), s.Board()
		widthFirst := slices.Index(names, nameIn(board.Cols)) < slices.Index(names, nameIn(board.Rows))
		for _, n := range []numbering{{1, widthFirst}, {1, !widthFirst}, {0, widthFirst}, {0, !widthFirst}} {
			r := reading{Shape: s.Clone(), score: 1.5 * float64(n.first)}
			if n.columnFirst == widthFirst {
				r.score += 1.8
			}
			for _, part := range s.AllParts() {
				for _, form := range part.Forms {
					r.Positions = append(r.Positions, pairUp(s, inputs, form, n)...)
				}
			}
			for _, at := range r.Positions {
				delete(r.Values, at.Row)
				delete(r.Values, at.Col)
				if board.Kind == shape.Grid {
					r.score += math.Log(0.4 + 0.6*floorOdds(inputs, board, at, sameLine(r.Shape, inputs, at)))
				}
			}
			if len(r.Positions) > 0 {
				readings = append(readings, r)
			}
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int {
		return cmp.Or(cmp.Compare(len(b.Positions), len(a.Positions)), cmp.Compare(b.score, a.score))
	})
	if len(readings) == 0 {
		return []*shape.Shape{layout}
	}
	var shapes []*shape.Shape
	for _, r := range readings {
		if len(r.Positions) == len(readings[0].Positions) && r.Board().Rows.String() == readings[0].Board().Rows.String() {
			shapes = append(shapes, r.Shape)
		}
	}
	return shapes
}

// boardChoices returns a layout that has a grid. To one with none it gives a board
// as large as its first numbers say, in the ways that they allow.
func boardChoices(layout *shape.Shape) []*shape.Shape {
	if layout.Board() != nil {
		return []*shape.Shape{layout}
	}
	parts := layout.Parts
	if tests := layout.Tests(); tests != nil {
		parts = tests.Body
	}
	if parts[0].Kind != shape.Line || !slices.ContainsFunc(parts, func(p *shape.Part) bool { return p.Kind == shape.Repeat }) {
		return nil
	}
	free := slices.DeleteFunc(slices.Clone(parts[0].Forms[0]), func(field string) bool { return !isPlainNumber(layout, field) })
	var choices []*shape.Shape
	for cols := min(len(free), 2) - 1; cols >= 0; cols-- {
		withBoard := slices.Insert(slices.Clone(parts), 1, &shape.Part{Kind: shape.Board, Rows: expr(free[0]), Cols: expr(free[cols])})
		choice := layout.Clone()
		choice.Parts = withBoard
		if tests := layout.Tests(); tests != nil {
			repeat := *tests
			repeat.Body = withBoard
			choice.Parts = append(slices.Clone(layout.Parts[:len(layout.Parts)-1]), &repeat)
		}
		choices = append(choices, choice)
	}
	return choices
}

// pairUp finds the positions among the fields of one line.
func pairUp(s *shape.Shape, inputs []*shape.Input, form []string, n numbering) []shape.Position {
	p := pairer{shape: s, inputs: inputs, numbering: n}
	if len(form) == 0 {
		return nil
	}
	if box := p.boxByAxis(form); box != nil {
		return slices.Concat(box, pairUp(s, inputs, form[4:], n))
	}
	without := pairUp(s, inputs, form[1:], n)
	if len(form) < 2 {
		return without
	}
	at, fits := p.position(form[0], form[1])
	if !fits {
		return without
	}
	with := append([]shape.Position{at}, pairUp(s, inputs, form[2:], n)...)
	// Of three numbers, the one that varies least is the type or the value.
	if len(with) < len(without) || len(with) == len(without) && p.spread(with) < p.spread(without) {
		return without
	}
	return with
}

type pairer struct {
	shape  *shape.Shape
	inputs []*shape.Input
	numbering
}

func (p pairer) position(a, b string) (at shape.Position, fits bool) {
	at = shape.Position{Row: a, Col: b, First: p.first}
	if p.columnFirst {
		at.Row, at.Col = b, a
	}
	return at, p.within(at.Row, p.shape.Board().Rows) && p.within(at.Col, p.shape.Board().Cols)
}

func (p pairer) within(name string, side shape.Expr) bool {
	names := p.shape.Names()
	if !isPlainNumber(p.shape, name) || slices.Index(names, nameIn(side)) > slices.Index(names, name) {
		return false
	}
	seen := sightingsOf(p.inputs, name)
	low, _ := extremes(seen)
	return len(seen) > 0 && low >= p.first && allAtMost(seen, side.Plus(p.first-1))
}

// boxByAxis takes four numbers as r1 r2 c1 c2, where they are ordered so and
// cannot be a box from r1 c1 to r2 c2.
func (p pairer) boxByAxis(form []string) []shape.Position {
	if len(form) < 4 {
		return nil
	}
	from, fromFits := p.position(form[0], form[2])
	to, toFits := p.position(form[1], form[3])
	if !fromFits || !toFits || !p.ordered(form[0], form[1]) || !p.ordered(form[2], form[3]) {
		return nil
	}
	_, firstFits := p.position(form[0], form[1])
	_, secondFits := p.position(form[2], form[3])
	byCorner := p.ordered(form[0], form[2]) && p.ordered(form[1], form[3])
	if firstFits && secondFits && (byCorner || len(tuplesOf(p.inputs, form[0])) < 3) {
		return nil
	}
	return []shape.Position{from, to}
}

func (p pairer) ordered(a, b string) bool {
	return !slices.ContainsFunc(tuplesOf(p.inputs, a, b), func(t shape.Tuple) bool { return *t.Values[0] > *t.Values[1] })
}

// spread counts the different values of the positions' numbers.
func (p pairer) spread(positions []shape.Position) (total int) {
	for _, at := range positions {
		for _, name := range []string{at.Row, at.Col} {
			values := map[int]bool{}
			for _, s := range sightingsOf(p.inputs, name) {
				values[s.value] = true
			}
			total += len(values)
		}
	}
	return total
}

// floorOdds says how much likelier the samples are if a position must be on the
// floor than if it may be anywhere. It is 0 if one of its line is on a wall.
func floorOdds(inputs []*shape.Input, board *shape.Part, at shape.Position, line []shape.Position) float64 {
	under, chance := cellsUnder(inputs, at, line)
	cells := censusOf(inputs, board)
	if !cells.few() {
		return 1
	}
	if len(under) > 1 || len(under) == 1 && under[0] != cells.floor && cells.isConventional() {
		return 0
	}
	return min(1/chance, 1000)
}

// sameLine returns the positions in the line of one, with itself.
func sameLine(s *shape.Shape, inputs []*shape.Input, at shape.Position) []shape.Position {
	return slices.DeleteFunc(slices.Clone(s.Positions), func(other shape.Position) bool { return len(tuplesOf(inputs, other.Row, at.Col)) == 0 })
}

// cellsUnder returns the values that the positions of a line are found on, since a promise
// is about all or none of them. The chance is that of one being on only those at random.
func cellsUnder(inputs []*shape.Input, at shape.Position, line []shape.Position) (under []int, chance float64) {
	tests := slices.DeleteFunc(testsOf(inputs), func(t shape.Test) bool { return t.Board() == nil })
	for _, test := range tests {
		for cell := range cellsNamed(test, line...) {
			if board := test.Board(); board.Has(cell) && !slices.Contains(under, board.Values[board.Index(cell)]) {
				under = append(under, board.Values[board.Index(cell)])
			}
		}
	}
	chance = 1
	for _, test := range tests {
		counts, matching := countCells(test.Board()), 0
		for _, value := range under {
			matching += counts[value]
		}
		chance *= math.Pow(float64(matching)/float64(len(test.Board().Values)), float64(len(cellsNamed(test, at))))
	}
	slices.Sort(under)
	return under, chance
}

func cellsNamed(test shape.Test, positions ...shape.Position) map[grid.Point]bool {
	cells := map[grid.Point]bool{}
	for _, at := range positions {
		for _, spot := range test.Spots(at) {
			cells[spot.Point()] = true
		}
	}
	return cells
}
