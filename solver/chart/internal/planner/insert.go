package planner

import (
	"math"

	"gridwalk/solver/grid"
)

// An insertion is a trip and its place in the tour.
type insertion struct {
	after int32
	trip  trip
	price int
}

// splitPrice is what it is expected to cost to come back for the rest of a run.
const splitPrice = 2 * oneCell

// cheapestInsertion finds where the rest of a run, or a part of it that reaches
// one of its ends, can join the tour without a new thread.
func (g *grower) cheapestInsertion(i int32) (insertion, bool) {
	s := insertionSearch{grower: g, rest: g.states[i].rest, best: insertion{price: math.MaxInt}}
	s.tryAfter(g.tour.last())
	s.tryAfter(g.tour.anchor)
	// The search widens only while what it has found is dear.
	const cheapPerCell = 4 * oneCell
	for distance, searched := 1, -1; ; distance, searched = min(2*distance, g.carry), distance*distance {
		for other := range g.near(s.rest, distance) {
			if dx, dy := s.rest.gapTo(g.runs[other]); dx*dx+dy*dy > searched {
				s.tryBeside(other)
			}
		}
		if s.best.price <= cheapPerCell*distance || distance == g.carry {
			return s.best, s.best.price < math.MaxInt
		}
	}
}

// sewnPart returns crosses of a run that are in the tour: all of them, or those
// on one side of its rest.
func (g *grower) sewnPart(i int32) run {
	whole, rest := g.runs[i], g.states[i].rest
	switch {
	case rest.crosses() == 0:
	case rest.left > whole.left:
		whole.right = rest.left
	default:
		whole.left = rest.right
	}
	return whole
}

type insertionSearch struct {
	*grower
	rest run
	best insertion
}

// An opening is a step of the tour that a trip could take the place of.
type opening struct {
	after    int32
	from, to grid.Point
	// price is that of interrupting the sewing here, less that of the step.
	price int
	// atBreak says that a thread ends here, so a trip need join only one side.
	atBreak bool
}

// tryBeside tries the steps of another run that are near its ends or near ours.
func (s *insertionSearch) tryBeside(other int32) {
	sewn := s.sewnPart(other)
	if sewn.crosses() == 0 || !s.prices.canJoin(sewn, s.rest) {
		return
	}
	left, right, tried := int(sewn.left), int(sewn.right)-1, -1
	for _, column := range [...]int{left, int(s.rest.left) - 1, int(s.rest.left), int(s.rest.right) - 1, int(s.rest.right), right} {
		column = min(max(column, left), right)
		if column > tried {
			s.tryAround(nodeOf(s.runs[other], column))
			tried = column
		}
	}
}

// tryAround tries the steps before and after both legs of a cross.
func (s *insertionSearch) tryAround(bottom int32) {
	top := bottom + 1
	s.tryAfter(top)
	s.tryAfter(s.tour.nodes[bottom].prev)
	s.tryAfter(bottom)
	if before := s.tour.nodes[top].prev; before != bottom {
		s.tryAfter(before)
	}
}

func (s *insertionSearch) tryAfter(n int32) {
	waiting := int(s.tour.nodes[n].waiting)
	if waiting > s.prices.mostWaiting || s.keepsStart && n == s.tour.anchor {
		return
	}
	o := opening{after: n}
	o.from, o.to = s.tour.holesAfter(n)
	step := s.prices.between(o.from, o.to)
	o.atBreak = step == threadPrice
	o.price = waiting*s.prices.waiting + s.tour.instructionsAdded(n)*s.prices.instruction - step
	if n != s.tour.last() {
		o.price += s.prices.outOfTurn
	}
	leastIn, leastOut := s.leastPriceTo(o.from), s.leastPriceTo(o.to)
	if o.price+leastIn+leastOut >= s.best.price {
		return
	}
	s.tryRun(&o, s.rest, false)
	if s.rest.crosses() == 1 {
		return // the other way would give the same trips
	}
	s.tryRun(&o, s.rest, true)
	line := int16(o.from.X)
	if leastOut < leastIn {
		line = int16(o.to.X)
	}
	if s.rest.left < line && line < s.rest.right {
		o.price += splitPrice + s.prices.instruction
		s.tryRun(&o, run{row: s.rest.row, left: line, right: s.rest.right}, false)
		s.tryRun(&o, run{row: s.rest.row, left: s.rest.left, right: line}, true)
	}
}

// leastPriceTo is a lower bound on the price of a step between a hole and the run.
func (s *insertionSearch) leastPriceTo(hole grid.Point) int {
	nearest := grid.Point{
		X: min(max(hole.X, int(s.rest.left)), int(s.rest.right)),
		Y: min(max(hole.Y, int(s.rest.row)), int(s.rest.row)+1),
	}
	if nearest == hole {
		return oneCell
	}
	return s.prices.between(hole, nearest)
}

func (s *insertionSearch) tryRun(o *opening, r run, toLeft bool) {
	t := tripOver(r, toLeft, s.risingOnTop)
	in := s.prices.toEnds(o.from, t.start)
	if leastIn := min(in[0], in[1]); o.price+leastIn+oneCell >= s.best.price || leastIn == threadPrice && !o.atBreak {
		return
	}
	s.tryTrip(o, t, in, t.start.crossing())
	if t.crosses > 1 {
		t.manner = oneWay
		s.tryTrip(o, t, in, t.leg(t.legs()-1))
	}
}

// tryTrip tries a trip with its first and last legs in each direction, given the prices of the steps into it.
func (s *insertionSearch) tryTrip(o *opening, t trip, in [2]int, last Leg) {
	out := s.prices.toEnds(o.to, last.reversed())
	if o.price+min(in[0], in[1])+min(out[0], out[1]) >= s.best.price {
		return
	}
	for reversed := range oneWay {
		stepIn, stepOut := in[reversed/reverseFirst], out[reversed&reverseLast]
		t.manner = t.manner&oneWay | reversed
		excess := s.prices.excess(t)
		price := o.price + stepIn + stepOut + excess
		if price >= s.best.price {
			continue
		}
		joinsBoth, joinsOne := max(stepIn, stepOut) < threadPrice, min(stepIn, stepOut) < threadPrice
		// A trip with more excess has a step that is not allowed, or is not worth it.
		if (joinsBoth || joinsOne && o.atBreak) && excess < threadPrice-oneCell {
			s.best = insertion{after: o.after, trip: t, price: price}
		}
	}
}
