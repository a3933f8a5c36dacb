package search

import (
	"container/heap"
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// An exitField holds, for each tile, a lower bound on the steps from any of its
// cells to an open exit. Unlike leastSteps it knows the walls. It stays a lower
// bound as exits shut, but grows weaker.
type exitField []int32

const (
	// Making the field steps each tile about this many times.
	stepsPerTile = 8
	// It is made, or made again, after searches have cost this many times as much.
	fieldsPerSearching = 4
	// With fewer exits than this still open, it would hardly be used.
	minFieldExits = 16
)

func (r *router) fieldIsDue() bool {
	return r.tileSearch != nil && r.tileSearch.work-r.fieldAt > fieldsPerSearching*stepsPerTile*r.count &&
		r.open >= minFieldExits
}

func (r *router) makeField() {
	var open []grid.Point
	for i, exit := range r.exits {
		if !r.shut[i] {
			open = append(open, exit)
		}
	}
	r.field = r.tileSearch.fieldAround(open)
	r.fieldAt = r.tileSearch.work
}

// guidedSearch guesses that the nearest exit of the field that is still open is
// only a little further than the nearest of all, and then allows ever more.
func (r *router) guidedSearch(from grid.Point) (house.Leg, bool) {
	for _, slack := range [...]int{32, 256, 2048} {
		if leg, ok := r.search(from, searchBound{limit: math.MaxInt, field: r.field, slack: slack}); ok {
			return leg, true
		}
	}
	return house.Leg{}, false
}

// tighten sets the limit once the tiles of the front differ by more than the slack.
// Until then they all lead away from the exit that the search began at.
func (bound *searchBound) tighten(front []int32, depth int) {
	if bound.limit != math.MaxInt {
		return
	}
	least, most := math.MaxInt32, 0
	for _, i := range front {
		least, most = min(least, int(bound.field[i])), max(most, int(bound.field[i]))
	}
	if most-least > bound.slack {
		bound.limit = depth + least + bound.slack
	}
}

// fieldAround searches from all the exits at once, and notes when it first gets to
// each tile. A front has one colour, so the exits of the other start a step late,
// and every depth may be one too high.
func (s *tileSearch) fieldAround(exits []grid.Point) exitField {
	field := slices.Repeat(exitField{math.MaxInt32 / 2}, s.count)
	s.restore()
	for _, exit := range exits {
		heap.Push(&s.arrivals, corridorLink{exit, (exit.X + exit.Y) & 1})
	}
	for depth := 0; len(s.front) > 0 || len(s.arrivals) > 0; depth++ {
		depth = s.takeArrivals(depth)
		before := len(s.touched)
		s.spread(colourAt(grid.Point{}, depth))
		for _, i := range s.touched[before:] {
			field[i] = int32(max(depth-1, 0))
		}
		s.visitStops(depth, func(grid.Point) bool { return false })
	}
	return field
}
