package thief

// Methods counts how often each of the solver's methods had a part in a route.
type Methods struct{ Filled, Tunnels, Porches, Beelines, Waves int }

// Add solves every leg of a route again by each method alone, counts the ones
// that apply, and returns the legs that they find: a route by waves, and one by
// beelines where they succeed.
func (m *Methods) Add(h House) (byWave, byBeeline Route) {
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
	byWave.Start, byBeeline.Start = start, start
	for at := start; ; {
		leg, ok := r.search(at)
		if !ok {
			return byWave, byBeeline
		}
		m.Waves++
		byWave.Legs = append(byWave.Legs, leg)
		if leg.Exit != at {
			if direct, ok := r.beeline(at); ok {
				m.Beelines++
				leg = direct
			}
		}
		byBeeline.Legs = append(byBeeline.Legs, leg)
		i, _ := r.findExit(leg.Exit)
		r.shut[i], at = true, leg.Exit
	}
}
