package chartview

import (
	"slices"
	"strconv"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// The marks lie on the chart's own cloth, so they keep their colours in both themes.
var (
	markColor = paint.Light.Accent
	markInk   = paint.Light.OnHue
	endColor  = paint.Light.Ink
	glowColor = paint.Dark.Notice
)

// drawGuided shows what the stitcher has sewn, and marks the step at hand.
func (c *cloth) drawGuided(progress *scene.Progress) {
	s, current := c.solution, progress.Row
	for i, row := range s.rows {
		c.until[row.Colour] = s.legsBefore(i, progress.Done[i])
	}
	step, row := progress.Done[current], s.rows[current]
	if step == row.Instructions {
		c.draw()
		return
	}
	c.focus = row.colour()
	c.draw()
	first := s.legsBefore(current, step)
	legs := s.plan.Legs[first:s.legsBefore(current, step+1)]
	c.drawStep(legs, row.colour())
	if first > s.plan.Start(s.threadOf(first)) {
		c.drawCarry(s.plan.Legs[first-1].Down(), legs[0].Up())
	}
	c.markHoles(legs)
}

// drawStep draws the legs to be sewn as arrows, in a glowing frame.
func (c *cloth) drawStep(legs []chart.Leg, colour int) {
	area := cellRect(legs[0].Cell())
	var shafts, heads [2]paint.Path // of bottom legs, and of top legs
	for _, leg := range legs {
		area = area.Union(cellRect(leg.Cell()))
		from, to, layer := c.hole(leg.Up()), c.hole(leg.Down()), 0
		if leg.Top() {
			layer = 1
		}
		along := to.Sub(from)
		across := paint.XY(-along.Y, along.X)
		shafts[layer].Line(from.Toward(to, 0.1), from.Toward(to, 0.7))
		heads[layer].Polygon(from, 1, []paint.Vec{along.Mul(0.88), along.Mul(0.64).Add(across.Mul(0.12)), along.Mul(0.64).Sub(across.Mul(0.12))})
	}
	frame := new(paint.Path).RoundRect(c.Rect(area).Inset(-min(c.Scale*0.12, 5)), min(c.Scale*0.2, 8))
	c.Fill(frame, c.ground.Mix(glowColor, 0.3).Alpha(0.72))
	c.Stroke(frame, paint.Pen{Color: paint.Light.Notice, Width: 2.5})
	floss, width := c.shade(colour, 1), max(c.Scale*0.12, 1.5)
	edge := floss.Mix(c.ink, 0.65)
	for layer := range shafts {
		c.Stroke(&shafts[layer], paint.Pen{Color: edge, Width: width + 2})
		c.Stroke(&heads[layer], paint.Pen{Color: edge, Width: 2.1})
		c.Stroke(&shafts[layer], paint.Pen{Color: floss, Width: width})
		c.Fill(&heads[layer], floss)
	}
}

// drawCarry shows the way along the back from where the needle went down.
func (c *cloth) drawCarry(from, to grid.Point) {
	path := new(paint.Path).Line(c.hole(from), c.hole(to))
	c.Stroke(path, paint.Pen{Color: markInk.Alpha(0.8), Width: 5})
	c.Stroke(path, paint.Pen{Color: markColor, Width: 2.5, Dash: 1, Gap: 5})
	c.Fill(new(paint.Path).Circle(c.hole(from), 4), markColor)
}

// markHoles puts a dot on every hole of a step. The first four, which set the
// rhythm, are numbered, and the last is a square.
func (c *cloth) markHoles(legs []chart.Leg) {
	const numbered = 4
	var holes []grid.Point
	var dots paint.Path
	for _, leg := range legs {
		holes = append(holes, leg.Up(), leg.Down())
		dots.Circle(c.hole(leg.Up()), min(c.Scale*0.09, 4)).Circle(c.hole(leg.Down()), min(c.Scale*0.09, 4))
	}
	c.Fill(&dots, endColor)
	radius, last := min(max(c.Scale*0.24, 7), 13), len(holes)-1
	badge := func(i int) {
		at, shape, color := c.hole(holes[i]), new(paint.Path), markColor
		if i == last {
			shape, color = shape.RoundRect(paint.Around(at, radius*0.9), 3), endColor
		} else {
			shape.Circle(at, radius)
		}
		c.Stroke(shape, paint.Pen{Color: markInk, Width: 3})
		c.Fill(shape, color)
		if i < numbered {
			c.Number(strconv.Itoa(i+1), at, radius*1.1, markInk)
		} else {
			c.Fill(new(paint.Path).Rect(paint.Around(at, radius*0.3)), markInk)
		}
	}
	if last >= numbered {
		badge(last)
	}
	// A hole that is used twice shows its first number.
	for i := range slices.Backward(holes[:min(len(holes), numbered)]) {
		badge(i)
	}
}
