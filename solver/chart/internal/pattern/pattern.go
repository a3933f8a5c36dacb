// Package chart plans the stitching of a cross-stitch chart: an order for the
// legs of its crosses that takes few threads and leaves a neat back.
//
// A cross is two legs, the bottom one first, each sewn in either direction.
// Between two legs the thread runs straight along the back, for more than no
// distance and at most the carry. docs/planner.md describes the method.
package chart

import (
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// The limits of a chart.
const (
	MaxSide    = 1000
	MaxColours = 255
)

// Chart is a pattern of crosses, and how it is to be sewn.
type Chart struct {
	// Cells is a framed grid. A cell holds 0 for bare cloth, or n for a cross in Palette[n-1].
	Cells   *grid.Grid
	Palette []Floss
	// Cloth is the cloth's colour, as 0xRRGGBB.
	Cloth             uint32
	Author, Copyright string
	Unplanned         Unplanned
	Settings          Settings
}

// Floss is one colour of a chart.
type Floss struct {
	Index        int    // in the palette of the OXS file, from 1
	Number, Name string // such as "DMC 310" and "Black"; either may be empty
	RGB          uint32 // as 0xRRGGBB
	Strands      int
}

// Unplanned counts the stitches of the original pattern that are not whole crosses.
type Unplanned struct {
	Backstitches, PartStitches int
	Ornaments                  int // knots, beads and special stitches
}

const (
	white          = 0xffffff
	defaultStrands = 2
	skeinStrands   = 6
)

// Label names the floss by its number and name, or else by its colour.
func (f Floss) Label() string {
	switch {
	case f.Number == "" && f.Name == "":
		return "#" + hex(f.RGB)
	case strings.Contains(f.Name, f.Number):
		return f.Name
	}
	return strings.TrimSpace(f.Number + " " + f.Name)
}

func hex(rgb uint32) string {
	return strings.ToUpper(strconv.FormatUint(uint64(rgb|1<<24), 16)[1:])
}

// symbols leaves out marks that look like each other, or like a stitch or a hole.
var symbols = []rune("▲■◆★○△□◇+=#%ABCDEFGHJKLMNPRSTUVWYZ23456789")

// Symbol returns the mark that stands for a cell's colour, other than 0.
func Symbol(colour byte) string {
	i := int(colour) - 1
	if i < len(symbols) {
		return string(symbols[i])
	}
	i -= len(symbols)
	return string([]byte{'a' + byte(i/9), '1' + byte(i%9)})
}

// Notes says what the pattern has that no plan covers.
func (c Chart) Notes() []puzzle.Message {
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
	u := c.Unplanned
	add(u.Backstitches, puzzle.Msg("{0} {0|backstitch|backstitches}", u.Backstitches))
	add(u.PartStitches, puzzle.Msg("{0} part {0|stitch|stitches}", u.PartStitches))
	add(u.Ornaments, puzzle.Msg("{0} {0|knot, bead or special stitch|knots, beads or special stitches}", u.Ornaments))
	if list.IsZero() {
		return nil
	}
	return []puzzle.Message{puzzle.Msg("Not planned, shown or exported: {0}. Sew them from the original pattern.", list)}
}

// Floss returns the floss of a cell's value, or the zero Floss if it has none.
func (c Chart) Floss(colour byte) Floss {
	if colour == 0 || int(colour) > len(c.Palette) {
		return Floss{}
	}
	return c.Palette[colour-1]
}
