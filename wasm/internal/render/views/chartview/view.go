// Package chartview shows a chart from the front and the back while a needle sews
// it in its own colours, and guides a stitcher through the plan.
package chartview

import (
	"context"
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// View is the chart's scene.View.
type View struct{}

const anyColour = 0xffff

var eraser = scene.Tool{Label: puzzle.Msg("Erase"), Icon: scene.EraserIcon, Mask: anyColour}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("It reads OXS files and pixel art, and plans whole crosses only. Rows and columns number the holes."),
	Tools:     []scene.Tool{{Label: puzzle.Msg("Cross"), Icon: "M6 6l12 12M18 6L6 18"}, eraser},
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
		Settings: settings,
		Adjust:   adjust,
		Palette:  palette,
		Format: &scene.Format{
			Ending: ".oxs",
			Write:  func(g *grid.Grid, title string) []byte { return chartOf(g).OXS(title) },
			Size:   func(g *grid.Grid) int { return chartOf(g).OXSSize() },
		},
	},
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return chart.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

// Every frame needs the palette, so the parameters that were read last are kept.
var lastRead struct {
	params string
	chart  chart.Chart
}

// chartOf gives a board with damaged parameters no palette. Solving reports the damage.
func chartOf(g *grid.Grid) chart.Chart {
	if lastRead.params != g.Params() || lastRead.params == "" {
		c, err := chart.FromGrid(g)
		if err != nil {
			c = newChart(nil, nil)
		}
		c.Cells = nil
		lastRead.params, lastRead.chart = g.Params(), c
	}
	c := lastRead.chart
	c.Cells = g
	return c
}

func swatchOf(c chart.Chart, colour int) scene.Swatch {
	return scene.Swatch{Color: paint.RGB(c.Floss(colour).RGB), Symbol: chart.Symbol(colour)}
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

// The sections of a solution's parcel.
const (
	legsSection = iota
	threadEndsSection
	coloursSection
	stepsSection
	turnsSection
)

// A turn is a leg's index in the plan, and whether a thread starts with it. A cell
// has two: its bottom leg's, then its top leg's.
type turn int32

func (t turn) leg() int           { return int(t >> 1) }
func (t turn) startsThread() bool { return t&1 != 0 }

// noTurn is that of a cell that was empty when the plan was made.
const noTurn turn = -1

// Solve implements scene.View.
func (View) Solve(ctx context.Context, g *grid.Grid, _ func(scene.Result)) (scene.Result, error) {
	c, err := chart.FromGrid(g)
	if err != nil {
		return scene.Result{}, err
	}
	plan, err := c.Plan(ctx, nil)
	if err != nil {
		return scene.Result{}, err
	}
	return scene.Result{
		Answer: c.FlossList(plan, nil),
		Notes:  c.Notes(),
		Solution: rpc.Parcel{
			legsSection:       rpc.Bytes(plan.Legs),
			threadEndsSection: rpc.Bytes(plan.Ends),
			coloursSection:    rpc.Bytes(slices.DeleteFunc(slices.Clone(plan.Colours), func(u chart.Usage) bool { return u.Crosses == 0 })),
			stepsSection:      rpc.Bytes(stepStarts(plan)),
			turnsSection:      rpc.Bytes(turnsOf(plan, g)),
		},
	}, nil
}

// stepStarts returns the first leg of each instruction, and then the number of legs.
func stepStarts(plan chart.Plan) []int32 {
	starts := make([]int32, 1, plan.Total().Instructions+1)
	for i := range plan.Len() {
		for _, instruction := range plan.Instructions(i, nil) {
			starts = append(starts, starts[len(starts)-1]+int32(instruction.Len()))
		}
	}
	return starts
}

func turnsOf(plan chart.Plan, g *grid.Grid) []turn {
	turns, cols := slices.Repeat([]turn{noTurn}, 2*len(g.Cells())), g.Bounds().Dx()
	for thread := range plan.Len() {
		for i, leg := range plan.Thread(thread) {
			slot, t := 2*(leg.Cell().Y*cols+leg.Cell().X), turn(plan.Start(thread)+i)<<1
			if leg.Top() {
				slot++
			}
			if i == 0 {
				t |= 1
			}
			turns[slot] = t
		}
	}
	return turns
}
