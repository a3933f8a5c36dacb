package thief

import (
	"cmp"
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Solve returns the thief's route with a shortest path for each leg. It fails,
// with a *puzzle.Error, only if the house has no thief. It takes O(cells) for
// each leg at worst, and for the whole route in most houses.
func Solve(h House) (Route, error) { return findRoute(context.Background(), h, true) }

// Order is Solve without the paths, which saves time and memory.
func Order(h House) (Route, error) { return findRoute(context.Background(), h, false) }

func findRoute(ctx context.Context, h House, withPaths bool) (Route, error) {
	start, ok := h.Start()
	if !ok {
		return Route{}, &puzzle.Error{Cause: puzzle.Msg("the house has no thief")}
	}
	return newRun(h, start, withPaths).route(ctx, start)
}

// A run is the state of a house as its exits shut.
type run struct {
	*plan
	withPaths bool
	exits     []grid.Point // in reading order
	porches   []porch      // of each exit
	shut      []bool
	wave      *tileWave // made when first needed
}

func newRun(h House, start grid.Point, withPaths bool) *run {
	exits := h.Exits()
	r := &run{
		plan: newPlan(h, start, exits), withPaths: withPaths,
		exits: exits, porches: make([]porch, len(exits)), shut: make([]bool, len(exits)),
	}
	for i, exit := range exits {
		r.porches[i] = r.porchOf(exit)
	}
	return r
}

func (r *run) route(ctx context.Context, start grid.Point) (Route, error) {
	route := Route{Start: start}
	last := Leg{Exit: start, Steps: len(r.exits)} // long enough to try a beeline
	for len(route.Legs) < len(r.exits) {
		if err := ctx.Err(); err != nil {
			return Route{}, err
		}
		leg, ok := r.legAfter(last)
		if !ok {
			break
		}
		i, _ := r.findExit(leg.Exit)
		r.shut[i], route.Legs, last = true, append(route.Legs, leg), leg
	}
	for i, exit := range r.exits {
		if !r.shut[i] {
			route.Unreachable = append(route.Unreachable, exit)
		}
	}
	return route, nil
}

// legAfter tries the methods from the cheapest up. The first two look at every
// exit, which does not pay while legs are so short that a wave covers fewer cells.
func (r *run) legAfter(last Leg) (Leg, bool) {
	if r.isOpen(last.Exit) {
		return Leg{Exit: last.Exit}, true
	}
	if last.Steps*last.Steps >= len(r.exits) {
		origin := r.porchOf(last.Exit)
		nearest := r.leastBound(&origin)
		if leg, ok := r.beeline(&origin, nearest); ok {
			return leg, true
		}
		if leg, ok := r.aimedSearch(&origin, nearest[0]); ok {
			return leg, true
		}
	}
	return r.search(last.Exit, anywhere)
}

func (r *run) search(from grid.Point, a aim) (Leg, bool) {
	if r.wave == nil {
		r.wave = newTileWave(r.plan, r.withPaths)
	}
	nearest, steps := r.wave.nearest(from, a, r.isOpen)
	if len(nearest) == 0 {
		return Leg{}, false
	}
	slices.SortFunc(nearest, readingOrder)
	leg := Leg{Exit: nearest[0], Steps: steps}
	if len(nearest) > 1 {
		leg.Rivals = nearest[1:]
	}
	if r.withPaths {
		leg.Path = spell(r.wave.pathTo(leg.Exit, steps))
	}
	return leg, true
}

func (r *run) findExit(cell grid.Point) (int, bool) {
	return slices.BinarySearchFunc(r.exits, cell, readingOrder)
}

func (r *run) isOpen(cell grid.Point) bool {
	i, ok := r.findExit(cell)
	return ok && !r.shut[i]
}

func readingOrder(a, b grid.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
