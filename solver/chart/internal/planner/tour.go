package planner

import (
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A tour is an order of legs that is being built: a ring, linked both ways, in
// which a trip can be put between any two legs. A thread ends wherever the step
// to the next leg is not allowed.
//
// Cross n of the layer has the nodes 2n and 2n+1, for its bottom and top leg.
// The last node is the anchor, which stands before the first leg and after the last.
type tour struct {
	nodes  []node
	anchor int32
}

type node struct {
	leg        Leg
	prev, next int32
	// waiting counts the half crosses that wait once this leg is sewn. A trip
	// completes what it starts, so no insertion changes it.
	waiting int32
}

func (t *tour) clear() { t.nodes[t.anchor] = node{prev: t.anchor, next: t.anchor} }

func (t *tour) last() int32 { return t.nodes[t.anchor].prev }

// nodeOf returns the node of the bottom leg in a column of r.
func nodeOf(r run, column int) int32 { return 2 * (r.first + int32(column) - int32(r.left)) }

// insert puts a trip over some crosses of r after a node.
func (t *tour) insert(after int32, r run, tr trip) {
	for i := range tr.legs() {
		leg, before := tr.leg(i), t.nodes[after]
		added, waiting := nodeOf(r, leg.Cell().X), before.waiting+1
		if leg.Top() {
			added, waiting = added+1, before.waiting-1
		}
		t.nodes[added] = node{leg: leg, prev: after, next: before.next, waiting: waiting}
		t.nodes[after].next, t.nodes[before.next].prev = added, added
		after = added
	}
}

// nowhere is out of reach of every hole.
var nowhere = grid.Point{X: -2 * pattern.MaxCarry, Y: -2 * pattern.MaxCarry}

// holesAfter returns the ends of the step that follows a node.
func (t *tour) holesAfter(n int32) (from, to grid.Point) {
	from, to = nowhere, nowhere
	if n != t.anchor {
		from = t.nodes[n].leg.Down()
	}
	if next := t.nodes[n].next; next != t.anchor {
		to = t.nodes[next].leg.Up()
	}
	return from, to
}

// instructionsAdded estimates how many more instructions it takes to interrupt
// the sewing after a node.
func (t *tour) instructionsAdded(n int32) int {
	here, next := t.nodes[n], t.nodes[t.nodes[n].next]
	switch {
	case here.waiting == 0:
		return 0
	case here.leg.sameCell(next.leg):
		return 1
	case abs(int(here.next-n)) == 2:
		return 2
	}
	return 0
}

func (t *tour) appendTo(order []Leg) []Leg {
	for n := t.nodes[t.anchor].next; n != t.anchor; n = t.nodes[n].next {
		order = append(order, t.nodes[n].leg)
	}
	return order
}
