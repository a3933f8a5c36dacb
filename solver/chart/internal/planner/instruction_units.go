package planner

import (
	"strings"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// A lineInstruction is backstitches that follow each other along a line.
type lineInstruction struct {
	units []pattern.Unit
	// corners are the line's ends, and where it bends.
	corners []pattern.Spot
}

// So much of a line can be taken in at a glance.
const (
	mostCorners      = 5
	mostLineStitches = 12
)

func firstOfUnits(units []pattern.Unit, stitches []pattern.Stitch) Instruction {
	first := units[0]
	if first.Shape.Stage() != pattern.Backstitches {
		return singleInstruction{first, stitches[first.Stitch].Type}
	}
	corners := []pattern.Spot{first.Up(), first.Down()}
	if len(units) > 1 && hasEnd(units[1], corners[0]) {
		corners[0], corners[1] = corners[1], corners[0]
	}
	count := 1
	for ; count < min(len(units), mostLineStitches); count++ {
		last := len(corners) - 1
		if !hasEnd(units[count], corners[last]) {
			break
		}
		next := otherEnd(units[count], corners[last])
		if sameWay(corners[last-1].To(corners[last]), corners[last].To(next)) {
			corners[last] = next
		} else if len(corners) < mostCorners {
			corners = append(corners, next)
		} else {
			break
		}
	}
	return lineInstruction{units[:count], corners}
}

func hasEnd(u pattern.Unit, at pattern.Spot) bool { return u.From == at || u.To == at }

func otherEnd(u pattern.Unit, at pattern.Spot) pattern.Spot {
	if u.From == at {
		return u.To
	}
	return u.From
}

func sameWay(a, b grid.Point) bool { return a.X*b.Y == a.Y*b.X && a.X*b.X+a.Y*b.Y > 0 }

func (in lineInstruction) Len() int { return len(in.units) }

func (in lineInstruction) Sentence() puzzle.Message {
	if len(in.units) == 1 {
		return puzzle.Msg("1 backstitch")
	}
	return puzzle.Msg("{0} backstitches along the line", len(in.units))
}

func (in lineInstruction) Place() puzzle.Message {
	if len(in.units) == 1 {
		return puzzle.Message{}
	}
	var corners []string
	for _, at := range in.corners {
		corners = append(corners, "("+cellsText(at.Y)+", "+cellsText(at.X)+")")
	}
	return puzzle.Msg("By row and column: {0}.", strings.Join(corners, " → "))
}

func (in lineInstruction) Holes() puzzle.Message {
	return upAndDown(in.units[0].Up(), in.units[len(in.units)-1].Down())
}

// A singleInstruction is one part stitch, knot, bead or the like.
type singleInstruction struct {
	pattern.Unit
	oxsType string
}

func (singleInstruction) Len() int { return 1 }

func (in singleInstruction) Sentence() puzzle.Message {
	way := in.From.To(in.To)
	switch in.Shape {
	case pattern.Half:
		return puzzle.Msg("1 half stitch ({0})", slash(way.X < 0 != (way.Y < 0)))
	case pattern.ThreeQuarter:
		return puzzle.Msg("1 three-quarter stitch, {0}", cornerFacing(way))
	case pattern.Quarter:
		return puzzle.Msg("1 quarter stitch, {0}", cornerFacing(way))
	case pattern.SmallCross:
		return puzzle.Msg("1 cross between the holes")
	case pattern.Knot:
		return puzzle.Msg("1 French knot")
	case pattern.Daisy:
		return puzzle.Msg("1 lazy daisy")
	case pattern.Curve:
		return puzzle.Msg("1 curved stitch")
	case pattern.Bead, pattern.Bugle:
		return puzzle.Msg("1 {0}", BeadName(in.oxsType, 1))
	}
	return puzzle.Msg("1 special stitch ({0})", in.oxsType)
}

// BeadName names so many beads of an OXS type, such as "bead3mm".
func BeadName(oxsType string, count int) puzzle.Message {
	if strings.EqualFold(oxsType, "bugle") {
		return puzzle.Msg("bugle {0|bead|beads}", count)
	}
	if mm, given := pattern.BeadMM(oxsType); given {
		return puzzle.Msg("{0|bead|beads} of {1} mm", count, pattern.Decimal(mm))
	}
	return puzzle.Msg("{0|bead|beads}", count)
}

// cornerFacing names the corner of a cell from which the way leads inwards.
func cornerFacing(way grid.Point) puzzle.Message {
	switch {
	case way.Y > 0 && way.X > 0:
		return puzzle.Msg("top left")
	case way.Y > 0:
		return puzzle.Msg("top right")
	case way.X > 0:
		return puzzle.Msg("bottom left")
	}
	return puzzle.Msg("bottom right")
}

func (in singleInstruction) Place() puzzle.Message {
	switch {
	case in.From == in.To:
		return puzzle.Msg("At row {0}, column {1}.", cellsText(in.From.Y), cellsText(in.From.X))
	case in.Shape.Stage() == pattern.PartStitches:
		return between(in.From, in.To)
	}
	return puzzle.Msg("From row {0}, column {1} to row {2}, column {3}.", cellsText(in.From.Y), cellsText(in.From.X), cellsText(in.To.Y), cellsText(in.To.X))
}

func (in singleInstruction) Holes() puzzle.Message {
	if in.Shape.Stage() != pattern.PartStitches {
		return puzzle.Message{}
	}
	return upAndDown(in.Up(), in.Down())
}
