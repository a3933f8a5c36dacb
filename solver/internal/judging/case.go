package judging

import (
	"fmt"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Case is a test input that is made on demand, since some are large.
type Case struct {
	Name string // lower-case words and numbers, joined by hyphens
	Side int    // the most rows or columns that it may have
	// Special marks an input that the statement singles out. A failure on it says
	// little about the rest of a program, so any other failure is reported first.
	Special bool
	// Exactly one of Build and Recipe is set.
	Build  func() *grid.Grid
	Recipe *puzzle.Recipe
	// Write, if set, replaces Kind.Write with another legal spelling of the input.
	Write func(*grid.Grid) []byte
}

// Fixed returns the case of a grid that is already made.
func Fixed(name string, g *grid.Grid) Case {
	far := g.Bounds().Max
	if !g.Framed() {
		far = far.Sub(grid.Point{X: 1, Y: 1}) // a plane counts from 1
	}
	return Case{Name: name, Side: max(far.X, far.Y), Build: g.Clone}
}

// Sized returns the case that build makes for a side.
func Sized(name string, side int, build func(side int) *grid.Grid) Case {
	return Case{Name: fmt.Sprintf("%s-%d", name, side), Side: side, Build: func() *grid.Grid { return build(side) }}
}

// Generated returns the case of a recipe.
func Generated(r puzzle.Recipe) Case {
	return Case{Name: fmt.Sprintf("%s-%dx%d", r.Style, r.Rows, r.Cols), Side: max(r.Rows, r.Cols), Recipe: &r}
}

// Grid makes the case's input.
func (c Case) Grid(kind puzzle.Contest) (*grid.Grid, error) {
	if c.Recipe != nil {
		return kind.Generate(*c.Recipe)
	}
	return c.Build(), nil
}

// Text spells the case's grid, or one that was cut from it, for a program to read.
func (c Case) Text(kind puzzle.Contest, g *grid.Grid) []byte {
	if c.Write != nil {
		return c.Write(g)
	}
	return kind.Write(g)
}

func edgeCases(kind puzzle.Contest) []Case {
	var cases []Case
	for _, g := range kind.EdgeCases() {
		cases = append(cases, Fixed("edge-case", g))
	}
	return cases
}

func extremes(kind puzzle.Contest) []Case {
	if k, ok := kind.(HasExtremes); ok {
		return k.Extremes()
	}
	return nil
}
