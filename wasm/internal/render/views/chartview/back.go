package chartview

import (
	"gridwalk/solver/chart"
	"gridwalk/wasm/internal/render/paint"
)

// With more cells in view than this, a frame has no time for the steps on the back.
const mostBackCells = 9000

func (c *cloth) backWidth() float64 { return min(max(c.Scale*0.17, 1), 10) }

func (c *cloth) drawBack() {
	if c.cellsInView() > mostBackCells || c.Layout.Bare || c.played == nil {
		c.tint(func(int) [3]float64 { return [3]float64{0.06, 0.35, 0.55} })
		return
	}
	c.tint(func(int) [3]float64 { return [3]float64{0.08, 0.08, 0.08} })
	c.drawGrid()
	var steps, lineSteps pathsByColour
	c.addStepsOfCrosses(&steps)
	c.addStepsOfUnits(&lineSteps)
	c.strokeAll(&steps, c.backWidth())
	c.strokeAll(&lineSteps, c.backWidth()*0.6)
}

func (c *cloth) addStepsOfCrosses(steps *pathsByColour) {
	p := c.played
	// A step may come into view from a leg that is outside it.
	for cell, colour := range c.crossesIn(c.BoardInView().Inset(-c.chart.Settings.Carry - 1)) {
		turns, planned := p.turnsAt(c.indexOf(cell), colour)
		for _, t := range turns {
			if planned && t.leg() < p.until[colour] {
				c.addStepTo(&steps[colour], p.plan.Sewing, t.leg(), t.startsThread())
			}
		}
	}
}

func (c *cloth) addStepsOfUnits(steps *pathsByColour) {
	p, inView := c.played, c.boardBox().Inset(-float64(c.chart.Settings.Carry))
	for i, part := range p.plan.Parts {
		if part.Stage == chart.Crosses {
			continue
		}
		for thread := range part.Len() {
			for k := part.Start(thread); k < min(part.Start(thread+1), p.sewnIn(i)); k++ {
				if inView.Has(vec(part.Units[k].Up())) {
					c.addStepTo(&steps[part.Colour], part.Sewing, k, k == part.Start(thread))
				}
			}
		}
	}
}

// addStepTo adds the way along the back to a stitch, or a dot if a thread starts there.
func (c *cloth) addStepTo(path *paint.Path, s chart.Sewing, stitch int, startsThread bool) {
	up, _ := s.Holes(stitch)
	end := c.spot(up)
	if startsThread {
		path.Circle(end, c.backWidth()*0.6)
		return
	}
	_, down := s.Holes(stitch - 1)
	start := c.spot(down)
	gap := min(0.13*c.Scale/end.Sub(start).Len(), 0.3)
	path.Line(start.Toward(end, gap), end.Toward(start, gap))
}

// boardBox returns the part of the board that is in view, in cells.
func (c *cloth) boardBox() paint.Box {
	return paint.Box{Min: c.Board(c.Box.Min), Max: c.Board(c.Box.Max)}
}
