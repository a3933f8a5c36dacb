package planner

import (
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Instruction is a stretch of a thread that one sentence can tell.
type Instruction interface {
	// Len counts its legs or units.
	Len() int
	// Sentence says what to sew, as in "7 half crosses to the right (/)".
	Sentence() puzzle.Message
	// Place says where that lies, and Holes where the needle first comes up and last goes
	// down, unless Place has said it.
	Place() puzzle.Message
	Holes() puzzle.Message
}

func between(from, to pattern.Spot) puzzle.Message {
	return puzzle.Msg("Between rows {0} and {1}, and columns {2} and {3}.",
		cellsText(min(from.Y, to.Y)), cellsText(max(from.Y, to.Y)), cellsText(min(from.X, to.X)), cellsText(max(from.X, to.X)))
}

func upAndDown(up, down pattern.Spot) puzzle.Message {
	return puzzle.Msg("Come up at row {0}, column {1}. End at row {2}, column {3}.", cellsText(up.Y), cellsText(up.X), cellsText(down.Y), cellsText(down.X))
}

// cellsText gives a coordinate as closely as a needle can be placed.
func cellsText(coordinate int32) string {
	const step = pattern.SpotsPerCell / 100
	return string(pattern.AppendCells(nil, (coordinate+step/2)/step*step))
}

// A legInstruction is a straight stretch of crosses: so many halves, so many whole
// ones, or a row out and back.
type legInstruction struct {
	legs  []Leg
	shape shape
	way   grid.Point // from one cell to the next; zero if there is only one
}

type shape int

const (
	halves shape = iota
	wholeCrosses
	outAndBack
)

// firstOfLegs returns the instruction with which some legs of a thread begin.
func firstOfLegs(legs []Leg) legInstruction {
	if isWholeCross(legs) {
		count, way := straight(legs, 2, isWholeCross)
		return legInstruction{legs[:2*count], wholeCrosses, way}
	}
	count, way := straight(legs, 1, func(rest []Leg) bool { return rest[0].Top() == legs[0].Top() })
	if comesBack(legs, count) {
		return legInstruction{legs[:2*count], outAndBack, way}
	}
	return legInstruction{legs[:count], halves, way}
}

func isWholeCross(legs []Leg) bool { return len(legs) > 1 && legs[0].sameCell(legs[1]) }

// straight counts the cells that follow each other along a row or a column, with
// stride legs in each, for as long as alike accepts the legs from there on.
func straight(legs []Leg, stride int, alike func(rest []Leg) bool) (count int, way grid.Point) {
	for count = 1; count*stride < len(legs); count++ {
		rest := legs[count*stride:]
		step := rest[0].Cell().Sub(legs[(count-1)*stride].Cell())
		if abs(step.X)+abs(step.Y) != 1 || count > 1 && step != way || !alike(rest) {
			break
		}
		way = step
	}
	return count, way
}

// comesBack reports whether the first count legs are next crossed in reverse order.
func comesBack(legs []Leg, count int) bool {
	if len(legs) < 2*count {
		return false
	}
	for i := range count {
		if !legs[count+i].sameCell(legs[count-1-i]) {
			return false
		}
	}
	return true
}

func (in legInstruction) Sentence() puzzle.Message {
	count, first := len(in.legs), in.legs[0]
	switch {
	case in.shape == outAndBack:
		return puzzle.Msg("{0} half crosses {1} ({2}), then cross them coming back", count/2, in.direction(), slash(first.Rising()))
	case in.shape == wholeCrosses && count == 2:
		return puzzle.Msg("1 whole cross")
	case in.shape == wholeCrosses:
		return puzzle.Msg("{0} whole crosses {1}", count/2, in.direction())
	case first.Top() && count == 1:
		return puzzle.Msg("Finish 1 cross ({0})", slash(first.Rising()))
	case first.Top():
		return puzzle.Msg("Finish {0} crosses {1} ({2})", count, in.direction(), slash(first.Rising()))
	case count == 1:
		return puzzle.Msg("1 half cross ({0})", slash(first.Rising()))
	}
	return puzzle.Msg("{0} half crosses {1} ({2})", count, in.direction(), slash(first.Rising()))
}

func (in legInstruction) Len() int { return len(in.legs) }

func (in legInstruction) Place() puzzle.Message {
	var cells grid.Rect
	for _, leg := range in.legs {
		cells = cells.Union(grid.Rect{Min: leg.Cell(), Max: leg.Cell().Add(grid.Point{X: 1, Y: 1})})
	}
	return between(pattern.Hole(cells.Min), pattern.Hole(cells.Max))
}

func (in legInstruction) Holes() puzzle.Message {
	return upAndDown(pattern.Hole(in.legs[0].Up()), pattern.Hole(in.legs[len(in.legs)-1].Down()))
}

func slash(rising bool) string {
	if rising {
		return "/"
	}
	return `\`
}

func (in legInstruction) direction() puzzle.Message {
	switch {
	case in.way.X > 0:
		return puzzle.Msg("to the right")
	case in.way.X < 0:
		return puzzle.Msg("to the left")
	case in.way.Y > 0:
		return puzzle.Msg("downwards")
	}
	return puzzle.Msg("upwards")
}

func countInstructions(legs []Leg) (count int) {
	for ; len(legs) > 0; count++ {
		legs = legs[len(firstOfLegs(legs).legs):]
	}
	return count
}
