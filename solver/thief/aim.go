package thief

import (
	"math"

	"gridwalk/solver/grid"
)

// An aim confines a wave to the tiles from which an open exit could still be
// reached within a limit. No cell of a path that short is left out, so whatever
// the wave finds within the limit is exact. If it finds nothing, the limit was
// too low.
type aim struct {
	limit int
	exits []*porch // all that may be within the limit
}

var anywhere = aim{limit: math.MaxInt}

const (
	// An aim is applied after every so many steps, to share out its cost.
	aimEvery = 8
	// With more exits in range than this, too little is left out to pay for it.
	maxAimedAt = 24
	// Any leg is allowed this many steps of detour, on top of its share.
	minDetour = 16
)

// aimedSearch guesses that walls lengthen the way across the house by a quarter
// at most, then by half, then by all of it.
func (r *run) aimedSearch(origin, nearest *porch) (Leg, bool) {
	least := leastSteps(origin, nearest)
	across := least - origin.steps - nearest.steps
	for _, detour := range [...]int{across / 4, across / 2, across} {
		a := r.aimWithin(origin, least+detour+minDetour)
		if len(a.exits) > maxAimedAt {
			break
		}
		if leg, ok := r.search(origin.cell, a); ok {
			return leg, true
		}
	}
	return Leg{}, false
}

func (r *run) aimWithin(origin *porch, limit int) aim {
	a := aim{limit: limit}
	for i := range r.porches {
		if !r.shut[i] && leastSteps(origin, &r.porches[i]) <= limit {
			a.exits = append(a.exits, &r.porches[i])
		}
	}
	return a
}

// trim drops the tiles of the front that the aim leaves out. Their cells count as
// seen: reached again at a wrong depth, they would mislead pathTo.
func (w *tileWave) trim(a aim, depth int) {
	kept := w.front[:0]
	for _, i := range w.front {
		if a.allows(w.point(int(i), 1), depth) {
			kept = append(kept, i)
			continue
		}
		t := &w.tiles[i]
		if t.unseen == t.floor {
			w.touched = append(w.touched, i)
		}
		t.unseen, t.front = t.unseen^t.front, 0
	}
	w.front = kept
}

// allows reports whether the tile with the given top left cell may be near enough
// to the mouth of an exit's porch, or may hold part of that porch.
func (a aim) allows(tile grid.Point, depth int) bool {
	for _, exit := range a.exits {
		toMouth := stepsToTile(exit.mouth, tile)
		if depth+toMouth+exit.steps <= a.limit || toMouth+stepsToTile(exit.cell, tile) <= exit.steps {
			return true
		}
	}
	return false
}

func stepsToTile(from, tile grid.Point) int {
	d := from.Sub(tile)
	return max(-d.X, d.X-7, 0) + max(-d.Y, d.Y-7, 0)
}
