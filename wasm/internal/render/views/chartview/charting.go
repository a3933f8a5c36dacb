package chartview

import (
	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/scene"
)

var charting = &scene.Charting{
	IsPicture: chart.IsPicture,
	Add: func(g *grid.Grid, f scene.Floss) (*grid.Grid, int) {
		return withPalette(g, func(c *chart.Chart) int { return c.Add(flossOf(f)) })
	},
	Swap: func(g *grid.Grid, colour int, f scene.Floss) (*grid.Grid, int) {
		return withPalette(g, func(c *chart.Chart) int { return c.Swap(colour+1, flossOf(f)) })
	},
	Merge: func(g *grid.Grid, dropped, kept int) (*grid.Grid, int) {
		return withPalette(g, func(c *chart.Chart) int { return c.Merge(dropped+1, kept+1) })
	},
}

func flossOf(f scene.Floss) chart.Floss {
	return chart.Floss{Number: f.Number, Name: f.Name, RGB: f.RGB}
}

func withPalette(g *grid.Grid, change func(*chart.Chart) (colour int)) (*grid.Grid, int) {
	c := chartOf(g)
	if colour := change(&c); colour != 0 {
		return c.Grid(), colour - 1
	}
	return nil, 0
}
