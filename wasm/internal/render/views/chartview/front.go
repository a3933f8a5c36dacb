package chartview

import (
	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

const (
	// Below this scale a cross is a square of its colour.
	crossScale = 11
	// With more cells in view than this, a frame has no time for their symbols.
	mostSymbols = 2500
	// underCross is how strongly the cloth takes a colour where that is sewn.
	underCross = 0.5
)

func (c *cloth) frontWidth() float64 { return min(c.Scale*0.29, 18) }

func (c *cloth) drawFront() {
	c.tint(func(colour int) [3]float64 {
		unsewn := c.unsewnStrength(chart.Part{Colour: colour})
		if c.Scale < crossScale {
			return [3]float64{unsewn, 0.75, 1}
		}
		return [3]float64{unsewn, unsewn, underCross}
	})
	others := c.gatherUnits()
	others.fillAreas()
	c.drawGrid()
	if c.Scale >= crossScale {
		c.drawCrosses()
	}
	others.draw()
}

func (c *cloth) drawCrosses() {
	var bottoms, tops pathsByColour
	withSymbols := c.showsSymbols()
	for cell, colour := range c.crossesIn(c.BoardInView()) {
		legs := c.legsSewn(c.indexOf(cell), colour)
		if legs == 0 && withSymbols {
			c.drawSymbol(chart.Part{Colour: colour}, c.Cell(cell), 1)
		}
		if legs > 0 {
			c.addDiagonal(&bottoms[colour], cell, !c.chart.Settings.RisingOnTop)
		}
		if legs > 1 {
			c.addDiagonal(&tops[colour], cell, c.chart.Settings.RisingOnTop)
		}
	}
	c.strokeAll(&bottoms, c.frontWidth())
	c.strokeAll(&tops, c.frontWidth())
}

// showsSymbols allows smaller and more of them in the guide, which does not move.
func (c *cloth) showsSymbols() bool {
	if c.list != nil {
		return c.Scale >= 12 && c.cellsInView() <= 3*mostSymbols
	}
	return c.Scale >= 17 && c.cellsInView() <= mostSymbols
}

// legGap keeps a leg clear of its holes, which separates one cross from the next.
const legGap = 0.14

func addLeg(path *paint.Path, from, to paint.Vec) {
	path.Line(from.Toward(to, legGap), to.Toward(from, legGap))
}

func (c *cloth) addDiagonal(path *paint.Path, cell grid.Point, rising bool) {
	box := c.Rect(cellRect(cell))
	from, to := box.Min, box.Max
	if rising {
		from.Y, to.Y = to.Y, from.Y
	}
	addLeg(path, from, to)
}

func (c *cloth) drawSymbol(part chart.Part, at paint.Vec, size float64) {
	opacity := 2*c.unsewnStrength(part) - 0.18
	size *= min(c.Scale*0.65, 7+c.Scale*0.27)
	c.Text(paint.Label{Text: chart.Symbol(part.Colour), At: at, Size: size, Align: paint.Center, Color: c.ink.Alpha(opacity)})
}
