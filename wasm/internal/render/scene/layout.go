package scene

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
)

const (
	rulerHeight = 22
	titleHeight = 22
	paneGap     = 10
	digitWidth  = 6.5
	// Fitting zooms in no further, or the cells of a tiny board would be huge.
	maxFitScale = 72
	// Room around a fitted board for the badges on its border.
	fitPadding = 14
)

// Layout places a board's panes on a surface.
type Layout struct {
	Size   paint.Vec
	Panes  []paint.Box // where the board is drawn, without rulers and titles
	Footer float64     // covered by controls, so a fitted board keeps out of it
	Bare   bool        // no rulers or titles, as in a thumbnail
}

// Arrange lays the panes side by side or one above the other, whichever shows
// the board larger.
func Arrange(spec *Spec, g *grid.Grid, size paint.Vec, footer float64, bare bool) Layout {
	var margin paint.Vec
	if !bare {
		frame := extent(g)
		digits := max(len(strconv.Itoa(frame.Min.Y)), len(strconv.Itoa(frame.Max.Y)), 3)
		margin = paint.XY(6+digitWidth*float64(digits), rulerHeight)
		if len(spec.Panes) > 1 {
			margin.Y += titleHeight
		}
	}
	count, gap := float64(len(spec.Panes)), paint.Vec{}
	if count > 1 && !bare {
		gap.X = paneGap
	}
	split := func(stride, pane paint.Vec) Layout {
		l := Layout{Size: size, Bare: bare}
		for i := range spec.Panes {
			origin := stride.Mul(float64(i))
			l.Panes = append(l.Panes, paint.Box{Min: origin.Add(margin), Max: origin.Add(pane).Sub(gap)})
		}
		return l
	}
	across := split(paint.XY(size.X/count, 0), paint.XY(size.X/count, size.Y))
	across.Footer = footer
	height := (size.Y - footer) / count
	if down := split(paint.XY(0, height), paint.XY(size.X, height)); down.Fit(g).Scale > across.Fit(g).Scale*1.15 {
		return down
	}
	return across
}

// extent returns the cells that Fit shows. A plane gets a margin to draw in.
func extent(g *grid.Grid) grid.Rect {
	switch {
	case g.Framed():
		return g.Bounds()
	case g.Count() == 0:
		return grid.Rect{Max: grid.Point{X: 10, Y: 10}}
	}
	return g.Bounds().Inset(-1)
}

// Fit returns the camera that shows the whole board.
func (l Layout) Fit(g *grid.Grid) paint.Camera {
	frame := extent(g)
	cells := paint.Corner(frame.Size())
	room := l.Panes[0].Inset(fitPadding).Size().Sub(paint.XY(0, l.Footer))
	scale := min(max(room.X, 1)/cells.X, max(room.Y, 1)/cells.Y, maxFitScale)
	center := paint.Corner(frame.Min).Add(cells.Mul(0.5)).Add(paint.XY(0, l.Footer/2/scale))
	return paint.Camera{Center: center, Scale: scale}
}

// Snug returns a layout of at most the given size that a fitted board fills.
func Snug(spec *Spec, g *grid.Grid, most paint.Vec) Layout {
	l := Arrange(spec, g, most, 0, false)
	spare := l.Panes[0].Inset(fitPadding).Size().Sub(paint.Corner(extent(g).Size()).Mul(l.Fit(g).Scale))
	// Keep room for a pane's title.
	spare.X = max(min(spare.X, l.Panes[0].Size().X-200), 0)
	if count := float64(len(l.Panes)); l.Panes[0].Min.Y == l.Panes[len(l.Panes)-1].Min.Y {
		spare.X *= count
	} else {
		spare.Y *= count
	}
	return Arrange(spec, g, most.Sub(paint.Corner(spare.Floor())), 0, false)
}

// PaneAt returns the pane nearest to a point of the surface.
func (l Layout) PaneAt(at paint.Vec) int {
	nearest := 0
	for i, pane := range l.Panes {
		if pane.Clamp(at).Sub(at).Len() < l.Panes[nearest].Clamp(at).Sub(at).Len() {
			nearest = i
		}
	}
	return nearest
}
