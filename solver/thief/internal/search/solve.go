package search

import (
	"cmp"
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// FindRoute fails only if the house has no thief, or ctx ends.
func FindRoute(ctx context.Context, h house.House, withPaths bool) (house.Route, error) {
	start, ok := h.Start()
	if !ok {
		return house.Route{}, &puzzle.Error{Cause: puzzle.Msg("the house has no thief")}
	}
	return newRouter(h, start, withPaths).route(ctx, start)
}

// A router finds the legs of a route one by one, and keeps track of the shut exits.
type router struct {
	*reducedHouse
	withPaths  bool
	exits      []grid.Point     // in reading order
	access     []accessCorridor // of each exit
	shut       []bool
	open       int         // how many are not shut
	tileSearch *tileSearch // made when first needed
	field      exitField   // made once searching has proved costly
	fieldAt    int         // the search's work when the field was last made
	winding    bool        // the last long leg was longer than boundedSearch guesses
}

func newRouter(h house.House, start grid.Point, withPaths bool) *router {
	exits := h.Exits()
	r := &router{
		reducedHouse: newReducedHouse(h, start, exits), withPaths: withPaths,
		exits: exits, access: make([]accessCorridor, len(exits)), shut: make([]bool, len(exits)), open: len(exits),
	}
	for i, exit := range exits {
		r.access[i] = r.accessCorridorOf(exit)
	}
	return r
}

func (r *router) route(ctx context.Context, start grid.Point) (house.Route, error) {
	route := house.Route{Start: start}
	last := house.Leg{Exit: start, Steps: len(r.exits)} // long enough for legAfter to try directLeg
	for len(route.Legs) < len(r.exits) {
		if err := ctx.Err(); err != nil {
			return house.Route{}, err
		}
		leg, ok := r.legAfter(last)
		if !ok {
			break
		}
		i, _ := r.findExit(leg.Exit)
		r.shut[i], route.Legs, last = true, append(route.Legs, leg), leg
		r.open--
	}
	for i, exit := range r.exits {
		if !r.shut[i] {
			route.Unreachable = append(route.Unreachable, exit)
		}
	}
	return route, nil
}

// legAfter tries the methods from the cheapest up. The direct path and the bounded
// search look at every exit, so they are skipped while legs are so short that a
// plain search visits fewer cells than there are exits.
func (r *router) legAfter(last house.Leg) (house.Leg, bool) {
	if r.isOpen(last.Exit) {
		return house.Leg{Exit: last.Exit}, true
	}
	if last.Steps*last.Steps < len(r.exits) {
		return r.searchFar(last.Exit)
	}
	origin := r.accessCorridorOf(last.Exit)
	nearest := r.exitsWithLeastBound(&origin)
	leg, ok := r.directLeg(&origin, nearest)
	if !ok && !r.winding && r.field == nil {
		leg, ok = r.boundedSearch(&origin, nearest[0])
	}
	if !ok {
		leg, ok = r.searchFar(last.Exit)
	}
	r.winding = leg.Steps > slices.Max(guessLimits(&origin, nearest[0]))
	return leg, ok
}

// searchFar finds a leg of any length, with the field's help once that pays.
func (r *router) searchFar(from grid.Point) (house.Leg, bool) {
	if r.fieldIsDue() {
		r.makeField()
	}
	if r.field != nil {
		if leg, ok := r.guidedSearch(from); ok {
			return leg, true
		}
	}
	return r.search(from, unbounded)
}

func (r *router) search(from grid.Point, bound searchBound) (house.Leg, bool) {
	if r.tileSearch == nil {
		r.tileSearch = newTileSearch(r.reducedHouse, r.withPaths)
	}
	nearest, steps := r.tileSearch.nearest(from, bound, r.isOpen)
	if len(nearest) == 0 {
		return house.Leg{}, false
	}
	slices.SortFunc(nearest, readingOrder)
	leg := house.Leg{Exit: nearest[0], Steps: steps}
	if len(nearest) > 1 {
		leg.Rivals = nearest[1:]
	}
	if r.withPaths {
		leg.Path = pathLetters(r.tileSearch.pathTo(leg.Exit, steps))
	}
	return leg, true
}

func (r *router) findExit(cell grid.Point) (int, bool) {
	return slices.BinarySearchFunc(r.exits, cell, readingOrder)
}

func (r *router) isOpen(cell grid.Point) bool {
	i, ok := r.findExit(cell)
	return ok && !r.shut[i]
}

func readingOrder(a, b grid.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
