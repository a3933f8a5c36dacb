package planner

// A trip sews neighbouring crosses of a row, and leaves them all complete.
type trip struct {
	// start is the bottom leg of the first cross, in the direction of travel.
	start   Leg
	crosses int
	manner  manner
}

// A manner is how a trip is sewn. Without any, the bottom legs are sewn on the way out and the
// top legs on the way back.
type manner uint8

const (
	// The first and the last leg may be reversed, to suit the holes before and after.
	reverseLast manner = 1 << iota
	reverseFirst
	// oneWay completes each cross in turn.
	oneWay
	manners
)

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
	case t.manner&oneWay != 0 && i%2 == 0:
		leg = t.start.along(way * (i / 2))
	case t.manner&oneWay != 0:
		leg = t.start.along(way * (i / 2)).crossing()
	case i < t.crosses:
		leg = t.start.along(way * i)
	default:
		leg = t.start.along(way * (t.legs() - 1 - i)).crossing()
	}
	if i == 0 && t.manner&reverseFirst != 0 || i == t.legs()-1 && t.manner&reverseLast != 0 {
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
