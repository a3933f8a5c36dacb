package chartview

import (
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
)

func resize(g *grid.Grid, size grid.Point) *grid.Grid {
	c := chartOf(g)
	c.Resize(size)
	return c.Grid()
}

func move(g *grid.Grid, motion edit.Motion) *grid.Grid {
	c := chartOf(g)
	switch motion {
	case edit.TurnRight:
		c.TurnRight()
	case edit.FlipAcross:
		c.FlipAcross()
	case edit.FlipDown:
		c.FlipDown()
	}
	return c.Grid()
}

func emptied(g *grid.Grid) *grid.Grid {
	c := chartOf(g)
	c.Cells, c.Stitches = grid.New(c.Size().X, c.Size().Y), nil
	return c.Grid()
}

// drawLines recolours the backstitch that the new lines lie on. It leaves a chart
// that has no room for them as it is.
func drawLines(g *grid.Grid, corners []grid.Point, colour int) *grid.Grid {
	c, drawn := chartOf(g), chartOf(g)
	drawn.Stitches = nil
	for i := 1; i < len(corners); i++ {
		drawn.Stitches = append(drawn.Stitches, chart.Stitch{Colour: colour + 1, From: chart.Hole(corners[i-1]), To: chart.Hole(corners[i])})
	}
	covered := map[[2]chart.Spot]bool{}
	for _, u := range drawn.Units() {
		covered[[2]chart.Spot{u.From, u.To}], covered[[2]chart.Spot{u.To, u.From}] = true, true
	}
	c.Erase(func(piece chart.Stitch) bool {
		return piece.Shape == chart.Backstitch && covered[[2]chart.Spot{piece.From, piece.To}]
	})
	c.Stitches = slices.Concat(c.Stitches, drawn.Stitches)
	if c.ValidateStitches() != nil {
		return g
	}
	return c.Grid()
}

func eraseLines(g *grid.Grid, path []paint.Vec, reach float64) *grid.Grid {
	c, passed := chartOf(g), map[grid.Point][]paint.Vec{}
	for i, to := range path {
		for at := range pointsAlong(path[max(i-1, 0)], to) {
			for _, near := range [...]paint.Vec{{X: -reach, Y: -reach}, {X: reach, Y: -reach}, {X: -reach, Y: reach}, {X: reach, Y: reach}} {
				passed[at.Add(near).Floor()] = append(passed[at.Add(near).Floor()], at)
			}
		}
	}
	touched := func(piece chart.Stitch) bool {
		for on := range pointsAlong(vec(piece.From), vec(piece.To)) {
			if slices.ContainsFunc(passed[on.Floor()], func(at paint.Vec) bool { return distanceTo(piece.From, piece.To, at) <= reach }) {
				return true
			}
		}
		return false
	}
	if !c.Erase(touched) {
		return nil
	}
	return c.Grid()
}
