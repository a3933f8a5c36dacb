// Package pattern is the model of a cross-stitch chart: its crosses, its other
// stitches, its floss and settings, and the bytes in which all that is stored.
package pattern

import (
	"cmp"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// The limits of a chart.
const (
	MaxSide    = 1000
	MaxColours = 1000
	// MaxUnits bounds what is sewn besides whole crosses.
	MaxUnits = 500_000
)

// White is the cloth of a chart that names none.
const White = 0xffffff

// Pattern is what to sew, and how. Copies share their slices and maps, so a change
// replaces those and never writes to them.
type Pattern struct {
	// Cells is a framed grid. A cell's Value is 0 for bare cloth, or n for a cross in Palette[n-1].
	Cells *grid.Grid
	// Stitches is all but the whole crosses.
	Stitches []Stitch
	Palette  []Floss
	// Cloth is the cloth's colour, as 0xRRGGBB.
	Cloth             uint32
	Author, Copyright string
	Settings          Settings
	// Marked is what is done.
	Marked      Keys
	Orientation Orientation
	// Kept holds what is not understood in the parts of a file, by their names, and
	// KeptOfCrosses in its crosses, by the keys of their bottom legs.
	Kept          map[string]Kept
	KeptOfCrosses map[Key]Kept
	Unplanned     Unplanned
}

// Kept is XML that is not understood, and goes back out as it came.
type Kept struct {
	// Attributes each have a space before them.
	Attributes, Content string
}

// Unplanned counts the stitches that were dropped from a chart that the first
// release read.
type Unplanned struct {
	Backstitches, PartStitches int
	Ornaments                  int // knots, beads and special stitches
}

// Size returns the columns and rows.
func (p Pattern) Size() grid.Point { return p.Cells.Bounds().Size() }

// At returns the colour of the whole cross in a cell, or 0.
func (p Pattern) At(cell grid.Point) int { return int(p.Cells.Value(cell)) }

// Floss returns the floss of a colour, or the zero Floss if it has none.
func (p Pattern) Floss(colour int) Floss {
	if colour < 1 || colour > len(p.Palette) {
		return Floss{}
	}
	return p.Palette[colour-1]
}

// Crosses counts the whole crosses of each colour, at its index. It has room for
// any value of a cell.
func (p Pattern) Crosses() []int {
	counts := make([]int, len(p.Palette)+1)
	for i := range p.Cells.Cells() {
		colour := int(p.Cells.ValueAt(i))
		if colour >= len(counts) {
			counts = slices.Concat(counts, make([]int, colour+1-len(counts)))
		}
		counts[colour]++
	}
	counts[0] = 0
	return counts
}

// Validate checks all that planning relies on. Its errors are of type *puzzle.Error.
func (p Pattern) Validate() error {
	if size := p.Size(); !p.Cells.Framed() || max(size.X, size.Y) > MaxSide {
		return Refuse(text.PastSideLimit(MaxSide))
	}
	if len(p.Palette) > MaxColours || len(p.Crosses()) > len(p.Palette)+1 {
		return Damaged()
	}
	return cmp.Or(p.ValidateStitches(), p.Settings.Validate())
}

// ValidateStitches is the part of Validate that is about Stitches, and reads no cell.
func (p Pattern) ValidateStitches() error {
	units := 0
	for _, s := range p.Stitches {
		if s.Colour < 1 || s.Colour > len(p.Palette) || !s.within(p.Size()) {
			return Damaged()
		}
		for range s.pieces() {
			units++
		}
		if units > MaxUnits {
			return Refuse(PastUnitLimit())
		}
	}
	return nil
}

// PastUnitLimit says that a chart has more than MaxUnits.
func PastUnitLimit() puzzle.Message {
	return puzzle.Msg("the chart is past the limit of {0} stitches besides its whole crosses", MaxUnits)
}

// Refuse returns a *puzzle.Error that has no place.
func Refuse(cause puzzle.Message) error { return &puzzle.Error{Cause: cause} }

// Damaged is the error for a stored chart that makes no sense.
func Damaged() error { return Refuse(puzzle.Msg("this chart's palette or settings are damaged")) }

// Notes says what the chart has lost of its original.
func (p Pattern) Notes() []puzzle.Message {
	var list puzzle.Message
	add := func(count int, item puzzle.Message) {
		switch {
		case count == 0:
		case list.IsZero():
			list = item
		default:
			list = puzzle.Msg("{0}, {1}", list, item)
		}
	}
	u := p.Unplanned
	add(u.Backstitches, puzzle.Msg("{0} {0|backstitch|backstitches}", u.Backstitches))
	add(u.PartStitches, puzzle.Msg("{0} part {0|stitch|stitches}", u.PartStitches))
	add(u.Ornaments, puzzle.Msg("{0} {0|knot, bead or special stitch|knots, beads or special stitches}", u.Ornaments))
	if list.IsZero() {
		return nil
	}
	return []puzzle.Message{puzzle.Msg("An earlier version saved this chart without these: {0}. Open the original file again to get them.", list)}
}
