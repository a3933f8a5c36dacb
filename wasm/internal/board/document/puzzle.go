package document

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// Puzzle is one of the puzzles, with its descriptions at hand. It never changes.
type Puzzle struct {
	View scene.View
	Spec *scene.Spec
	Info puzzle.Info
	// IsContest says that its answers are right or wrong.
	IsContest bool
}

// Puzzles is all the puzzles, in the order of their tabs.
type Puzzles []*Puzzle

// NewPuzzles returns the puzzles with the given views.
func NewPuzzles(views []scene.View) Puzzles {
	var puzzles Puzzles
	for _, view := range views {
		_, isContest := view.Kind().(puzzle.Contest)
		puzzles = append(puzzles, &Puzzle{View: view, Spec: view.Spec(), Info: view.Kind().Info(), IsContest: isContest})
	}
	return puzzles
}

// Named returns the puzzle with the given name, or nil.
func (all Puzzles) Named(name string) *Puzzle {
	for _, p := range all {
		if p.Info.Name == name {
			return p
		}
	}
	return nil
}

// Limits is a drafts.Limits.
func (all Puzzles) Limits(name string) (grid.Limits, bool) {
	if p := all.Named(name); p != nil {
		return p.Info.Limits, true
	}
	return grid.Limits{}, false
}

// Unpack opens a grid that a worker made, and so is sound.
func (p *Puzzle) Unpack(packed []byte) *grid.Grid {
	g, err := grid.Unpack(packed, p.Info.Limits)
	if err != nil {
		panic(err)
	}
	return g
}

// LoadExample has a worker make the board of the i-th example.
func (p *Puzzle) LoadExample(client *rpc.Client, i int, done func(calls.Opened, *rpc.Failure)) *rpc.Call {
	example := p.Spec.Examples[i]
	if example.Text == "" {
		return calls.Generate.Call(client, calls.GenerateRequest{Kind: p.Info.Name, Recipe: example.Recipe}, done)
	}
	return calls.Read.Call(client, calls.Input{Kind: p.Info.Name, Data: []byte(example.Text)}, done)
}

// CheckSize says what is wrong with a size for a board, if anything.
func (p *Puzzle) CheckSize(size grid.Point) (problem puzzle.Message) {
	switch limits := p.Info.Limits; {
	case size.X < 1 || size.Y < 1:
		return puzzle.Msg("a board needs at least one row and one column")
	case limits.Side > 0 && max(size.X, size.Y) > limits.Side:
		return puzzle.Msg("the limit is {0} rows and {0} columns", limits.Side)
	case limits.Side == 0 && (max(size.X, size.Y) > limits.Cells || size.X*size.Y > limits.Cells):
		return puzzle.Msg("the limit is {0} squares", limits.Cells)
	}
	return puzzle.Message{}
}

// SizeOf describes how large a board is.
func (p *Puzzle) SizeOf(g *grid.Grid) puzzle.Message {
	switch size := p.Spec.SizeOf(g); {
	case !g.Framed():
		return puzzle.Msg("{0} {0|square|squares}", g.Count())
	case size.X > 0:
		return puzzle.Msg("{0} × {1}", size.Y, size.X)
	}
	return puzzle.Msg("Text")
}

// EstimatedCost is roughly the number of cells that work on a board has to go through.
func EstimatedCost(g *grid.Grid) int {
	if g.Framed() {
		return len(g.Cells())
	}
	// A plane's cell is written as two numbers of up to eleven characters.
	return 13 * g.Count()
}
