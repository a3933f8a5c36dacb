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
	markColor  = paint.Light.Accent
	markInk    = paint.Light.OnHue
	endColor   = paint.Light.Ink
	frameColor = paint.Light.Notice
	glowColor  = paint.Dark.Notice
)

// drawGuided shows what the stitcher has sewn, and marks the step at hand.
func (c *cloth) drawGuided(progress *scene.Progress) {
	c.list = progress.Checklist.(*checklist)
	c.focus = partOf(c.list.parts[progress.Row].Key)
	c.draw()
	s, atHand := progress.Steps.(*steps)
	if !atHand {
		return
	}
	first, end := s.First(progress.Step), s.First(progress.Step+1)
	var holes []paint.Vec
	for place := first; place < end; place++ {
		up, down := s.plan.Holes(place)
		holes = append(holes, c.spot(up), c.spot(down))
	}
	c.drawGlow(s.plan.Stage, s.Step(progress.Step).Area, holes)
	if s.plan.Stage == chart.Crosses || s.plan.Stage == chart.Backstitches {
		c.drawArrows(holes, c.floss(s.plan.Colour))
	} else {
		c.drawAsSewn(s.plan.Units[first])
	}
	if first > s.plan.Start(s.plan.ThreadOf(first)) {
		_, down := s.plan.Holes(first - 1)
		c.drawCarry(c.spot(down), holes[0])
	}
	if s.plan.Stage < chart.Knots {
		c.markHoles(holes)
	}
}

// drawGlow frames the cells of a step, or else lights up its lines.
func (c *cloth) drawGlow(stage chart.Stage, area grid.Rect, holes []paint.Vec) {
	glow := c.ground.Mix(glowColor, 0.3)
	if stage <= chart.PartStitches {
		frame := new(paint.Path).RoundRect(c.Rect(area).Inset(-min(c.Scale*0.12, 5)), min(c.Scale*0.2, 8))
		c.Fill(frame, glow.Alpha(0.72))
		c.Stroke(frame, paint.Pen{Color: frameColor, Width: 2.5})
		return
	}
	var lines paint.Path
	for ends := range slices.Chunk(holes, 2) {
		lines.Line(ends[0], ends[1].Add(paint.XY(0.01, 0))) // so that a knot has a line too
	}
	width := max(c.Scale*0.55, 8)
	if stage != chart.Backstitches {
		width = max(c.Scale*1.9, 20)
	}
	c.Stroke(&lines, paint.Pen{Color: frameColor, Width: width + 4})
	c.Stroke(&lines, paint.Pen{Color: glow, Width: width})
}

// drawArrows draws each stitch from where the needle comes up to where it goes down.
func (c *cloth) drawArrows(holes []paint.Vec, floss paint.Color) {
	width, edge := max(c.Scale*0.11, 1.5), floss.Mix(c.ink, 0.65)
	var shafts, heads [2]paint.Path // of the two slants, which may cross
	for ends := range slices.Chunk(holes, 2) {
		from, to, layer := ends[0], ends[1], 0
		way := to.Sub(from)
		if way.X*way.Y < 0 == c.chart.Settings.RisingOnTop {
			layer = 1
		}
		along := way.Mul(min(1.4*c.Scale/way.Len(), 1))
		across := paint.XY(-along.Y, along.X).Mul(0.12)
		shafts[layer].Line(from.Add(along.Mul(0.1)), to.Sub(along.Mul(0.3)))
		heads[layer].Polygon(to, 1, []paint.Vec{along.Mul(-0.12), along.Mul(-0.36).Add(across), along.Mul(-0.36).Sub(across)})
	}
	for layer := range shafts {
		c.Stroke(&shafts[layer], paint.Pen{Color: edge, Width: width + 2})
		c.Stroke(&heads[layer], paint.Pen{Color: edge, Width: 2.1})
		c.Stroke(&shafts[layer], paint.Pen{Color: floss, Width: width})
		c.Fill(&heads[layer], floss)
	}
}

func (c *cloth) drawAsSewn(u chart.Unit) {
	layer := unitLayer{cloth: c, batches: []*unitBatch{{unitLook: unitLook{u.Part(), true}}}}
	c.addUnit(layer.batches[0], u)
	layer.fillAreas()
	layer.draw()
}

// drawCarry shows the way along the back from where the needle went down.
func (c *cloth) drawCarry(from, to paint.Vec) {
	path := new(paint.Path).Line(from, to)
	c.Stroke(path, paint.Pen{Color: markInk.Alpha(0.8), Width: 5})
	c.Stroke(path, paint.Pen{Color: markColor, Width: 2.5, Dash: 1, Gap: 5})
	c.Fill(new(paint.Path).Circle(from, 4), markColor)
}

// markHoles puts a dot on every hole of a step. The first four, which set the
// rhythm, are numbered, and the last is a square.
func (c *cloth) markHoles(holes []paint.Vec) {
	const numbered = 4
	var dots paint.Path
	for _, hole := range holes {
		dots.Circle(hole, min(c.Scale*0.09, 4))
	}
	c.Fill(&dots, endColor)
	radius, last := min(max(c.Scale*0.24, 7), 13), len(holes)-1
	badge := func(i int) {
		at, shape, color := holes[i], new(paint.Path), markColor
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
