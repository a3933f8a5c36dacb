package search

import (
	"context"

	"gridwalk/solver/thief/internal/house"
)

// Methods counts how often each of the solver's methods had a part in a route.
type Methods struct{ Filled, Links, LongAccess, Direct, Bounded, Guided, Unbounded int }

// Add finds every leg of a route by each method alone, and counts the methods
// that succeed. It returns a route for each, with the unbounded search's leg
// where it fails.
func (m *Methods) Add(h house.House) (routes [5][]house.Leg) {
	start, _ := h.Start()
	r := newRouter(h, start, true)
	for tile, floor := range r.packFloor(h) {
		if floor != r.floor[tile] {
			m.Filled++
		}
	}
	m.Links += len(r.links) / 2
	for _, p := range r.access {
		if p.steps > minLinkSteps {
			m.LongAccess++
		}
	}
	for at := start; ; {
		leg, ok := r.search(at, unbounded)
		if !ok {
			return routes
		}
		m.Unbounded++
		legs := [5]house.Leg{leg, leg, leg, leg, leg}
		if origin := r.accessCorridorOf(at); leg.Exit != at {
			nearest := r.exitsWithLeastBound(&origin)
			if direct, ok := r.directLeg(&origin, nearest); ok {
				legs[1] = direct
				m.Direct++
			}
			if bounded, ok := r.boundedSearch(&origin, nearest[0]); ok {
				legs[2] = bounded
				m.Bounded++
			}
			// The field is often out of date, as it is in use.
			if r.field == nil || len(routes[0])%4 == 0 {
				r.makeField()
			}
			if guided, ok := r.guidedSearch(at); ok {
				legs[4] = guided
				m.Guided++
			}
			// The tightest bound of all must still succeed.
			legs[3], _ = r.search(at, r.boundWithin(&origin, leg.Steps))
		}
		for i := range routes {
			routes[i] = append(routes[i], legs[i])
		}
		i, _ := r.findExit(leg.Exit)
		r.shut[i], at = true, leg.Exit
	}
}

// UsesField reports whether solving a house makes the field of distances to its exits.
func UsesField(h house.House) bool {
	start, _ := h.Start()
	r := newRouter(h, start, false)
	_, err := r.route(context.Background(), start)
	return err == nil && r.field != nil
}
