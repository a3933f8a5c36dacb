package chartview

import (
	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const unsewnStrength = 0.3

func (c *cloth) frontWidth() float64 { return min(c.Scale*0.27, 18) }
func (c *cloth) backWidth() float64  { return min(max(c.Scale*0.17, 1), 10) }

func (c *cloth) drawFront() {
	if c.Scale < crossScale {
		c.tint([3]float64{unsewnStrength * 0.7, 0.6, 1})
		c.drawGrid()
		return
	}
	c.tint([3]float64{unsewnStrength, unsewnStrength, unsewnStrength})
	c.drawGrid()
	var bottoms, tops linesByColour
	withSymbols := c.showsSymbols()
	for cell, colour := range c.crossesIn(c.BoardInView()) {
		legs := c.legsSewn(c.indexOf(cell), colour)
		if legs == 0 && withSymbols {
			c.drawSymbol(cell, colour)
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
	if c.Moment.Progress != nil {
		return c.Scale >= 12 && c.cellsInView() <= 3*mostSymbols
	}
	return c.Scale >= 17 && c.cellsInView() <= mostSymbols
}

// legGap keeps a leg clear of its holes, which separates one cross from the next.
const legGap = 0.14

func (c *cloth) addDiagonal(path *paint.Path, cell grid.Point, rising bool) {
	box := c.Rect(cellRect(cell))
	from, to := box.Min, box.Max
	if rising {
		from.Y, to.Y = to.Y, from.Y
	}
	path.Line(from.Toward(to, legGap), to.Toward(from, legGap))
}

func (c *cloth) drawSymbol(cell grid.Point, colour int) {
	opacity := 0.65
	if c.dimmed(colour) {
		opacity = 0.2
	} else if c.focus == 0 {
		opacity = 0.45
	}
	c.Text(paint.Label{Text: chart.Symbol(colour), At: c.Cell(cell), Size: min(c.Scale*0.65, 7+c.Scale*0.27), Align: paint.Center, Color: c.ink.Alpha(opacity)})
}

func (c *cloth) drawBack() {
	if c.cellsInView() > mostBackCells || c.Layout.Bare {
		c.tint([3]float64{0.06, 0.35, 0.55})
		return
	}
	c.tint([3]float64{0.08, 0.08, 0.08})
	c.drawGrid()
	var steps, tails linesByColour
	// A step may come into view from a leg that is outside it.
	for cell, colour := range c.crossesIn(c.BoardInView().Inset(-c.chart.Settings.Carry - 1)) {
		turns, planned := c.turnsAt(c.indexOf(cell), colour)
		for _, t := range turns {
			if !planned || t.leg() >= c.until[colour] {
				break
			}
			legs := c.solution.plan.Legs
			if t.startsThread() {
				tails[colour].Circle(c.hole(legs[t.leg()].Up()), c.backWidth()*0.7)
			} else {
				c.addBackStep(&steps[colour], legs[t.leg()-1].Down(), legs[t.leg()].Up())
			}
		}
	}
	c.strokeAll(&steps, c.backWidth())
	c.strokeAll(&tails, c.backWidth())
}

func (c *cloth) addBackStep(path *paint.Path, from, to grid.Point) {
	start, end := c.hole(from), c.hole(to)
	gap := 0.13 * c.Scale / end.Sub(start).Len()
	path.Line(start.Toward(end, gap), end.Toward(start, gap))
}

// Draw implements scene.Solution.
func (s *solution) Draw(f *scene.Frame) {
	c := newCloth(f, s)
	switch {
	case s.Rows() == 0:
		c.draw()
	case f.Moment.Progress != nil:
		c.drawGuided(f.Moment.Progress)
	default:
		c.drawPlaying()
	}
}

func (c *cloth) drawPlaying() {
	current, passed := c.Moment.Chapter(c.solution.Rows())
	row := c.solution.rows[current]
	if c.Moment.PickedChapter(c.solution.Rows()) >= 0 {
		c.focus = row.colour()
	} else {
		for _, earlier := range c.solution.rows[:current] {
			c.until[earlier.Colour] = c.end[earlier.Colour]
		}
	}
	progress := passed*float64(row.legs()) + 1e-6
	c.until[row.Colour] += int(progress)
	c.draw()
	if int(progress) < row.legs() {
		c.drawNeedle(row.colour(), c.until[row.Colour], progress-float64(int(progress)))
	}
}

// drawNeedle draws a leg being made: first the step to it on the back, then the leg
// itself. The needle shows on the side where it is, and on the other as a dot.
func (c *cloth) drawNeedle(colour int, leg int, passed float64) {
	const backShare = 0.4
	plan := c.solution.plan
	from, to := c.hole(plan.Legs[leg].Up()), c.hole(plan.Legs[leg].Down())
	onBack := false
	if leg > plan.Start(c.solution.threadOf(leg)) {
		before := c.hole(plan.Legs[leg-1].Down())
		onBack = passed < backShare
		if onBack {
			from, to, passed = before, from, passed/backShare
		} else {
			passed = scene.Ramp(passed, backShare, 1)
			if c.Pane == 1 {
				c.strokeFloss(new(paint.Path).Line(before, from), colour, c.backWidth())
			}
		}
	}
	eye := from.Toward(to, passed)
	switch {
	case !c.MayShow(eye):
	case onBack != (c.Pane == 1):
		c.Fill(new(paint.Path).Circle(eye, 3.5), c.ink.Alpha(0.55))
	default:
		width := c.frontWidth()
		if onBack {
			width = c.backWidth()
		}
		c.strokeFloss(new(paint.Path).Line(from, eye), colour, width)
		c.Needle(eye, to.Sub(from), c.ink.Mix(c.ground, 0.12), c.ground, c.shade(colour, 1))
	}
}
