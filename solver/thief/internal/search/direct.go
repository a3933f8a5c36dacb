package search

import (
	"math"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// An accessCorridor is the only way to an exit or to the thief's start. It runs
// from that cell to the first junction, and may have no steps.
type accessCorridor struct {
	cell, junction grid.Point
	steps          int
}

func (house *reducedHouse) accessCorridorOf(cell grid.Point) accessCorridor {
	found, entered := accessCorridor{cell: cell, junction: cell}, noHeading
	for {
		onward, ways := house.onwardWays(found.junction, entered)
		switch {
		case ways == 0: // the corridor joins two endpoints, and gives access to neither
			return accessCorridor{cell: cell, junction: cell}
		case ways > 1 || found.steps > 0 && house.has(house.endpoints, found.junction):
			return found
		}
		found.junction, entered = found.junction.Add(moves[onward]), onward
		found.steps++
		if link, ok := house.links[found.junction]; ok {
			// Leave the far end by its one way out of the corridor.
			found.steps += link.steps + 1
			for entered = up; !house.has(house.searched, link.to.Add(moves[entered])); entered++ {
			}
			found.junction = link.to.Add(moves[entered])
		}
	}
}

// leastSteps is a lower bound on the walk between two endpoints: out of one
// access corridor, across as if there were no walls, and into the other.
func leastSteps(a, b *accessCorridor) int {
	d := a.junction.Sub(b.junction)
	return a.steps + max(d.X, -d.X) + max(d.Y, -d.Y) + b.steps
}

// exitsWithLeastBound returns the open exits with the least lower bound, in reading order.
func (r *router) exitsWithLeastBound(origin *accessCorridor) (nearest []*accessCorridor) {
	least := math.MaxInt
	for i := range r.access {
		if steps := leastSteps(origin, &r.access[i]); steps <= least && !r.shut[i] {
			if steps < least {
				least, nearest = steps, nearest[:0]
			}
			nearest = append(nearest, &r.access[i])
		}
	}
	return nearest
}

// directLeg finds a leg without searching, where the floor is open enough. If
// the exits with the least lower bound can all be reached in just that many
// steps, then they are the nearest.
func (r *router) directLeg(origin *accessCorridor, nearest []*accessCorridor) (house.Leg, bool) {
	leg := house.Leg{Exit: nearest[0].cell, Steps: leastSteps(origin, nearest[0])}
	for i, exit := range nearest {
		across, ok := r.monotonePath(origin.junction, exit.junction)
		switch {
		case !ok:
			return house.Leg{}, false
		case i > 0:
			leg.Rivals = append(leg.Rivals, exit.cell)
		case r.withPaths:
			in := r.followCorridor(nil, exit.cell, noHeading, exit.steps)
			reversePath(in)
			leg.Path = pathLetters(append(append(r.followCorridor(nil, origin.cell, noHeading, origin.steps), across...), in...))
		}
	}
	return leg, true
}

// monotonePath looks for a path whose every step leads towards its goal. It is
// greedy, and may miss one.
func (house *reducedHouse) monotonePath(from, to grid.Point) ([]heading, bool) {
	vertical, horizontal := down, right
	if to.Y < from.Y {
		vertical = up
	}
	if to.X < from.X {
		horizontal = left
	}
	if path, ok := house.greedyPath(from, to, vertical, horizontal); ok {
		return path, true
	}
	return house.greedyPath(from, to, horizontal, vertical)
}

func (house *reducedHouse) greedyPath(at, to grid.Point, preferred, other heading) (path []heading, ok bool) {
	bringsNearer := func(h heading) bool {
		move, rest := moves[h], to.Sub(at)
		return move.X*rest.X+move.Y*rest.Y > 0 && house.has(house.floor, at.Add(move))
	}
	for at != to {
		h := preferred
		if !bringsNearer(h) {
			h = other
			if !bringsNearer(h) {
				return nil, false
			}
		}
		at, path = at.Add(moves[h]), append(path, h)
	}
	return path, true
}
