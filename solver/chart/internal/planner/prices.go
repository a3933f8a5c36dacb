package planner

import (
	"math"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// Prices and lengths are whole thousandths of a cell, so that every platform
// makes the same plan.
const (
	oneCell     = 1000
	legLength   = 1415 // √2, rounded up
	threadPrice = 20 * oneCell
)

// A style says what the planner pays for, besides floss and threads.
type style struct {
	slant       int // a step on the back that is not vertical
	instruction int
	outOfTurn   int // a row that is not sewn after all those that were placed before it
	waiting     int // each half cross that is left waiting while a row is sewn
	// mostWaiting is the most half crosses that may be left so.
	mostWaiting int
}

// The prices were tuned on real charts.
var (
	rowsStyle = style{slant: 300, outOfTurn: 1200, instruction: 2 * oneCell, waiting: 150, mostWaiting: 48}
	tidyStyle = style{slant: 3 * oneCell, outOfTurn: 1200, instruction: 300, waiting: 50, mostWaiting: 48}
	// verticalStyle starts a new thread in place of every slanted step.
	verticalStyle = style{slant: threadPrice, outOfTurn: 1200, instruction: 300, waiting: 50, mostWaiting: 48}
)

// outOfReach is more rows or columns than any carry crosses.
const outOfReach = pattern.MaxCarry + 1

// prices is a style with the price of every step on the back.
type prices struct {
	style
	steps [2*outOfReach + 1][2*outOfReach + 1]int16 // by rows and columns crossed, plus outOfReach
	// excesses has that of a trip of one cross and of two, whatever its direction.
	excesses [2][manners]int
	// excessPerCross is what each further cross adds to a one-way trip.
	excessPerCross int
}

func newPrices(s style, carry int) *prices {
	p := &prices{style: s}
	for row := range p.steps {
		for column := range p.steps[row] {
			step, price := grid.Point{X: column - outOfReach, Y: row - outOfReach}, threadPrice
			if squared := step.X*step.X + step.Y*step.Y; squared > 0 && squared <= carry*carry {
				price = lengthOf(step)
			}
			if step.X != 0 {
				price += s.slant
			}
			p.steps[row][column] = int16(min(price, threadPrice))
		}
	}
	excessAt := func(t trip, step int) int { return p.step(t.leg(step), t.leg(step+1)) - oneCell }
	for i := range p.excesses {
		for m := range manners {
			t := trip{crosses: i + 1, manner: m}
			for step := range t.legs() - 1 {
				p.excesses[i][m] += excessAt(t, step)
			}
		}
	}
	p.excessPerCross = excessAt(trip{crosses: 2, manner: oneWay}, 1)
	return p
}

// excess returns what the steps inside a trip cost beyond a cell each, which
// is the least that a step can cost.
func (p *prices) excess(t trip) int {
	if t.crosses > 2 && t.manner&oneWay != 0 {
		return p.excesses[1][t.manner] + (t.crosses-2)*p.excessPerCross
	}
	return p.excesses[min(t.crosses, 2)-1][t.manner]
}

// lengthOf rounds up, so that no thread is longer than it is thought to be.
func lengthOf(step grid.Point) int {
	return int(math.Ceil(oneCell * math.Sqrt(float64(step.X*step.X+step.Y*step.Y))))
}

// between returns the price of going from one hole to another on the back. It is
// threadPrice where a new thread has to start instead.
func (p *prices) between(from, to grid.Point) int {
	// As unsigned numbers, those that are too far back are too far ahead.
	return int(p.steps[min(uint(to.Y-from.Y+outOfReach), 2*outOfReach)][min(uint(to.X-from.X+outOfReach), 2*outOfReach)])
}

func (p *prices) step(from, to Leg) int { return p.between(from.Down(), to.Up()) }

// toEnds returns the prices between a hole and where a leg comes up, and where it goes down.
func (p *prices) toEnds(hole grid.Point, leg Leg) [2]int {
	return [2]int{p.between(hole, leg.Up()), p.between(hole, leg.Down())}
}

// canJoin reports whether a step between the nearest holes of two runs is allowed.
func (p *prices) canJoin(a, b run) bool {
	dx, dy := a.gapTo(b)
	return dx == 0 || p.between(grid.Point{}, grid.Point{X: dx, Y: dy}) < threadPrice
}

func (p *prices) breaks(from, to Leg) bool { return p.step(from, to) == threadPrice }

func abs(n int) int { return max(n, -n) }

// direct gives each leg the direction that makes the whole order cheapest, and
// returns that price. It uses came, which is as long as the order, for its notes.
func (p *prices) direct(order []Leg, came []uint8) int {
	// cheapest[d] is the price so far if the latest leg has direction d, and bit d
	// of came[i] is the direction of the leg before it.
	cheapest := [2]int{threadPrice, threadPrice}
	clear(came)
	for i := 1; i < len(order); i++ {
		before := cheapest
		for d := range Leg(2) {
			leg := order[i]&^leftward | d
			cheapest[d] = before[0] + p.step(order[i-1]&^leftward, leg)
			if price := before[1] + p.step(order[i-1]|leftward, leg); price < cheapest[d] {
				cheapest[d] = price
				came[i] |= 1 << d
			}
		}
	}
	var d Leg
	if cheapest[1] < cheapest[0] {
		d = leftward
	}
	for i := len(order) - 1; i >= 0; i-- {
		order[i] = order[i]&^leftward | d
		d = Leg(came[i] >> d & 1)
	}
	return min(cheapest[0], cheapest[1])
}
