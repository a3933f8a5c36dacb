package planner

import (
	"fmt"
	"math"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A replayer sews threads on a cloth, to check and measure them. It knows a thread
// only as the holes that it passes through, and shares no code with the planner.
// Several colours may be replayed at once, since each keeps to its own cells.
type replayer struct {
	pattern.Pattern
	// legs counts those sewn in each cell, and missing those that each colour still needs.
	legs    *grid.Grid
	missing []int
}

func newReplayer(p pattern.Pattern) *replayer {
	r := &replayer{Pattern: p, legs: grid.New(p.Size().X, p.Size().Y), missing: p.Crosses()}
	for colour := range r.missing {
		r.missing[colour] *= 2
	}
	return r
}

// after returns a replayer whose cloth starts with so many legs sewn in each cell.
func (r *replayer) after(sewn *grid.Grid) *replayer {
	begun := newReplayer(r.Pattern)
	begun.legs = sewn.Clone()
	for cell, legs := range sewn.All() {
		begun.missing[r.At(cell)] -= int(legs)
	}
	return begun
}

// crosses sews all that is missing of a colour, adds it to f, and unpicks it again.
func (r *replayer) crosses(colour int, s Sewing, f *Figures) error {
	waiting := 0
	for i := range s.Len() {
		t := threadGauge{Settings: r.Settings, figures: f}
		for _, leg := range s.Thread(i) {
			up, down := leg.Up(), leg.Down()
			begun, err := r.sewLeg(colour, up, down)
			if err != nil {
				return err
			}
			if err := t.stitch(pattern.Hole(up), pattern.Hole(down), math.Sqrt2); err != nil {
				return err
			}
			waiting += begun
			f.MostWaiting = max(f.MostWaiting, waiting)
		}
		if err := t.end(); err != nil {
			return err
		}
		f.Instructions += countInstructions(s.Thread(i))
	}
	for _, leg := range s.Legs {
		r.legs.Set(leg.Cell(), r.legs.At(leg.Cell())-1)
	}
	if sewn := s.Start(s.Len()); sewn != r.missing[colour] {
		return fmt.Errorf("the colour is not finished: %d legs of %d are sewn", sewn, r.missing[colour])
	}
	return nil
}

// sewLeg returns 1 if the leg begins a cross, and -1 if it completes one.
func (r *replayer) sewLeg(colour int, from, to grid.Point) (int, error) {
	box := grid.Rect{Min: from, Max: to}.Canon()
	cell := box.Min
	if box.Dx() != 1 || box.Dy() != 1 || r.At(cell) != colour {
		return 0, fmt.Errorf("the stitch from %v to %v is no leg of this colour", from, to)
	}
	rising := to.X-from.X != to.Y-from.Y
	isTop, sewn := rising == r.Settings.RisingOnTop, r.legs.At(cell)
	r.legs.Set(cell, sewn+1)
	switch {
	case sewn == 0 && !isTop:
		return 1, nil
	case sewn == 1 && isTop:
		return -1, nil
	}
	return 0, fmt.Errorf("a leg of the cross at %v is sewn twice or out of order", cell)
}

// A threadGauge checks the back and the length of one thread, and adds it to the figures.
type threadGauge struct {
	pattern.Settings
	figures     *Figures
	stitches    int
	down        pattern.Spot
	front, back float64
}

func (t *threadGauge) stitch(up, down pattern.Spot, length float64) error {
	if t.stitches > 0 {
		step, carry := t.down.To(up), t.Carry*pattern.SpotsPerCell
		if squared := step.X*step.X + step.Y*step.Y; squared == 0 || squared > carry*carry {
			return fmt.Errorf("the step on the back from %v to %v is not allowed", t.down, up)
		}
		t.back += t.down.Distance(up)
		t.figures.BackSteps++
		if step.X == 0 {
			t.figures.VerticalSteps++
		}
	}
	t.stitches, t.down, t.front = t.stitches+1, down, t.front+length
	return nil
}

// end allows a thread to be too long only if it is one stitch, which cannot be cut.
func (t *threadGauge) end() error {
	cm := (t.front+t.back)*pattern.CMPerInch/t.Count + pattern.TailsCM
	if t.Length > 0 && cm > t.Length && t.stitches > 1 {
		return fmt.Errorf("it takes %.2f cm", cm)
	}
	t.figures.Threads++
	t.figures.BackCells += t.back
	t.figures.FlossCM += cm
	return nil
}
