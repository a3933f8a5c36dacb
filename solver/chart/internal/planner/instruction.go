package chart

import (
	"iter"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Instruction is a straight stretch of a thread that one sentence can tell: so
// many half crosses, so many whole ones, or a row out and back.
type Instruction struct {
	Legs  []Leg
	shape shape
	way   grid.Point // from one cell to the next; zero if there is only one
}

type shape int

const (
	halves shape = iota
	wholeCrosses
	outAndBack
)

// FirstInstruction returns the instruction with which some legs of a thread begin.
func FirstInstruction(legs []Leg) Instruction {
	if isWholeCross(legs) {
		count, way := straight(legs, 2, isWholeCross)
		return Instruction{legs[:2*count], wholeCrosses, way}
	}
	count, way := straight(legs, 1, func(rest []Leg) bool { return rest[0].Top() == legs[0].Top() })
	if comesBack(legs, count) {
		return Instruction{legs[:2*count], outAndBack, way}
	}
	return Instruction{legs[:count], halves, way}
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

// Sentence says what to sew, as in "7 half crosses to the right (/)".
func (in Instruction) Sentence() puzzle.Message {
	count, first := len(in.Legs), in.Legs[0]
	switch {
	case in.shape == outAndBack:
		return puzzle.Msg("{0} half crosses {1} ({2}), then cross them coming back", count/2, in.direction(), slash(first))
	case in.shape == wholeCrosses && count == 2:
		return puzzle.Msg("1 whole cross")
	case in.shape == wholeCrosses:
		return puzzle.Msg("{0} whole crosses {1}", count/2, in.direction())
	case first.Top() && count == 1:
		return puzzle.Msg("Finish 1 cross ({0})", slash(first))
	case first.Top():
		return puzzle.Msg("Finish {0} crosses {1} ({2})", count, in.direction(), slash(first))
	case count == 1:
		return puzzle.Msg("1 half cross ({0})", slash(first))
	}
	return puzzle.Msg("{0} half crosses {1} ({2})", count, in.direction(), slash(first))
}

// Holes says where the needle first comes up and last goes down.
func (in Instruction) Holes() puzzle.Message {
	up, down := in.Legs[0].Up(), in.Legs[len(in.Legs)-1].Down()
	return puzzle.Msg("Come up at row {0}, column {1}. End at row {2}, column {3}.", up.Y, up.X, down.Y, down.X)
}

func slash(leg Leg) string {
	if leg.Rising() {
		return "/"
	}
	return `\`
}

func (in Instruction) direction() puzzle.Message {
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

// Instructions divides a thread into instructions.
func Instructions(thread []Leg) iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for rest := thread; len(rest) > 0; {
			in := FirstInstruction(rest)
			if !yield(in) {
				return
			}
			rest = rest[len(in.Legs):]
		}
	}
}

func countInstructions(legs []Leg) (count int) {
	for range Instructions(legs) {
		count++
	}
	return count
}
