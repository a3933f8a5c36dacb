package planner

import (
	"context"
	"errors"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// ErrNeedsAll says that only the other colours can tell whether one has to be straight.
var ErrNeedsAll = errors.New("chart: this part's plan is that in the plan of all")

// Rest plans what is left of one part, beginning near a spot if that is not nil. With
// nothing done and no spot, it gives the plan that All gives for the part but sooner, or ErrNeedsAll.
func (pl *Planner) Rest(ctx context.Context, part pattern.Part, done pattern.Keys, from *pattern.Spot) (PartPlan, error) {
	if !slices.Contains(pl.parts, part) {
		return PartPlan{Usage: Usage{Part: part}}, nil
	}
	if part.Stage != pattern.Crosses {
		var left, sewn []pattern.Unit
		for _, u := range pl.units[part] {
			if done.Has(u.Key) {
				sewn = append(sewn, u)
			} else {
				left = append(left, u)
			}
		}
		return pl.planUnits(ctx, part, left, sewn, from)
	}
	task := pl.crossesLeft(part.Colour, done)
	task.from = from
	options, err := pl.planCrosses(ctx, task)
	if err != nil || options.Straight.Threads == 0 {
		return options.Plan, err
	}
	if task.sewn != nil || from != nil {
		return options.Straight, nil
	}
	return PartPlan{}, ErrNeedsAll
}

func (pl *Planner) crossesLeft(colour int, done pattern.Keys) crossTask {
	p := pl.pattern
	task := crossTask{colour: colour, runs: pl.runs[colour], replay: pl.replay}
	sewn := grid.New(p.Size().X, p.Size().Y)
	for _, key := range done {
		// A bottom leg's key comes before its top leg's.
		if cell, top, isLeg := p.Orientation.Leg(key); isLeg && p.At(cell) == colour {
			task.sewn = sewn
			sewn.Set(cell, 1)
			if top {
				sewn.Set(cell, 2)
			}
		}
	}
	if task.sewn == nil {
		return task
	}
	left := grid.New(p.Size().X, p.Size().Y)
	for _, r := range task.runs {
		for cell := (grid.Point{X: int(r.left), Y: int(r.row)}); cell.X < int(r.right); cell.X++ {
			if sewn.At(cell) < 2 {
				left.Set(cell, 1)
			}
		}
	}
	task.runs, task.replay = runsByColour(left, 1)[1], pl.replay.after(sewn)
	return task
}
