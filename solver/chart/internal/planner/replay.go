package chart

import (
	"fmt"
	"iter"
	"math"

	"gridwalk/solver/grid"
)

// A replayer sews threads on an empty cloth, to check and measure them. It knows
// a thread only as the holes that it passes through, and shares no code with the planner.
type replayer struct {
	chart Chart
	// legs counts those sewn in each cell.
	legs    *grid.Grid
	waiting int
}

func newReplayer(c Chart) *replayer {
	size := c.Cells.Bounds().Size()
	return &replayer{chart: c, legs: grid.New(size.X, size.Y)}
}

// sewThread sews a thread that comes up and goes down at the given holes, and adds it to f.
func (r *replayer) sewThread(colour byte, holes iter.Seq2[grid.Point, grid.Point], f *Figures) error {
	settings, legs, back := r.chart.Settings, 0, 0.0
	var before grid.Point
	for up, down := range holes {
		if err := r.sewLeg(colour, up, down); err != nil {
			return err
		}
		f.MostWaiting = max(f.MostWaiting, r.waiting)
		if legs > 0 {
			step := up.Sub(before)
			squared := step.X*step.X + step.Y*step.Y
			if squared == 0 || squared > settings.Carry*settings.Carry {
				return fmt.Errorf("the step on the back from %v to %v is not allowed", before, up)
			}
			back += math.Sqrt(float64(squared))
			f.BackSteps++
			if step.X == 0 {
				f.VerticalSteps++
			}
		}
		legs, before = legs+1, down
	}
	cm := (float64(legs)*math.Sqrt2+back)*cmPerInch/settings.Count + tailsCM
	if settings.Length > 0 && cm > settings.Length {
		return fmt.Errorf("it takes %.2f cm", cm)
	}
	f.Threads++
	f.BackCells += back
	f.FlossCM += cm
	return nil
}

func (r *replayer) sewLeg(colour byte, from, to grid.Point) error {
	box := grid.Rect{Min: from, Max: to}.Canon()
	cell := box.Min
	if box.Dx() != 1 || box.Dy() != 1 || r.chart.Cells.At(cell) != colour {
		return fmt.Errorf("the stitch from %v to %v is no leg of this colour", from, to)
	}
	rising := to.X-from.X != to.Y-from.Y
	isTop, sewn := rising == r.chart.Settings.RisingOnTop, r.legs.At(cell)
	switch {
	case sewn == 0 && !isTop:
		r.waiting++
	case sewn == 1 && isTop:
		r.waiting--
	default:
		return fmt.Errorf("a leg of the cross at %v is sewn twice or out of order", cell)
	}
	r.legs.Set(cell, sewn+1)
	return nil
}

// finish checks that nothing is left to sew.
func (r *replayer) finish() error {
	for cell := range r.chart.Cells.All() {
		if r.legs.At(cell) != 2 {
			return fmt.Errorf("the cross at %v is not finished", cell)
		}
	}
	return nil
}
