// Package chartview shows a chart from the front and the back while a needle sews
// it in its own colours, and guides a stitcher through the plan.
package chartview

import (
	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// View is the chart's scene.View.
type View struct{}

const anyColour = 0xffff

var eraser = scene.Tool{Label: puzzle.Msg("Erase"), Icon: scene.EraserIcon, Mask: anyColour}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("It reads OXS files and pictures, and plans every stitch. Rows and columns number the holes."),
	Tools: []scene.Tool{
		{Label: puzzle.Msg("Cross"), Icon: "M6 6l12 12M18 6L6 18"},
		eraser,
		{Label: puzzle.Msg("Backstitch"), Icon: "M4 19l3-3M10 13V9M12.5 6H16M19 5l1.5-1.5", DrawsLines: true},
	},
	Eraser:    eraser,
	Panes:     []scene.Pane{{Title: puzzle.Msg("Front")}, {Title: puzzle.Msg("Back, seen through the cloth")}},
	Examples:  examples,
	NewSize:   grid.Point{X: 24, Y: 24},
	Blank:     func(size grid.Point) *grid.Grid { return newChart(grid.New(size.X, size.Y), basicPalette).Grid() },
	Axes:      [2]puzzle.Message{puzzle.Msg("row"), puzzle.Msg("column")},
	RowFirst:  true,
	Describe:  describe,
	AtCorners: true,
	Abilities: scene.Abilities{
		SolveShare: solveShare,
		Merge:      merge,
		Settings:   settings,
		Adjust:     adjust,
		Palette:    palette,
		Charting:   charting,
		Resize:     resize,
		Move:       move,
		Clear:      emptied,
		Lines:      &scene.Lines{Draw: drawLines, Erase: eraseLines},
		Guide:      &scene.Guide{Checklist: newChecklist, Plan: planPart, Steps: openSteps, ReadCounts: readCounts},
		Format:     &scene.Format{Ending: ".oxs", Write: writeOXS, Size: func(g *grid.Grid) int { return chartOf(g).OXSSize() }},
	},
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return chart.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

// A parsed is what a board's parameters hold. Every frame needs that, so the last one is kept.
type parsed struct {
	params string
	chart  chart.Chart // without its cells
	units  []chart.Unit
	// places has the index of each unit, by its key.
	places map[chart.Key]int32
}

var lastParsed *parsed

// parse gives a board with damaged parameters no palette. Solving reports the damage.
func parse(g *grid.Grid) *parsed {
	if lastParsed != nil && lastParsed.params == g.Params() {
		return lastParsed
	}
	c, err := chart.FromGrid(g)
	if err != nil || c.ValidateStitches() != nil {
		c = newChart(nil, nil)
	}
	c.Cells = nil
	p := &parsed{params: g.Params(), chart: c, units: c.Units()}
	p.places = make(map[chart.Key]int32, len(p.units))
	for i, u := range p.units {
		p.places[u.Key] = int32(i)
	}
	lastParsed = p
	return p
}

func chartOf(g *grid.Grid) chart.Chart {
	c := parse(g).chart
	c.Cells = g
	return c
}

func writeOXS(g *grid.Grid, title string, done []uint64) []byte {
	c := chartOf(g)
	c.Marked = done
	return c.OXS(title)
}

func swatchOf(c chart.Chart, colour int) scene.Swatch {
	return scene.Swatch{Color: paint.RGB(c.Floss(colour).Shade()), Symbol: chart.Symbol(colour)}
}

func labelOf(c chart.Chart, colour int) puzzle.Message {
	return puzzle.Message{Text: c.Floss(colour).Label()}
}

func palette(g *grid.Grid) []scene.Tool {
	c := chartOf(g)
	tools := make([]scene.Tool, len(c.Palette))
	for i := range tools {
		colour := i + 1
		tools[i] = scene.Tool{Label: labelOf(c, colour), Swatch: swatchOf(c, colour), Mask: anyColour, Value: uint16(colour)}
	}
	return tools
}

func describe(g *grid.Grid, cell grid.Point, _ int) puzzle.Message {
	if int(g.Value(cell)) == 0 {
		return puzzle.Msg("no stitch")
	}
	return labelOf(chartOf(g), int(g.Value(cell)))
}
