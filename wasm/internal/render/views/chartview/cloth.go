package chartview

import (
	"iter"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const (
	backPane = 1
	// cellValues is more than any cell can hold, even in a damaged chart.
	cellValues = 1024
)

// A cloth draws a chart. All of it is sewn, unless it is being played or has a checklist.
type cloth struct {
	*scene.Frame
	chart  chart.Chart
	played *playing
	list   *checklist
	// units yields each unit, and whether it is sewn.
	units iter.Seq2[chart.Unit, bool]
	// focus is the part whose unsewn stitches stand out from those of the others, if any.
	focus chart.Part

	ground, ink paint.Color
}

func newCloth(f *scene.Frame) *cloth {
	c, units := &cloth{Frame: f, chart: chartOf(f.Grid)}, parse(f.Grid).units
	c.ground = paint.RGB(c.chart.Cloth)
	c.ink = scene.Swatch{Color: c.ground}.Ink()
	c.units = func(yield func(chart.Unit, bool) bool) {
		for i, u := range units {
			if !yield(u, c.list == nil || c.list.unitsDone[i]) {
				return
			}
		}
	}
	return c
}

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	if progress := f.Moment.Progress; progress != nil {
		newCloth(f).drawGuided(progress)
	} else {
		newCloth(f).draw()
	}
}

// legsSewn returns 0, 1 or 2.
func (c *cloth) legsSewn(index, colour int) int {
	switch {
	case c.list != nil:
		return legsDone(c.list.legs[index])
	case c.played != nil:
		return c.played.legsSewn(index, colour)
	}
	return 2
}

func (c *cloth) crossesIn(area grid.Rect) iter.Seq2[grid.Point, int] {
	area = area.Intersect(c.Grid.Bounds())
	return func(yield func(grid.Point, int) bool) {
		for cell := area.Min; cell.Y < area.Max.Y; cell.Y++ {
			for cell.X = area.Min.X; cell.X < area.Max.X; cell.X++ {
				if colour := c.chart.At(cell); colour != 0 && !yield(cell, colour) {
					return
				}
			}
		}
	}
}

func (c *cloth) indexOf(cell grid.Point) int { return cell.Y*c.Grid.Bounds().Dx() + cell.X }

func (c *cloth) floss(colour int) paint.Color { return paint.RGB(c.chart.Floss(colour).Shade()) }

// unsewnStrength is how strongly a part shows against the cloth before it is sewn.
func (c *cloth) unsewnStrength(part chart.Part) float64 {
	switch c.focus {
	case chart.Part{}:
		return 0.3
	case part:
		return 0.5
	}
	return 0.2
}

func (c *cloth) draw() {
	limit := c.Box.Inset(-20)
	border := c.Rect(c.Grid.Bounds()).Inset(-c.borderWidth())
	outline := new(paint.Path).RoundRect(paint.Box{Min: limit.Clamp(border.Min), Max: limit.Clamp(border.Max)}, 10)
	c.Fill(outline, c.ground)
	c.Stroke(outline, paint.Pen{Color: c.Theme.Unsewn.Alpha(0.7), Width: 1})
	if c.Pane == backPane {
		c.drawBack()
	} else {
		c.drawFront()
	}
}

func (c *cloth) borderWidth() float64 { return min(6+c.Scale/4, 13) }

func (c *cloth) cellsInView() int { return c.BoardInView().Dx() * c.BoardInView().Dy() }

// tint draws each cell as a square, at the strength for its colour and its number of sewn legs.
func (c *cloth) tint(strengths func(colour int) [3]float64) {
	var shades [cellValues][3]paint.Color
	for colour := 1; colour <= len(c.chart.Palette); colour++ {
		for legs, strength := range strengths(colour) {
			shades[colour][legs] = c.ground.Mix(c.floss(colour), strength)
		}
	}
	raster := c.Raster(1)
	for y := range raster.Height {
		first := c.indexOf(raster.Origin.Add(grid.Point{Y: y * raster.Step}))
		for x, pixels := 0, raster.Row(y); x < len(pixels); x++ {
			index := first + x*raster.Step
			if colour := int(c.Grid.ValueAt(index)); colour == 0 {
				pixels[x] = c.ground
			} else {
				pixels[x] = shades[colour][c.legsSewn(index, colour)]
			}
		}
	}
	// A block at the edge may reach past the board.
	c.Clip(c.Rect(c.Grid.Bounds()), raster.Paint)
}

// drawGrid draws every tenth line darker, and arrows to the centre, as printed charts do.
func (c *cloth) drawGrid() {
	shown := c.BoardInView()
	c.GridLines(shown, c.ink.Alpha(0.08))
	if c.Layout.Bare {
		return
	}
	c.drawCentreArrows()
	if c.Scale < 4 {
		return
	}
	var tens paint.Path
	box := c.Rect(shown)
	for x := (shown.Min.X + 9) / 10 * 10; x <= shown.Max.X; x += 10 {
		at := c.hole(grid.Point{X: x}).X
		tens.Line(paint.XY(at, box.Min.Y), paint.XY(at, box.Max.Y))
	}
	for y := (shown.Min.Y + 9) / 10 * 10; y <= shown.Max.Y; y += 10 {
		at := c.hole(grid.Point{Y: y}).Y
		tens.Line(paint.XY(box.Min.X, at), paint.XY(box.Max.X, at))
	}
	c.Stroke(&tens, paint.Pen{Color: c.ink.Alpha(min(0.05+c.Scale/120, 0.25)), Width: 1})
}

func (c *cloth) drawCentreArrows() {
	var arrows paint.Path
	board := c.Rect(c.Grid.Bounds())
	for _, out := range []paint.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		tip, side := board.Center().Add(paint.XY(out.X*board.Size().X/2, out.Y*board.Size().Y/2)), paint.XY(out.Y, out.X).Mul(0.6)
		if c.MayShow(tip) {
			arrows.Polygon(tip, c.borderWidth()-2, []paint.Vec{{}, out.Add(side), out.Sub(side)})
		}
	}
	c.Fill(&arrows, c.ink.Alpha(0.5))
}

func (c *cloth) hole(corner grid.Point) paint.Vec { return c.Screen(paint.Corner(corner)) }

func (c *cloth) spot(at chart.Spot) paint.Vec { return c.Screen(vec(at)) }

type pathsByColour [cellValues]paint.Path

// all yields the colours that have something to draw.
func (paths *pathsByColour) all(yield func(int, *paint.Path) bool) {
	for colour := range paths {
		if !paths[colour].Empty() && !yield(colour, &paths[colour]) {
			return
		}
	}
}

// strokeFloss gives floss an edge, so that it shows on cloth of its own colour, and a sheen.
func (c *cloth) strokeFloss(path *paint.Path, floss paint.Color, width float64) {
	if width >= 1.5 {
		c.Stroke(path, paint.Pen{Color: floss.Mix(c.ink, 0.3), Width: width + min(width/3, 1.5)})
	}
	c.Stroke(path, paint.Pen{Color: floss, Width: width})
	if width >= 7 {
		c.Stroke(path, paint.Pen{Color: floss.Mix(paint.RGB(0xffffff), 0.25), Width: width / 4})
	}
}

func (c *cloth) strokeAll(paths *pathsByColour, width float64) {
	for colour, path := range paths.all {
		c.strokeFloss(path, c.floss(colour), width)
	}
}
