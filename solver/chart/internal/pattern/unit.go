package pattern

import (
	"iter"
	"math"
)

// Unit is what the needle makes in one go, other than a leg of a cross: a stitch,
// or the piece of a backstitch line between two holes. It holds no pointers.
type Unit struct {
	Key      Key
	From, To Spot
	// Stitch is the index of its stitch in the pattern.
	Stitch int32
	Colour uint16
	Shape  Shape
	// Reversed says that a plan sews it from its end.
	Reversed bool
}

// Part returns the part that u is sewn in.
func (u Unit) Part() Part { return Part{u.Shape.Stage(), int(u.Colour)} }

// Up returns where the needle first comes up.
func (u Unit) Up() Spot {
	if u.Reversed {
		return u.end()
	}
	return u.From
}

// Down returns where the needle last goes down.
func (u Unit) Down() Spot {
	if u.Reversed {
		return u.From
	}
	return u.end()
}

// end is not To for the shapes whose second leg is the other diagonal.
func (u Unit) end() Spot {
	if u.Shape == ThreeQuarter || u.Shape == SmallCross {
		return Spot{u.From.X, u.To.Y}
	}
	return u.To
}

// Floss returns how many cells of floss u takes, between Up and Down.
func (u Unit) Floss() float64 {
	const knotCells = 3
	length := u.From.Distance(u.To)
	switch u.Shape {
	case ThreeQuarter, Daisy, Curve:
		return 2 * length
	case SmallCross:
		return (2 + 1/math.Sqrt2) * length
	case Knot, Special, Bead:
		return knotCells
	}
	return length
}

// Units returns all that is sewn besides whole crosses. What a chart repeats in
// one colour is sewn once.
func (p Pattern) Units() []Unit {
	units := make([]Unit, 0, len(p.Stitches))
	for u, repeated := range p.everyUnit() {
		if !repeated {
			units = append(units, u)
		}
	}
	return units
}

// everyUnit yields the units of each stitch, and whether each has been yielded before.
func (p Pattern) everyUnit() iter.Seq2[Unit, bool] {
	return func(yield func(u Unit, repeated bool) bool) {
		colours := make(map[Key]uint16, len(p.Stitches))
		for i, s := range p.Stitches {
			for from, to := range s.pieces() {
				u := Unit{From: from, To: to, Stitch: int32(i), Colour: uint16(s.Colour), Shape: s.Shape}
				// Each further colour in the same place takes the next key.
				for u.Key = p.Orientation.unitKey(u); colours[u.Key] != 0 && colours[u.Key] != u.Colour; {
					u.Key = nextKey(u.Key)
				}
				repeated := colours[u.Key] != 0
				colours[u.Key] = u.Colour
				if !yield(u, repeated) {
					return
				}
			}
		}
	}
}

// MarkedStitches says of each of p.Stitches whether all of it is done.
func (p Pattern) MarkedStitches() []bool {
	marked := make([]bool, len(p.Stitches))
	if len(p.Marked) == 0 {
		return marked
	}
	before := int32(-1)
	for u := range p.everyUnit() {
		marked[u.Stitch] = (u.Stitch != before || marked[u.Stitch]) && p.Marked.Has(u.Key)
		before = u.Stitch
	}
	return marked
}

// KeysOfStitches returns the keys of those of p.Stitches whose indexes are wanted.
func (p Pattern) KeysOfStitches(wanted func(stitch int) bool) (keys []Key) {
	for u := range p.everyUnit() {
		if wanted(int(u.Stitch)) {
			keys = append(keys, u.Key)
		}
	}
	return keys
}
