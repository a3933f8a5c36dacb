package planner

// A trip sews neighbouring crosses of a row, and leaves them all complete.
type trip struct {
	// start is the bottom leg of the first cross, in the direction of travel.
	start   Leg
	crosses int
	// oneWay completes each cross in turn. Otherwise the bottom legs are sewn on
	// the way out and the top legs on the way back.
	oneWay bool
	// The first and the last leg may be reversed, to suit the holes before and after.
	reverseFirst, reverseLast bool
}

// tripOver returns the trip out and back over all of r.
func tripOver(r run, toLeft, risingOnTop bool) trip {
	if toLeft {
		return trip{start: bottomLeg(int(r.right)-1, int(r.row), risingOnTop).reversed(), crosses: r.crosses()}
	}
	return trip{start: bottomLeg(int(r.left), int(r.row), risingOnTop), crosses: r.crosses()}
}

func (t trip) legs() int { return 2 * t.crosses }

// leg returns the i-th leg to be sewn.
func (t trip) leg(i int) Leg {
	way := 1 - 2*int(t.start&leftward)
	var leg Leg
	switch {
	case t.oneWay && i%2 == 0:
		leg = t.start.along(way * (i / 2))
	case t.oneWay:
		leg = t.start.along(way * (i / 2)).crossing()
	case i < t.crosses:
		leg = t.start.along(way * i)
	default:
		leg = t.start.along(way * (t.legs() - 1 - i)).crossing()
	}
	if i == 0 && t.reverseFirst || i == t.legs()-1 && t.reverseLast {
		return leg.reversed()
	}
	return leg
}

func (t trip) appendTo(order []Leg) []Leg {
	for i := range t.legs() {
		order = append(order, t.leg(i))
	}
	return order
}

// excess returns what the steps inside the trip cost beyond a cell each, which
// is the least that a step can cost.
func (t trip) excess(p *prices) int {
	at := func(i int) int { return p.step(t.leg(i), t.leg(i+1)) - oneCell }
	if t.crosses == 1 {
		return at(0)
	}
	sum := at(0) + at(t.legs()-2)
	if t.oneWay {
		sum += (t.crosses - 1) * at(1)
	}
	return sum
}
