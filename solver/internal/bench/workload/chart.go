package workload

import (
	"math"
	"math/rand/v2"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
)

// A ChartStyle makes charts like one sort of real pattern: bands of colour that
// follow a smooth landscape, roughened by noise.
type ChartStyle struct {
	Name    string
	Colours int
	// Bare is the share of the landscape's heights that is left as cloth.
	Bare float64
	// Feature is the width of a hill, in cells. Noise is how many bands a cell may stray.
	Feature, Noise float64
	// Outlines is the most backstitches for each cell. They follow the edges of every other band.
	Outlines float64
}

// The styles of chart.
var (
	Motif    = ChartStyle{Name: "motif", Colours: 4, Bare: 0.45, Feature: 12}
	Shaded   = ChartStyle{Name: "shaded", Colours: 18, Bare: 0.35, Feature: 22, Noise: 0.6}
	Photo    = ChartStyle{Name: "photo", Colours: 120, Feature: 60, Noise: 6}
	Solid    = ChartStyle{Name: "solid", Colours: 1, Feature: 1000}
	Speckled = ChartStyle{Name: "speckled", Colours: 3, Feature: 10, Noise: 3}
	Outlined = ChartStyle{Name: "outlined", Colours: 18, Feature: 22, Noise: 0.6, Outlines: 0.2}
)

// Chart returns a square chart, to be sewn with uncut floss.
func (s ChartStyle) Chart(side int, seed uint64) chart.Chart {
	r := rand.New(rand.NewPCG(seed, 5))
	c := chart.New(grid.New(side, side), nil)
	c.Settings.Length = 0
	for i := range s.Colours {
		c.Palette = append(c.Palette, chart.Floss{Index: i + 1, RGB: r.Uint32N(1 << 24), Strands: 2})
	}
	height := landscape(r, int(float64(side)/s.Feature)+2)
	for i := range c.Cells.Cells() {
		above := (height(float64(i%side)/s.Feature, float64(i/side)/s.Feature) - s.Bare) / (1 - s.Bare)
		if above >= 0 {
			band := above*float64(s.Colours) + s.Noise*(2*r.Float64()-1)
			c.Cells.Cells()[i] = byte(1 + min(max(int(band), 0), s.Colours-1))
		}
	}
	c.Stitches = outlines(c, int(s.Outlines*float64(side*side)))
	return c
}

// outlines returns so many backstitches in one colour, along the edges of every other band.
func outlines(c chart.Chart, most int) (lines []chart.Stitch) {
	for cell, colour := range c.Cells.All() {
		for _, way := range []grid.Point{{X: 1}, {Y: 1}} {
			if beside := cell.Sub(grid.Point{X: way.Y, Y: way.X}); len(lines) < most && c.Cells.At(beside)/2 != colour/2 {
				lines = append(lines, chart.Stitch{Colour: 1, From: chart.Hole(cell), To: chart.Hole(cell.Add(way))})
			}
		}
	}
	return lines
}

// landscape returns heights from 0 to 1 that pass smoothly through random ones at
// whole coordinates.
func landscape(r *rand.Rand, side int) func(x, y float64) float64 {
	heights := make([]float64, side*side)
	for i := range heights {
		heights[i] = r.Float64()
	}
	blend := func(from, to, at float64) float64 {
		_, t := math.Modf(at)
		return from + (to-from)*t*t*(3-2*t)
	}
	return func(x, y float64) float64 {
		i := int(y)*side + int(x)
		return blend(blend(heights[i], heights[i+1], x), blend(heights[i+side], heights[i+side+1], x), y)
	}
}
