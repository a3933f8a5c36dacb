package planner

import (
	"fmt"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// units checks that some threads, with what was done before them, make every stitch of a
// part and nothing else. It adds them to u.
func (r *replayer) units(s Sewing, done []pattern.Unit, u *Usage) error {
	for i := range s.Len() {
		t := threadGauge{Settings: r.Settings, figures: &u.Figures}
		for _, unit := range s.Units[s.Start(i):s.Ends[i]] {
			if err := t.stitch(unit.Up(), unit.Down(), unit.Floss()); err != nil {
				return err
			}
		}
		if err := t.end(); err != nil {
			return err
		}
		for range s.Instructions(i, r.Stitches) {
			u.Instructions++
		}
	}
	sewn, err := newFront(slices.Concat(s.Units[:s.Start(s.Len())], done))
	if err != nil {
		return err
	}
	for _, stitch := range r.Stitches {
		if (pattern.Part{Stage: stitch.Shape.Stage(), Colour: stitch.Colour}) != u.Part {
			continue
		}
		u.Stitches++
		if !sewn.shows(markOf(stitch.Shape, stitch.From, stitch.To)) {
			return fmt.Errorf("the stitch from %v to %v is not finished", stitch.From, stitch.To)
		}
	}
	for m, wanted := range sewn.wanted {
		if !wanted {
			return fmt.Errorf("the stitch from %v to %v is not in the chart", m.from, m.to)
		}
	}
	return nil
}

// A mark is what a stitch leaves on the front, whichever way it was sewn.
type mark struct {
	shape    pattern.Shape
	from, to pattern.Spot
}

func markOf(shape pattern.Shape, from, to pattern.Spot) mark {
	switch {
	case shape == pattern.SmallCross:
		from, to = pattern.Spot{X: min(from.X, to.X), Y: min(from.Y, to.Y)}, pattern.Spot{X: max(from.X, to.X), Y: max(from.Y, to.Y)}
	case shape != pattern.ThreeQuarter && from.Compare(to) > 0:
		from, to = to, from
	}
	if shape == pattern.LongStitch {
		shape = pattern.Backstitch
	}
	return mark{shape, from, to}
}

// A ray is where a line starts and the way that it goes, in lowest terms.
type ray struct {
	from pattern.Spot
	way  grid.Point
}

func (m mark) ray() ray {
	way := m.from.To(m.to)
	divisor, rest := abs(way.X), abs(way.Y)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return ray{m.from, way.Div(divisor)}
}

// A front is the marks that have been sewn, and whether the chart has asked for each.
type front struct {
	wanted map[mark]bool
	lines  map[ray][]mark
}

func newFront(units []pattern.Unit) (front, error) {
	f := front{make(map[mark]bool, len(units)), make(map[ray][]mark, len(units))}
	for _, u := range units {
		m := markOf(u.Shape, u.From, u.To)
		if _, twice := f.wanted[m]; twice {
			return f, fmt.Errorf("the stitch from %v to %v is sewn twice", m.from, m.to)
		}
		f.wanted[m] = false
		if m.shape == pattern.Backstitch {
			f.lines[m.ray()] = append(f.lines[m.ray()], m)
		}
	}
	return f, nil
}

// shows reports whether a stitch of the chart has been sewn, a line perhaps in pieces.
func (f front) shows(m mark) bool {
	if m.shape != pattern.Backstitch {
		_, sewn := f.wanted[m]
		f.wanted[m] = true
		return sewn
	}
	if m.from == m.to {
		return true
	}
	reached, next := map[pattern.Spot]bool{}, []ray{m.ray()}
	for len(next) > 0 {
		here := next[0]
		next = next[1:]
		for _, piece := range f.lines[here] {
			if piece.to.Compare(m.to) > 0 {
				continue
			}
			f.wanted[piece] = true
			if !reached[piece.to] {
				reached[piece.to], next = true, append(next, ray{piece.to, here.way})
			}
		}
	}
	return reached[m.to]
}
