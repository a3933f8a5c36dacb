package search

import (
	"math"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// A searchBound confines a search to the tiles from which an open exit could
// still be reached within a limit. No cell of a path that short is left out, so
// whatever the search finds within the limit is exact. If it finds nothing, the
// limit was too low.
type searchBound struct {
	limit int
	exits []*accessCorridor // all that may be within the limit
	// With a field in place of exits, the search sets the limit itself, to slack more
	// than the least that the field allows.
	field exitField
	slack int
}

func (bound *searchBound) prunes() bool { return bound.exits != nil || bound.field != nil }

var unbounded = searchBound{limit: math.MaxInt}

const (
	// The front is pruned only every so many steps, since pruning has a cost.
	pruneEvery = 8
	// With more exits in range than this, pruning costs more than it saves.
	maxBoundedExits = 24
	// Any leg is allowed this many steps of detour, besides the detour in proportion
	// to its length.
	minDetour = 16
)

// guessLimits guesses that walls lengthen the way across the house by a quarter
// at most, then by half, then that they double it.
func guessLimits(origin, nearest *accessCorridor) []int {
	least := leastSteps(origin, nearest)
	across := least - origin.steps - nearest.steps
	return []int{least + minDetour + across/4, least + minDetour + across/2, least + minDetour + across}
}

func (r *router) boundedSearch(origin, nearest *accessCorridor) (house.Leg, bool) {
	for _, limit := range guessLimits(origin, nearest) {
		bound := r.boundWithin(origin, limit)
		if len(bound.exits) > maxBoundedExits {
			break
		}
		if leg, ok := r.search(origin.cell, bound); ok {
			return leg, true
		}
	}
	return house.Leg{}, false
}

func (r *router) boundWithin(origin *accessCorridor, limit int) searchBound {
	bound := searchBound{limit: limit}
	for i := range r.access {
		if !r.shut[i] && leastSteps(origin, &r.access[i]) <= limit {
			bound.exits = append(bound.exits, &r.access[i])
		}
	}
	return bound
}

// prune drops the tiles of the front that the bound rules out. Their cells count
// as seen: reached again at a wrong depth, they would mislead pathTo.
func (s *tileSearch) prune(bound *searchBound, depth int) {
	if bound.field != nil {
		bound.tighten(s.front, depth)
	}
	kept := s.front[:0]
	for _, i := range s.front {
		if bound.allows(s.tiling, int(i), depth) {
			kept = append(kept, i)
			continue
		}
		t := &s.tiles[i]
		if t.unseen == t.floor {
			s.touched = append(s.touched, i)
		}
		t.unseen, t.front = t.unseen^t.front, 0
	}
	s.front = kept
}

// allows reports whether a tile may be near enough to an exit by the field, or else
// to the junction of an exit's access corridor, or may hold part of that corridor.
func (bound *searchBound) allows(tiles tiling, i, depth int) bool {
	if bound.field != nil {
		return depth+int(bound.field[i]) <= bound.limit
	}
	tile := tiles.point(i, 1)
	for _, exit := range bound.exits {
		toJunction := stepsToTile(exit.junction, tile)
		if depth+toJunction+exit.steps <= bound.limit || toJunction+stepsToTile(exit.cell, tile) <= exit.steps {
			return true
		}
	}
	return false
}

func stepsToTile(from, tile grid.Point) int {
	d := from.Sub(tile)
	return max(-d.X, d.X-7, 0) + max(-d.Y, d.Y-7, 0)
}
