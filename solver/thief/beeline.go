package thief

import (
	"math"

	"gridwalk/solver/grid"
)

// A porch is the corridor, perhaps of no steps, that is the only way to a
// pinned cell. Its mouth is where the ways first part.
type porch struct {
	cell, mouth grid.Point
	steps       int
}

func (p *plan) porchOf(cell grid.Point) porch {
	found, entered := porch{cell: cell, mouth: cell}, nowhere
	for {
		onward, ways := p.waysOn(found.mouth, entered)
		switch {
		case ways == 0: // a corridor between two pinned cells is the porch of neither
			return porch{cell: cell, mouth: cell}
		case ways > 1 || found.steps > 0 && p.has(p.pinned, found.mouth):
			return found
		}
		found.mouth, entered = found.mouth.Add(moves[onward]), onward
		found.steps++
		if t, ok := p.tunnels[found.mouth]; ok {
			// Leave the far end by its one way into a room.
			found.steps += t.steps + 1
			for entered = up; !p.has(p.rooms, t.to.Add(moves[entered])); entered++ {
			}
			found.mouth = t.to.Add(moves[entered])
		}
	}
}

// leastSteps is a lower bound on the walk between two pinned cells: out of one
// porch, across as if there were no walls, and into the other.
func leastSteps(a, b *porch) int {
	d := a.mouth.Sub(b.mouth)
	return a.steps + max(d.X, -d.X) + max(d.Y, -d.Y) + b.steps
}

// leastBound returns the open exits with the least lower bound, in reading order.
func (r *run) leastBound(origin *porch) (nearest []*porch) {
	least := math.MaxInt
	for i := range r.porches {
		if steps := leastSteps(origin, &r.porches[i]); steps <= least && !r.shut[i] {
			if steps < least {
				least, nearest = steps, nearest[:0]
			}
			nearest = append(nearest, &r.porches[i])
		}
	}
	return nearest
}

// beeline finds a leg without searching, where the floor is open enough. If the
// exits with the least lower bound can all be reached in just that many steps,
// then they are the nearest.
func (r *run) beeline(origin *porch, nearest []*porch) (Leg, bool) {
	leg := Leg{Exit: nearest[0].cell, Steps: leastSteps(origin, nearest[0])}
	for i, exit := range nearest {
		across, ok := r.staircase(origin.mouth, exit.mouth)
		switch {
		case !ok:
			return Leg{}, false
		case i > 0:
			leg.Rivals = append(leg.Rivals, exit.cell)
		case r.withPaths:
			in := r.crawl(nil, exit.cell, nowhere, exit.steps)
			turnRound(in)
			leg.Path = spell(append(append(r.crawl(nil, origin.cell, nowhere, origin.steps), across...), in...))
		}
	}
	return leg, true
}

// staircase looks for a path whose every step leads towards its goal. It is
// greedy, and may miss one.
func (p *plan) staircase(from, to grid.Point) ([]heading, bool) {
	vertical, horizontal := down, right
	if to.Y < from.Y {
		vertical = up
	}
	if to.X < from.X {
		horizontal = left
	}
	if path, ok := p.climb(from, to, vertical, horizontal); ok {
		return path, true
	}
	return p.climb(from, to, horizontal, vertical)
}

func (p *plan) climb(at, to grid.Point, preferred, other heading) (path []heading, ok bool) {
	leadsOn := func(h heading) bool {
		move, rest := moves[h], to.Sub(at)
		return move.X*rest.X+move.Y*rest.Y > 0 && p.has(p.floor, at.Add(move))
	}
	for at != to {
		h := preferred
		if !leadsOn(h) {
			if h = other; !leadsOn(h) {
				return nil, false
			}
		}
		at, path = at.Add(moves[h]), append(path, h)
	}
	return path, true
}
