// Package patterntest makes charts for tests.
package patterntest

import (
	"math/rand/v2"
	"strings"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// Blank returns an empty chart whose palette has the indexes 3, 6, 9 and so on.
func Blank(cols, rows, colours int) pattern.Pattern {
	p := pattern.Pattern{Cells: grid.New(cols, rows), Cloth: pattern.White, Settings: pattern.DefaultSettings()}
	for i := range colours {
		p.Palette = append(p.Palette, pattern.Floss{Index: 3 * (i + 1), RGB: uint32(i), Strands: 2})
	}
	return p
}

// Drawn makes a chart of rows of digits, in which a dot is bare cloth.
func Drawn(rows ...string) pattern.Pattern {
	p := Blank(len(rows[0]), len(rows), 9)
	for i, mark := range strings.Join(rows, "") {
		if mark != '.' {
			p.Cells.Cells()[i] = byte(mark - '0')
		}
	}
	return p
}

// Line returns a backstitch in the first colour.
func Line(x1, y1, x2, y2 float64) pattern.Stitch {
	return pattern.Stitch{Colour: 1, From: pattern.SpotAt(x1, y1), To: pattern.SpotAt(x2, y2)}
}

// RandomCrosses has anything from confetti to solid areas, under any settings.
func RandomCrosses(r *rand.Rand) pattern.Pattern {
	p := Blank(1+r.IntN(40), 1+r.IntN(30), 1+r.IntN(5))
	cells, cols, bare, alike := p.Cells.Cells(), p.Size().X, r.Float64(), r.Float64()
	for i := range cells {
		switch {
		case i >= cols && r.Float64() < alike:
			cells[i] = cells[i-[]int{1, cols}[r.IntN(2)]]
		case r.Float64() > bare:
			cells[i] = byte(1 + r.IntN(len(p.Palette)))
		}
	}
	p.Settings = pattern.Settings{
		Tidy: r.IntN(2) == 0, RisingOnTop: r.IntN(2) == 0,
		Carry:  []int{1, 2, 3, 4, 4, 7, pattern.MaxCarry}[r.IntN(7)],
		Count:  []float64{pattern.MinCount, 10.5, 14, 28}[r.IntN(4)],
		Length: []float64{0, 0, pattern.MinLength, 20, 45.72}[r.IntN(5)],
	}
	return p
}

// Random is RandomCrosses with every other shape of stitch too, some on top of each other.
func Random(r *rand.Rand) pattern.Pattern {
	p := RandomCrosses(r)
	for range r.IntN(60) {
		s := randomStitch(r, p.Size())
		s.Colour = 1 + r.IntN(len(p.Palette))
		p.Stitches = append(p.Stitches, s)
	}
	return p
}

func randomStitch(r *rand.Rand, size grid.Point) pattern.Stitch {
	x, y := float64(r.IntN(size.X)), float64(r.IntN(size.Y))
	near := func() pattern.Spot {
		step := []float64{1, 1, 1, 0.5, 0.1875}[r.IntN(5)]
		within := func(at float64, end int) float64 { return min(max(at+step*float64(r.IntN(9)-4), 0), float64(end)) }
		return pattern.SpotAt(within(x, size.X), within(y, size.Y))
	}
	here, left, top := near(), float64(r.IntN(2)), float64(r.IntN(2))
	corner, opposite := pattern.SpotAt(x+left, y+top), pattern.SpotAt(x+1-left, y+1-top)
	others := []pattern.Stitch{
		{Shape: pattern.LongStitch, Type: "straightstitch", From: here, To: near()},
		{Shape: pattern.Half, From: corner, To: opposite},
		{Shape: pattern.Half, Type: "tent", From: corner, To: opposite},
		{Shape: pattern.ThreeQuarter, From: corner, To: opposite},
		{Shape: pattern.Quarter, Type: "quarter", From: corner, To: corner.Halfway(opposite), Kept: pattern.Kept{Attributes: ` petit="false"`}},
		{Shape: pattern.SmallCross, Type: "quarter", From: corner, To: corner.Halfway(opposite)},
		{Shape: pattern.SmallCross, Type: "verticalhalf", From: corner, To: pattern.SpotAt(x+0.5, y+1-top)},
		{Shape: pattern.Knot, From: here, To: here},
		{Shape: pattern.Special, Type: "3x2", From: here, To: here},
		{Shape: pattern.Daisy, Type: "daisy", From: here, To: near()},
		{Shape: pattern.Curve, Type: "curvedstitch", From: here, Via: []pattern.Spot{near()}, To: near()},
		{Shape: pattern.Bead, Type: "bead3mm", From: here, To: here},
		{Shape: pattern.Bugle, Type: "bugle", From: here, To: near()},
	}
	if i := r.IntN(3 * len(others)); i < len(others) {
		return others[i]
	}
	return pattern.Stitch{From: here, To: near()}
}

// AllKeys returns the keys of everything that there is to sew.
func AllKeys(p pattern.Pattern) pattern.Keys {
	var keys []pattern.Key
	for cell := range p.Cells.Values() {
		keys = append(keys, p.Orientation.LegKey(cell, false), p.Orientation.LegKey(cell, true))
	}
	for _, u := range p.Units() {
		keys = append(keys, u.Key)
	}
	return pattern.KeysOf(keys)
}
