package chartview

import (
	"cmp"
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/wasm/internal/render/paint"
)

// A unitLayer is the units in view, gathered so that those which look alike are drawn at once.
type unitLayer struct {
	*cloth
	batches []*unitBatch
	symbols []chart.Unit
}

type unitLook struct {
	chart.Part
	sewn bool
}

type unitBatch struct {
	unitLook
	// areas are what part stitches cover, threads the floss, and dots the knots and beads.
	areas, threads, dots, glints paint.Path
}

func (c *cloth) gatherUnits() *unitLayer {
	layer, batches := &unitLayer{cloth: c}, map[unitLook]*unitBatch{}
	inView, withSymbols := c.boardBox().Inset(-1), c.showsSymbols()
	var batch *unitBatch
	for u, sewn := range c.units {
		if !overlap(inView, boxOf(u.From, u.To)) {
			continue
		}
		if look := (unitLook{u.Part(), sewn}); batch == nil || batch.unitLook != look {
			if batches[look] == nil {
				batches[look] = &unitBatch{unitLook: look}
				layer.batches = append(layer.batches, batches[look])
			}
			batch = batches[look]
		}
		c.addUnit(batch, u)
		if !sewn && withSymbols && batch.Stage == chart.PartStitches {
			layer.symbols = append(layer.symbols, u)
		}
	}
	slices.SortStableFunc(layer.batches, func(a, b *unitBatch) int { return cmp.Compare(a.Rank(), b.Rank()) })
	return layer
}

// stitchOf allows for a unit of a plan that is older than the board.
func (c *cloth) stitchOf(u chart.Unit) chart.Stitch {
	if int(u.Stitch) < len(c.chart.Stitches) {
		return c.chart.Stitches[u.Stitch]
	}
	return chart.Stitch{}
}

func (c *cloth) addUnit(b *unitBatch, u chart.Unit) {
	from, to := c.spot(u.From), c.spot(u.To)
	switch u.Shape {
	case chart.Backstitch, chart.LongStitch:
		// Close up, a gap at each hole tells one stitch from the next.
		gap := min(max(c.Scale-crossScale, 0)*0.1/to.Sub(from).Len(), 0.2)
		b.threads.Line(from.Toward(to, gap), to.Toward(from, gap))
	case chart.Curve:
		b.threads.MoveTo(from)
		for _, at := range c.stitchOf(u).Via {
			b.threads.LineTo(c.spot(at))
		}
		b.threads.LineTo(to)
	case chart.Daisy:
		way := to.Sub(from)
		side := paint.XY(-way.Y, way.X).Mul(0.4)
		b.threads.MoveTo(from).CurveTo(to.Add(side), to).CurveTo(to.Sub(side), from)
	case chart.Bugle:
		b.threads.Line(from, to)
	case chart.Knot:
		b.dots.Circle(from, max(c.Scale*0.24, 1.5))
	case chart.Special:
		b.dots.Polygon(from, max(c.Scale*0.4, 2), []paint.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}})
	case chart.Bead:
		radius := max(c.Scale*c.chart.BeadCells(c.stitchOf(u))/2, 1.5)
		b.dots.Circle(from, radius)
		b.glints.Circle(from.Sub(paint.XY(0.33, 0.33).Mul(radius)), radius/4)
	default:
		addPartStitch(b, u.Shape, from, to)
	}
}

func addPartStitch(b *unitBatch, shape chart.Shape, from, to paint.Vec) {
	across, down := paint.XY(to.X, from.Y), paint.XY(from.X, to.Y)
	switch shape {
	case chart.ThreeQuarter:
		b.areas.Polygon(paint.Vec{}, 1, []paint.Vec{from, across, down})
		b.threads.Line(from.Toward(to, legGap), from.Toward(to, 0.5))
		addLeg(&b.threads, across, down)
	case chart.SmallCross:
		b.areas.Polygon(paint.Vec{}, 1, []paint.Vec{from, across, to, down})
		addLeg(&b.threads, from, to)
		addLeg(&b.threads, across, down)
	default:
		const band = 0.4
		b.areas.Polygon(paint.Vec{}, 1, []paint.Vec{from, from.Toward(across, band), to.Toward(across, band), to, to.Toward(down, band), from.Toward(down, band)})
		addLeg(&b.threads, from, to)
	}
}

// fillAreas tints the cloth under part stitches, as it is under crosses.
func (l *unitLayer) fillAreas() {
	for _, b := range l.batches {
		strength := l.unsewnStrength(b.Part)
		if b.sewn && l.Scale < crossScale {
			strength = 1
		} else if b.sewn {
			strength = underCross
		}
		if !b.areas.Empty() {
			l.Fill(&b.areas, l.ground.Mix(l.floss(b.Colour), strength))
		}
	}
}

func (c *cloth) lineWidth() float64 { return min(max(c.Scale*0.15, 1), 8) }

func (l *unitLayer) draw() {
	for _, u := range l.symbols {
		at := l.spot(u.From).Toward(l.spot(u.To), 0.5)
		if u.Shape == chart.ThreeQuarter {
			at = l.spot(u.From).Toward(at, 0.58)
		}
		l.drawSymbol(u.Part(), at, 0.6)
	}
	for _, b := range l.batches {
		switch {
		case b.Stage != chart.PartStitches && b.sewn:
			l.drawSewn(b)
		case b.Stage != chart.PartStitches:
			l.drawUnsewn(b)
		case b.sewn && l.Scale >= crossScale:
			l.strokeFloss(&b.threads, l.floss(b.Colour), l.frontWidth()*0.9)
		}
	}
}

func (l *unitLayer) drawSewn(b *unitBatch) {
	floss, width := l.floss(b.Colour), l.lineWidth()
	if b.Stage == chart.Beads {
		width *= 3
	}
	l.strokeFloss(&b.threads, floss, width)
	l.Stroke(&b.dots, paint.Pen{Color: floss.Mix(l.ink, 0.45), Width: min(l.Scale/8, 2.5)})
	l.Fill(&b.dots, floss)
	l.Fill(&b.glints, paint.RGB(0xffffff).Alpha(0.7))
}

// drawUnsewn draws a thin trace of what is to come, and dots as rings.
func (l *unitLayer) drawUnsewn(b *unitBatch) {
	pen := paint.Pen{Color: l.floss(b.Colour).Mix(l.ink, 0.25).Alpha(0.15 + 1.3*l.unsewnStrength(b.Part)), Width: min(max(l.Scale*0.05, 0.7), 2)}
	l.Stroke(&b.dots, pen)
	if l.Scale >= crossScale {
		pen.Dash, pen.Gap = pen.Width*2, pen.Width*2.5
	}
	l.Stroke(&b.threads, pen)
}
