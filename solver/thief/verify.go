package thief

import (
	"errors"
	"fmt"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// Verify returns nil if r is the route through h, paths and rivals included.
// It shares no logic with Solve: it walks each path, and measures every leg
// again with Distances, so it takes O(cells × exits).
func Verify(h house.House, r house.Route) error {
	at, ok := h.Start()
	if !ok || at != r.Start {
		return errors.New("thief: the route does not start at the thief")
	}
	open := h.Exits()
	for i, leg := range r.Legs {
		nearest, steps := measureExits(h, at, open)
		if !slices.Equal(nearest, append([]grid.Point{leg.Exit}, leg.Rivals...)) {
			return fmt.Errorf("thief: leg %d: its exit and rivals are not the nearest open exits", i+1)
		}
		if leg.Steps != steps || len(leg.Path) != steps {
			return fmt.Errorf("thief: leg %d: the shortest way has %d steps", i+1, steps)
		}
		if !pathLeads(h, at, leg.Path, leg.Exit) {
			return fmt.Errorf("thief: leg %d: the path does not lead over floor to the exit", i+1)
		}
		at = leg.Exit
		open = slices.DeleteFunc(open, func(p grid.Point) bool { return p == at })
	}
	if nearest, _ := measureExits(h, at, open); len(nearest) > 0 {
		return errors.New("thief: the route ends with an exit still in reach")
	}
	if !slices.Equal(open, r.Unreachable) {
		return errors.New("thief: the exits out of reach are not the ones listed")
	}
	return nil
}

// measureExits returns the nearest of the exits, in their order, and how far they are.
func measureExits(h house.House, from grid.Point, exits []grid.Point) (nearest []grid.Point, steps int) {
	field, cols := house.Distances(h, from), h.Bounds().Dx()
	for _, p := range exits {
		switch d := int(field[p.Y*cols+p.X]); {
		case d < 0:
		case nearest == nil || d < steps:
			nearest, steps = []grid.Point{p}, d
		case d == steps:
			nearest = append(nearest, p)
		}
	}
	return nearest, steps
}

func pathLeads(h house.House, at grid.Point, path string, to grid.Point) bool {
	for _, letter := range path {
		switch letter {
		case 'U':
			at.Y--
		case 'D':
			at.Y++
		case 'L':
			at.X--
		case 'R':
			at.X++
		default:
			return false
		}
		if !at.In(h.Bounds()) || h.At(at) == house.Wall {
			return false
		}
	}
	return at == to
}
