package planner

import (
	"math"
	"slices"
)

// A grower orders a group by growing a tour: it takes the run that is nearest to
// those already in the tour, as Prim's algorithm does, and puts it where it adds least.
type grower struct {
	*layer
	prices      *prices
	risingOnTop bool
	// keepsStart puts nothing before the run that the tour grows from.
	keepsStart bool
	tour       tour
	states     []runState
	// queue holds runs by their distance from the tour, none below nearest.
	queue   []bucket
	nearest int
}

// A bucket gives its runs in the order in which they came, and uses its memory again once it is empty.
type bucket struct {
	runs  []int32
	taken int
}

type runState struct {
	// rest is the part of the run that is not in the tour yet.
	rest run
	// distance is the run's place in the queue, or notQueued.
	distance int16
	failures int8
}

const (
	notQueued = math.MaxInt16
	// A run that fits nowhere is tried again as more runs come near it, but only
	// this often, so that time stays linear.
	mostFailures = 6
)

// takeUp gets ready for another layer, in the memory that it has.
func (g *grower) takeUp(l *layer, p *prices, risingOnTop bool) {
	g.layer, g.prices, g.risingOnTop = l, p, risingOnTop
	g.tour = tour{nodes: resized(g.tour.nodes, 2*l.crosses()+1), anchor: int32(2 * l.crosses())}
	g.states = resized(g.states, len(l.runs))
}

// resized returns a slice of the given length with undefined values, in s's memory if that is enough.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// appendOrder appends the legs of a group, in a tour that grows from the given run.
func (g *grower) appendOrder(order []Leg, group []int32, first int32, toLeft bool) []Leg {
	g.tour.clear()
	for _, i := range group {
		g.states[i] = runState{rest: g.runs[i], distance: notQueued}
	}
	g.startThread(first, toLeft)
	for _, i := range group {
		if g.states[i].rest.crosses() > 0 {
			g.startThread(i, toLeft)
		}
	}
	return g.tour.appendTo(order)
}

// startThread adds a run at the end of the tour, and then all that can be joined to it.
func (g *grower) startThread(first int32, toLeft bool) {
	g.add(first, insertion{after: g.tour.last(), trip: tripOver(g.states[first].rest, toLeft, g.risingOnTop)})
	for {
		i, ok := g.dequeue()
		if !ok {
			return
		}
		if best, found := g.cheapestInsertion(i); found {
			g.add(i, best)
		} else {
			g.states[i].failures++
		}
	}
}

func (g *grower) add(i int32, in insertion) {
	g.tour.insert(in.after, g.runs[i], in.trip)
	rest := &g.states[i].rest
	added, start := *rest, int16(in.trip.start.Cell().X)
	if in.trip.start&leftward != 0 {
		added.right, rest.left = start+1, start+1
	} else {
		added.left, rest.right = start, start
	}
	for other := range g.near(added, g.carry) {
		if state := &g.states[other]; state.rest.crosses() > 0 && state.failures < mostFailures && g.prices.canJoin(added, state.rest) {
			g.enqueue(other, g.distance(added, state.rest))
		}
	}
}

// distance ranks a run by how cheaply the thread could get there from another.
func (g *grower) distance(from, to run) int {
	dx, dy := from.gapTo(to)
	distance := 2 * (dx*dx + dy*dy)
	if from.right <= to.left || to.right <= from.left {
		distance++ // they share no column
	}
	if dx > 0 && g.prices.slant > oneCell {
		distance += 2 * g.carry * g.carry // after all that a vertical step can reach
	}
	return distance
}

func (g *grower) enqueue(i int32, distance int) {
	if distance >= int(g.states[i].distance) {
		return
	}
	for len(g.queue) <= distance {
		g.queue = append(g.queue, bucket{})
	}
	g.states[i].distance = int16(distance)
	g.queue[distance].runs = append(g.queue[distance].runs, i)
	g.nearest = min(g.nearest, distance)
}

func (g *grower) dequeue() (int32, bool) {
	for g.nearest < len(g.queue) {
		b := &g.queue[g.nearest]
		if b.taken == len(b.runs) {
			*b = bucket{runs: b.runs[:0]}
			g.nearest++
			continue
		}
		i := b.runs[b.taken]
		b.taken++
		// A run that came nearer since has left an outdated entry here.
		if int(g.states[i].distance) == g.nearest {
			g.states[i].distance = notQueued
			return i, true
		}
	}
	return 0, false
}
