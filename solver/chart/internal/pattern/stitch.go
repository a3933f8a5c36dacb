package pattern

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
)

// Stitch is anything in a chart but a whole cross.
type Stitch struct {
	Shape    Shape
	Colour   int
	From, To Spot
	// Via is the points of a Curve between its ends.
	Via []Spot
	// Type is what OXS calls it, such as "bead3mm". It may be empty for a Backstitch,
	// a Half, a ThreeQuarter or a Knot.
	Type string
	Kept Kept
}

// Shape says what a stitch looks like, and what its From and To mean. The numbers are stored.
type Shape uint8

// The shapes.
const (
	Backstitch   Shape = iota // a line, sewn from hole to hole
	LongStitch                // a line, sewn as one stitch
	Half                      // a cell's diagonal
	ThreeQuarter              // From is the corner that it fills, and To the opposite one
	Quarter                   // from a cell's corner to its centre
	SmallCross                // a cross in the box that has these corners
	Knot                      // From and To are the same
	Special                   // likewise; only its place is understood
	Daisy                     // a loop from From, tied down at To
	Curve
	Bead  // From and To are the same
	Bugle // a long bead
	shapes
)

// Stage is a sort of stitch that is sewn in one go.
type Stage int

// The stages.
const (
	Crosses Stage = iota
	PartStitches
	Backstitches
	Knots // and special stitches
	Beads
)

// Stage returns when the shape is sewn.
func (s Shape) Stage() Stage {
	switch s {
	case Backstitch, LongStitch:
		return Backstitches
	case Half, ThreeQuarter, Quarter, SmallCross:
		return PartStitches
	case Bead, Bugle:
		return Beads
	}
	return Knots
}

// Part is the stitches of one stage and colour.
type Part struct {
	Stage  Stage
	Colour int
}

// Rank orders parts as they are sewn: each colour's crosses and then its part
// stitches, and after all those the backstitch, the knots and the beads.
func (p Part) Rank() int {
	const perLayer = 2 * (MaxColours + 1)
	if p.Stage == Crosses {
		return 2 * p.Colour
	}
	return int(p.Stage-PartStitches)*perLayer + 2*p.Colour + 1
}

// BeadMM returns the size of a bead, if its type gives one.
func BeadMM(oxsType string) (float64, bool) {
	size, _ := strings.CutPrefix(strings.ToLower(oxsType), "bead")
	size, given := strings.CutSuffix(size, "mm")
	mm, err := strconv.ParseFloat(size, 64)
	const largest = 50
	return mm, given && err == nil && mm > 0 && mm <= largest
}

// BeadCells returns how many cells wide a bead is on the chart's cloth.
func (p Pattern) BeadCells(bead Stitch) float64 {
	mm, given := BeadMM(bead.Type)
	if !given {
		mm = 2
	}
	return mm * p.Settings.Count / (10 * CMPerInch)
}

// Spots returns From, Via and To.
func (s Stitch) Spots() []Spot { return slices.Concat([]Spot{s.From}, s.Via, []Spot{s.To}) }

func (s Stitch) within(size grid.Point) bool {
	end := Hole(size)
	outside := func(at Spot) bool { return at.X < 0 || at.Y < 0 || at.X > end.X || at.Y > end.Y }
	return !outside(s.From) && !outside(s.To) && !slices.ContainsFunc(s.Via, outside)
}

// pieces yields the ends of what is sewn of s. A backstitch line is split at the holes
// that it passes, and one of no length has nothing to sew.
func (s Stitch) pieces() iter.Seq2[Spot, Spot] {
	return func(yield func(from, to Spot) bool) {
		from := s.From
		if s.Shape == Backstitch {
			for hole := range holesBetween(s.From, s.To) {
				if !yield(from, hole) {
					return
				}
				from = hole
			}
		}
		if from != s.To || s.Shape.Stage() != Backstitches {
			yield(from, s.To)
		}
	}
}

// holesBetween yields the holes on a line, in order, without its ends.
func holesBetween(from, to Spot) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		steep := from.X == to.X
		if steep {
			from, to = from.transposed(), to.transposed()
		}
		way := from.To(to)
		step, x := SpotsPerCell, (int(from.X)/SpotsPerCell+1)*SpotsPerCell
		if way.X < 0 {
			step, x = -SpotsPerCell, (int(from.X)-1)/SpotsPerCell*SpotsPerCell
		}
		for ; way.X != 0 && (int(to.X)-x)*step > 0; x += step {
			rise := (x - int(from.X)) * way.Y
			hole := Spot{int32(x), from.Y + int32(rise/way.X)}
			if rise%way.X != 0 || hole.Y%SpotsPerCell != 0 {
				continue
			}
			if steep {
				hole = hole.transposed()
			}
			if !yield(hole) {
				return
			}
		}
	}
}

func (s Spot) transposed() Spot { return Spot{s.Y, s.X} }
