package thief

// Methods counts how often each of the solver's methods had a part in a route.
type Methods struct{ Filled, Tunnels, Porches, Beelines, Aimed, Waves int }

// Add finds every leg of a route by each method alone, and counts the methods that
// succeed. It returns a route for each, with the plain wave's leg where it fails.
func (m *Methods) Add(h House) (routes [4][]Leg) {
	start, _ := h.Start()
	r := newRun(h, start, true)
	for tile, floor := range r.packFloor(h) {
		if floor != r.floor[tile] {
			m.Filled++
		}
	}
	m.Tunnels += len(r.tunnels) / 2
	for _, p := range r.porches {
		if p.steps > minTunnel {
			m.Porches++
		}
	}
	for at := start; ; {
		leg, ok := r.search(at, anywhere)
		if !ok {
			return routes
		}
		m.Waves++
		legs := [4]Leg{leg, leg, leg, leg}
		if origin := r.porchOf(at); leg.Exit != at {
			nearest := r.leastBound(&origin)
			if direct, ok := r.beeline(&origin, nearest); ok {
				legs[1] = direct
				m.Beelines++
			}
			if aimed, ok := r.aimedSearch(&origin, nearest[0]); ok {
				legs[2] = aimed
				m.Aimed++
			}
			// The tightest aim of all must still succeed.
			legs[3], _ = r.search(at, r.aimWithin(&origin, leg.Steps))
		}
		for i := range routes {
			routes[i] = append(routes[i], legs[i])
		}
		i, _ := r.findExit(leg.Exit)
		r.shut[i], at = true, leg.Exit
	}
}
