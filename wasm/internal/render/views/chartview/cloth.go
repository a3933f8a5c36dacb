package chartview

import (
	"iter"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const (
	// Below this scale a cross is a square of its colour.
	crossScale = 9
	// With more cells in view than this, a frame has no time for their symbols,
	// or for the steps on the back.
	mostSymbols   = 2500
	mostBackCells = 9000
)

// A cloth draws a chart that is partly sewn.
type cloth struct {
	*scene.Frame
	chart chart.Chart
	// solution is nil if there is no plan. All crosses are then shown as sewn.
	solution *solution
	// The plan's legs of a colour start at from, and are sewn up to until.
	from, until, end [chart.MaxColours + 1]int
	// focus is the colour that stands out from the dimmed others, or 0 for all.
	focus int

	ground, ink paint.Color
}

func newCloth(f *scene.Frame, s *solution) *cloth {
	c := &cloth{Frame: f, chart: chartOf(f.Grid), solution: s}
	c.ground = paint.RGB(c.chart.Cloth)
	c.ink = scene.Swatch{Color: c.ground}.Ink()
	if s != nil {
		for _, row := range s.rows {
			c.from[row.Colour], c.until[row.Colour], c.end[row.Colour] = row.firstLeg, row.firstLeg, row.firstLeg+row.legs()
		}
	}
	return c
}

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) { newCloth(f, nil).draw() }

// turnsAt returns when a cell's legs are sewn, unless it has been drawn since the plan was made.
func (c *cloth) turnsAt(index int, colour int) (turns []turn, planned bool) {
	if c.solution == nil {
		return nil, false
	}
	turns = c.solution.turns[2*index:][:2]
	return turns, turns[0].leg() >= c.from[colour] && turns[0].leg() < c.end[colour]
}

// legsSewn returns 0, 1 or 2.
func (c *cloth) legsSewn(index int, colour int) int {
	turns, planned := c.turnsAt(index, colour)
	switch {
	case !planned || turns[1].leg() < c.until[colour]:
		return 2
	case turns[0].leg() < c.until[colour]:
		return 1
	}
	return 0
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

func (c *cloth) dimmed(colour int) bool { return c.focus != 0 && colour != c.focus }

// shade returns a floss at some strength against the cloth, and weaker if it is dimmed.
func (c *cloth) shade(colour int, strength float64) paint.Color {
	if c.dimmed(colour) {
		strength = 0.08 + strength*0.14
	}
	return c.ground.Mix(paint.RGB(c.chart.Floss(colour).RGB), strength)
}

func (c *cloth) draw() {
	limit := c.Box.Inset(-20)
	border := c.Rect(c.Grid.Bounds()).Inset(-min(4+c.Scale/4, 13))
	outline := new(paint.Path).RoundRect(paint.Box{Min: limit.Clamp(border.Min), Max: limit.Clamp(border.Max)}, 10)
	c.Fill(outline, c.ground)
	c.Stroke(outline, paint.Pen{Color: c.Theme.Unsewn.Alpha(0.7), Width: 1})
	if c.Pane == 0 {
		c.drawFront()
	} else {
		c.drawBack()
	}
}

func (c *cloth) cellsInView() int { return c.BoardInView().Dx() * c.BoardInView().Dy() }

// tint draws each cell as a square, at the strength for its number of sewn legs.
func (c *cloth) tint(strengths [3]float64) {
	var shades [chart.MaxColours + 1][3]paint.Color
	for colour := range len(c.chart.Palette) + 1 {
		for legs, strength := range strengths {
			shades[colour][legs] = c.shade(colour, strength)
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

// drawGrid draws every tenth line darker, as printed charts do.
func (c *cloth) drawGrid() {
	shown := c.BoardInView()
	c.GridLines(shown, c.ink.Alpha(0.08))
	if c.Scale < 4 || c.Layout.Bare {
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

func (c *cloth) hole(corner grid.Point) paint.Vec { return c.Screen(paint.Corner(corner)) }

type linesByColour [chart.MaxColours + 1]paint.Path

// strokeFloss gives floss an edge, so that it shows on cloth of its own colour, and a sheen.
func (c *cloth) strokeFloss(path *paint.Path, colour int, width float64) {
	if path.Empty() {
		return
	}
	floss := c.shade(colour, 1)
	if c.dimmed(colour) {
		c.Stroke(path, paint.Pen{Color: floss, Width: width})
		return
	}
	c.Stroke(path, paint.Pen{Color: floss.Mix(c.ink, 0.3), Width: width + min(width/3, 1.5)})
	c.Stroke(path, paint.Pen{Color: floss, Width: width})
	if width >= 7 {
		c.Stroke(path, paint.Pen{Color: floss.Mix(paint.RGB(0xffffff), 0.25), Width: width / 4})
	}
}

func (c *cloth) strokeAll(lines *linesByColour, width float64) {
	for colour := range lines {
		c.strokeFloss(&lines[colour], colour, width)
	}
}
