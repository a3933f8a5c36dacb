package planner

import (
	"context"
	"math"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
)

// planUnits plans the units that are left of a part, beginning near a spot if that is not nil.
func (pl *Planner) planUnits(ctx context.Context, part pattern.Part, left, done []pattern.Unit, from *pattern.Spot) (PartPlan, error) {
	plan, settings := PartPlan{Usage: Usage{Part: part}}, pl.pattern.Settings
	if err := ctx.Err(); err != nil {
		return plan, err
	}
	w := newWeb(left, settings.Carry, pl.cover())
	if from != nil {
		w.first = w.nearest(*from)
	}
	if part.Stage == pattern.Backstitches {
		w.followLines()
	}
	w.joinLooseEnds()
	w.exchange()
	plan.Units = make([]pattern.Unit, 0, len(left))
	for _, path := range w.paths() {
		w.direct(path)
		for _, cut := range w.cuts(path, settings.UsableCells()) {
			plan.Ends = append(plan.Ends, int32(len(plan.Units)+cut))
		}
		for _, e := range path {
			u := left[e.unit()]
			u.Reversed = e&1 != 0
			plan.Units = append(plan.Units, u)
		}
		plan.Ends = append(plan.Ends, int32(len(plan.Units)))
	}
	return plan, mistake(pl.replay.units(plan.Sewing, done, &plan.Usage))
}

func (w *web) nearest(to pattern.Spot) end {
	nearest, least := loose, math.Inf(1)
	for e, hole := range w.holes {
		if distance := hole.Distance(to); distance < least {
			nearest, least = end(e), distance
		}
	}
	return nearest
}

// paths returns the paths from the top down, after the one that has to come first.
func (w *web) paths() (paths [][]end) {
	starts := w.index(w.isFree).ends
	if w.first != loose {
		starts = slices.Insert(starts, 0, w.first)
	}
	seen := make([]bool, len(w.units))
	for _, start := range starts {
		if !seen[start.unit()] {
			path := walk(nil, start, w.mates)
			seen[start.unit()], seen[path[len(path)-1].unit()] = true, true
			paths = append(paths, path)
		}
	}
	return paths
}

// cuts returns where to cut a path into lengths: best where the link is dear, and not near an end.
func (w *web) cuts(path []end, usable float64) []int {
	if math.IsInf(usable, 1) {
		return nil
	}
	// The floss used when the needle comes up for each unit, and when it has gone down.
	up, down, prices := make([]int, len(path)), make([]int, len(path)), make([]int, len(path)+1)
	for i, e := range path {
		if i > 0 {
			up[i] = down[i-1] + w.length(path[i-1].other(), e)
			prices[i] = threadPrice - w.price(path[i-1].other(), e)/2
			if min(i, len(path)-i) < fewestLegs {
				prices[i] += cutNearEnd
			}
		}
		down[i] = up[i] + int(math.Ceil(oneCell*w.units[e.unit()].Floss()))
	}
	return cheapestCuts(prices, func(from, to int) bool { return to == from+1 || down[to-1]-up[from] < int(usable*oneCell) })
}
