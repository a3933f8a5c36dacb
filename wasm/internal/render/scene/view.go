// Package scene is how a puzzle looks and what can be done to it. Each puzzle
// has a View in a package below views; everything here serves them all.
//
// A frame is a pure function of grid, solution, moment and camera. Solutions and
// traces record when each thing appears, never events to replay, so seeking
// costs nothing and draws exactly what playing does.
package scene

import (
	"context"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc"
)

// View is one puzzle as the app knows it. Solve runs in a worker, the
// rest in the page.
type View interface {
	Kind() puzzle.Kind
	Spec() *Spec
	// Solve may report partial results on the way.
	Solve(ctx context.Context, g *grid.Grid, report func(Result)) (Result, error)
	// Open turns a result into a solution. It must not keep g, which may be edited.
	Open(g *grid.Grid, result Result) Solution
	// Draw paints one pane of a board that has no solution to show.
	Draw(f *Frame)
}

// Result is what solving sends to the page.
type Result struct {
	Notes       []puzzle.Message
	Done, Total int        // progress, in a partial result
	Answer      []byte     `json:"-"`
	Solution    rpc.Parcel `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (r *Result) Arrays() rpc.Arrays {
	return rpc.Arrays{Fields: []*[]byte{&r.Answer}, Rest: &r.Solution}
}

// Spec describes a puzzle's editor as data: its tools, panes and examples.
type Spec struct {
	// FinePrint gives the details of the rules, in the help.
	FinePrint puzzle.Message
	// DrawingTip says what a new user would not guess of the tools, if anything.
	DrawingTip Tip
	Tools      []Tool // the first one adds what the puzzle is made of
	Eraser     Tool
	Panes      []Pane
	Examples   []Example
	// NewSize is the size of a new board, and Blank makes one of any size.
	NewSize grid.Point
	Blank   func(size grid.Point) *grid.Grid
	// Axes names the two numbers that Coordinates gives for a cell, in the
	// puzzle's own order.
	Axes     [2]puzzle.Message
	RowFirst bool
	// Describe says what a pane shows at a cell.
	Describe func(g *grid.Grid, cell grid.Point, pane int) puzzle.Message
	// AtCorners says that messages are about the corners of cells.
	AtCorners bool
	// MissingMarker asks for a click on a board that lacks its marker.
	MissingMarker puzzle.Message
	Quiz          Quiz
	Abilities
}

// Tool sets the bits of Mask to Value. A tool whose value is the puzzle's
// marker moves the marker instead.
type Tool struct {
	Label       puzzle.Message
	Icon        string // path data for a 24×24 outline icon
	Mask, Value uint16
	Swatch      Swatch // of a colour from a palette
	// DrawsLines says that it uses Abilities.Lines in place of bits.
	DrawsLines bool
}

// Format is a type of file that other programs read too.
type Format struct {
	Ending string // of a file's name, with its dot
	// Write is given the keys of what is done, if the puzzle has a Guide.
	Write func(g *grid.Grid, title string, done []uint64) []byte
	// Size estimates the bytes that Write would give.
	Size func(g *grid.Grid) int
}

// Tip is a sentence about the tool with the given icon.
type Tip struct {
	Icon string
	Text puzzle.Message
}

// Pane is one side of the board, such as the back of a cloth. All panes share a camera.
type Pane struct {
	Title puzzle.Message
	Shift uint // moves a tool's bits to this pane's
}

// Action is a change to every cell that only one puzzle has.
type Action struct {
	Label puzzle.Message
	Cell  func(byte) byte
}

// Example is a named board, given as text or else as a recipe.
type Example struct {
	Name, Lesson puzzle.Message
	Text         string
	Recipe       puzzle.Recipe
}

// Quiz says how someone gives an answer of their own.
type Quiz struct {
	Format    puzzle.Message // what to type
	Challenge puzzle.Message // what to do when the solution is hidden
	// Clickable, if set, says which cells can be clicked in turn to answer, and
	// Spell turns them into the judge's format.
	Clickable func(g *grid.Grid, cell grid.Point) bool
	Spell     func(cells []grid.Point) string
	// Cells is the inverse of Spell, and reports whether the answer holds nothing else.
	Cells func(answer string) ([]grid.Point, bool)
}

// Coordinates returns a cell's two numbers in the puzzle's own order.
func (s *Spec) Coordinates(cell grid.Point) [2]int {
	if s.RowFirst {
		return [2]int{cell.Y, cell.X}
	}
	return [2]int{cell.X, cell.Y}
}

// CellAt is the inverse of Coordinates.
func (s *Spec) CellAt(numbers [2]int) grid.Point {
	swapped := s.Coordinates(grid.Point{X: numbers[0], Y: numbers[1]})
	return grid.Point{X: swapped[0], Y: swapped[1]}
}

// CellName names a cell, as in "Row 3, Column 4".
func (s *Spec) CellName(cell grid.Point) puzzle.Message {
	numbers := s.Coordinates(cell)
	return puzzle.Msg("{0} {1}, {2} {3}", s.Axes[0], numbers[0], s.Axes[1], numbers[1])
}

// EraserIcon is the icon of tools that erase.
const EraserIcon = "M8 20h12M4.6 14.4l9.2-9.2a2 2 0 0 1 2.8 0l3.2 3.2a2 2 0 0 1 0 2.8L11 20H7.4l-2.8-2.8a2 2 0 0 1 0-2.8zM9 10l6 6"
