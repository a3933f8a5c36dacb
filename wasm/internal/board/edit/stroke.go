package edit

import (
	"errors"

	"gridwalk/solver/grid"
)

// The reasons why a stroke is refused.
var (
	ErrTooMany     = errors.New("edit: too many cells")
	ErrNotEnclosed = errors.New("edit: the area is not enclosed")
)

// Brush sets the bits of Mask to Value.
type Brush struct{ Mask, Value uint16 }

// Stroke is one change while it is being drawn. It paints the grid as it goes,
// and never paints over the marker or past the limits.
type Stroke struct {
	grid     *grid.Grid
	limits   grid.Limits
	marker   uint16
	recorder recorder
	// Err is set once the stroke has been refused. It should then be undone.
	Err error
}

// NewStroke starts a stroke on g.
func NewStroke(g *grid.Grid, limits grid.Limits, marker byte) *Stroke {
	return &Stroke{grid: g, limits: limits, marker: uint16(marker)}
}

// Patch returns what the stroke has changed so far.
func (s *Stroke) Patch() Patch { return Patch{Runs: s.recorder.finish()} }

func (s *Stroke) area() grid.Rect {
	if s.grid.Framed() {
		return s.grid.Bounds()
	}
	return s.limits.Area()
}

func (s *Stroke) set(cell grid.Point, value uint16) bool {
	old := s.grid.Value(cell)
	s.grid.SetValue(cell, value)
	s.recorder.flip(cell, old^value)
	return old != value
}

// Dab paints one cell, and reports whether that changed it.
func (s *Stroke) Dab(cell grid.Point, b Brush) bool {
	old := s.grid.Value(cell)
	value := old&^b.Mask | b.Value
	if value == old || old&s.marker != 0 || s.Err != nil || !cell.In(s.area()) {
		return false
	}
	if !s.grid.Framed() && old == 0 && s.grid.Count() >= s.limits.Cells {
		s.Err = ErrTooMany
		return false
	}
	return s.set(cell, value)
}

// MoveMarker puts the marker on a cell, if that is empty.
func (s *Stroke) MoveMarker(cell grid.Point) bool {
	if !cell.In(s.area()) || s.grid.Value(cell) != 0 {
		return false
	}
	if old, ok := s.grid.Find(byte(s.marker)); ok {
		s.set(old, 0)
	}
	return s.set(cell, s.marker)
}

// Line paints an unbroken line with both its ends.
func (s *Stroke) Line(from, to grid.Point, b Brush) (changed bool) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	if !s.grid.Framed() && steps >= s.limits.Cells {
		s.Err = ErrTooMany
		return false
	}
	changed = s.Dab(from, b)
	for i := 1; i <= steps; i++ {
		changed = s.Dab(from.Add(grid.Point{X: rounded(span.X*i, steps), Y: rounded(span.Y*i, steps)}), b) || changed
	}
	return changed
}

// rounded divides to the nearest whole number.
func rounded(n, by int) int {
	if n < 0 {
		return -rounded(-n, by)
	}
	return (2*n + by) / (2 * by)
}

// Box paints the solid rectangle with the given opposite cells.
func (s *Stroke) Box(from, to grid.Point, b Brush) {
	box := grid.Rect{Min: from, Max: to}.Canon()
	box.Max = box.Max.Add(grid.Point{X: 1, Y: 1})
	box = box.Intersect(s.area())
	if b.Value == 0 && !s.grid.Framed() {
		// Only what is there needs erasing, however vast the box.
		for cell := range s.grid.In(box) {
			s.Dab(cell, b)
		}
		return
	}
	if !s.grid.Framed() && box.Dx()*box.Dy() > s.limits.Cells {
		s.Err = ErrTooMany
		return
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			s.Dab(grid.Point{X: x, Y: y}, b)
		}
	}
}

// Fill paints the cells that are joined to start by their sides, and look the
// same to the brush. On a plane, empty space must be enclosed.
func (s *Stroke) Fill(start grid.Point, b Brush) {
	target, bounds := s.grid.Value(start)&b.Mask, s.grid.Bounds()
	if target == b.Value {
		return
	}
	matches := func(x, y int) bool {
		cell := grid.Point{X: x, Y: y}
		if !cell.In(bounds) {
			if !s.grid.Framed() && target == 0 && s.Err == nil {
				s.Err = ErrNotEnclosed
			}
			return false
		}
		value := s.grid.Value(cell)
		return s.Err == nil && value&b.Mask == target && value&s.marker == 0
	}
	for seeds := []grid.Point{start}; len(seeds) > 0; {
		x, y := seeds[len(seeds)-1].X, seeds[len(seeds)-1].Y
		seeds = seeds[:len(seeds)-1]
		if !matches(x, y) {
			continue
		}
		// The distance is bounded, or the walk along an empty row of a sparse plane
		// would never end.
		for reach := s.limits.Side + s.limits.Cells; reach > 0 && matches(x-1, y); reach-- {
			x--
		}
		var open [2]bool // whether the cells above and below the last one matched
		for ; matches(x, y); x++ {
			s.Dab(grid.Point{X: x, Y: y}, b)
			for side, row := range [2]int{y - 1, y + 1} {
				was := open[side]
				open[side] = matches(x, row)
				if open[side] && !was {
					seeds = append(seeds, grid.Point{X: x, Y: row})
				}
			}
		}
	}
}
