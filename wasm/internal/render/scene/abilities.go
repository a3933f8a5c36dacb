package scene

import (
	"context"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

// Abilities is what only some puzzles can do. A puzzle leaves out what it cannot.
type Abilities struct {
	// Trace works out, in a worker, what Solution.Needs asked for.
	Trace func(g *grid.Grid, query []int) rpc.Parcel
	// SolveShare lets another worker help a slow Solve, whose work is a list of
	// Result.Total items that it does from the front. It does one of so many shares
	// from the back: in each result, the last too, its part of the last Done items.
	SolveShare func(ctx context.Context, g *grid.Grid, share, shares int, report func(Result)) (Result, error)
	// Merge makes the final result from partial ones that together cover that list.
	Merge func(g *grid.Grid, parts []Result) Result

	// Settings gives a board's own settings. Adjust changes one, or says why it cannot.
	Settings func(g *grid.Grid) []Setting
	Adjust   func(g *grid.Grid, name string, value float64) (*grid.Grid, puzzle.Message)
	// Palette gives a board's own colours. The first tool draws with the chosen one.
	Palette func(g *grid.Grid) []Tool
	// Charting is for a palette of floss.
	Charting *Charting
	Actions  []Action
	// Resize takes the place of cropping and extending with empty cells, unless it gives nil.
	Resize func(g *grid.Grid, size grid.Point) *grid.Grid
	// Move and Clear take the place of doing so to the cells alone.
	Move  func(g *grid.Grid, motion edit.Motion) *grid.Grid
	Clear func(g *grid.Grid) *grid.Grid
	// Lines is for a board that has more on it than its cells.
	Lines *Lines
	// Guide is for a board that is someone's pattern, to be carried out by hand. Such a
	// board opens whole and still, and no press changes it until Edit.
	Guide *Guide
	// Input is for a board that stands for a text whose layout is someone else's. Such a
	// board is never turned or flipped, and there is no blank one.
	Input *Input
	// Mirror returns what a cell holds after a flip or a quarter turn.
	Mirror func(cell byte) byte

	// Notation gives a board's own labels for its columns and rows, or nil.
	Notation func(g *grid.Grid) *Notation
	// BoardOf returns the grid of a reading with what else the app keeps of it.
	BoardOf func(reading puzzle.Reading) *grid.Grid
	// Names are words that a typed answer or pick may hold, in the language of the page too.
	Names []puzzle.Message
	// Reflow breaks the long lines of the judge's format for the Text tab.
	Reflow func(text []byte) []byte
	// Format is for a puzzle whose files are not a judge's input.
	Format *Format
}

// Lines edits what lies on a board between its cells' corners.
type Lines struct {
	// Draw adds lines through some corners, in the colour with that index in the palette.
	Draw func(g *grid.Grid, corners []grid.Point, colour int) *grid.Grid
	// Erase removes what a path of points on the board passes within reach of, or gives nil if that is nothing.
	Erase func(g *grid.Grid, path []paint.Vec, reach float64) *grid.Grid
}

// Input is what a board that stands for a text has.
type Input struct {
	// Size returns that of its first grid, or zero if it has none.
	Size func(g *grid.Grid) grid.Point
	// FirstNumber returns what it calls its first row and column.
	FirstNumber func(g *grid.Grid) int
	// HasPiece reports whether a cell has something that MovePiece can take to another.
	HasPiece  func(g *grid.Grid, cell grid.Point) bool
	MovePiece func(g *grid.Grid, from, to grid.Point) *grid.Grid
}

// Outputs is what a user's program has printed for a board, and what it should have.
type Outputs struct {
	Yours, Right string
	Failed       bool
}

// Extras is what only some solutions can do, in the same way.
type Extras struct {
	// Hints help with a challenge, from the least telling on. None is the whole answer.
	Hints func() []puzzle.Message
	// MarkerAt returns where a picture shows the marker, which leaves its cell.
	MarkerAt func(p *Picture) paint.Vec
	// AnswerSoFar returns what a stopped search has found, or nil if that is all.
	AnswerSoFar func() []byte
	// Abridged returns the solution for a recording from a moment on, without the
	// traces that cost far more than a small picture shows.
	Abridged func(m Moment) Solution
	// Steps returns the plan of a row, for a Guide.
	Steps func(row int) Steps
	// StandsAlone says that it is complete, whether or not the board has an answer.
	StandsAlone bool

	// ShowOutputs is for a solution that takes programs to find. It reports whether they are new to it.
	ShowOutputs func(Outputs) (changed bool)

	Mapper     Mapper
	StartMover StartMover
	Reporter   Reporter
}

// ExtrasOf returns a solution's extras. A nil solution has none.
func ExtrasOf(s Solution) Extras {
	if s == nil {
		return Extras{}
	}
	return s.Extras()
}
