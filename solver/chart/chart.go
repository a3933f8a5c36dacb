// Package chart reads, plans and writes cross-stitch charts. A plan is an order for all of
// a chart's stitches that takes few threads and leaves a neat back.
//
// The model, the OXS format and the planner are the packages under internal, whose
// documentation has the details.
package chart

import (
	"gridwalk/solver/chart/internal/oxs"
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// Chart is what to sew, and how.
type Chart struct{ pattern.Pattern }

// The types that a chart is made of.
type (
	Floss       = pattern.Floss
	Settings    = pattern.Settings
	Stitch      = pattern.Stitch
	Shape       = pattern.Shape
	Spot        = pattern.Spot
	Unit        = pattern.Unit
	Stage       = pattern.Stage
	Part        = pattern.Part
	Key         = pattern.Key
	Keys        = pattern.Keys
	Orientation = pattern.Orientation
)

// The limits of a chart.
const (
	MaxSide    = pattern.MaxSide
	MaxColours = pattern.MaxColours
)

// The shapes of a Stitch.
const (
	Backstitch   = pattern.Backstitch
	LongStitch   = pattern.LongStitch
	Half         = pattern.Half
	ThreeQuarter = pattern.ThreeQuarter
	Quarter      = pattern.Quarter
	SmallCross   = pattern.SmallCross
	Knot         = pattern.Knot
	Special      = pattern.Special
	Daisy        = pattern.Daisy
	Curve        = pattern.Curve
	Bead         = pattern.Bead
	Bugle        = pattern.Bugle
)

// The stages of a Part.
const (
	Crosses      = pattern.Crosses
	PartStitches = pattern.PartStitches
	Backstitches = pattern.Backstitches
	Knots        = pattern.Knots
	Beads        = pattern.Beads
)

// New returns a chart of whole crosses on white cloth, with the default settings. It
// numbers the palette, and gives a floss that has no strands the usual two.
func New(cells *grid.Grid, palette []Floss) Chart {
	c := Chart{pattern.Pattern{Cells: cells, Cloth: pattern.White, Settings: DefaultSettings()}}
	for i, floss := range palette {
		floss.Index = i + 1
		if floss.Strands == 0 {
			floss.Strands = pattern.DefaultStrands
		}
		c.Palette = append(c.Palette, floss)
	}
	return c
}

// FromGrid is the inverse of Chart.Grid. Its errors are of type *puzzle.Error.
func FromGrid(g *grid.Grid) (Chart, error) {
	p, err := pattern.FromGrid(g)
	return Chart{p}, err
}

// OXS returns the chart as an OXS file with the given title.
func (c Chart) OXS(title string) []byte { return oxs.Write(c.Pattern, title) }

// OXSSize estimates the bytes that OXS would give.
func (c Chart) OXSSize() int { return oxs.EstimateSize(c.Pattern) }

// DefaultSettings returns the settings of a chart that names none.
func DefaultSettings() Settings { return pattern.DefaultSettings() }

// Symbol returns the mark that stands for a colour, from 1.
func Symbol(colour int) string { return pattern.Symbol(colour) }

// Hole returns the spot of a cell's top left corner.
func Hole(corner grid.Point) Spot { return pattern.Hole(corner) }

// SpotAt returns the spot that is so many cells right and down.
func SpotAt(x, y float64) Spot { return pattern.SpotAt(x, y) }

// KeysOf makes a set of a list, which it reorders.
func KeysOf(list []Key) Keys { return pattern.KeysOf(list) }
