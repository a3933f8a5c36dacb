package workbench

import (
	"math/rand/v2"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/workbench/task"
)

// Generator makes new boards for the puzzle on show, and remembers each puzzle's last recipe.
type Generator struct {
	navigator *Navigator
	opener    *Opener
	tasks     *task.Runner
	notices   *notice.Center

	recipes map[*document.Puzzle]puzzle.Recipe
}

// RandomSeed returns a seed that is short enough to be told to someone.
func RandomSeed() uint64 { return 1 + rand.Uint64N(9999) }

// Recipe returns the recipe that was last used, or else one to begin with.
func (g *Generator) Recipe() puzzle.Recipe {
	p := g.navigator.current.Puzzle
	if _, used := g.recipes[p]; !used {
		style, size := p.Info.Styles[0], p.Spec.NewSize
		g.Remember(puzzle.Recipe{Style: style.Name, Density: style.Density, Rows: 2*size.Y + 1, Cols: 2*size.X + 1, Seed: RandomSeed()})
	}
	return g.recipes[p]
}

// Remember makes a recipe the one that is offered next time.
func (g *Generator) Remember(recipe puzzle.Recipe) {
	if g.recipes == nil {
		g.recipes = map[*document.Puzzle]puzzle.Recipe{}
	}
	g.recipes[g.navigator.current.Puzzle] = recipe
}

// Generate opens the board of a recipe.
func (g *Generator) Generate(recipe puzzle.Recipe) {
	g.Remember(recipe)
	n := g.navigator
	info, t := n.current.Puzzle.Info, g.tasks.Start(puzzle.Msg("Generating…"))
	task.Call(t, calls.Generate, calls.GenerateRequest{Kind: info.Name, Recipe: recipe}, nil, func(opened calls.Opened) {
		title := puzzle.Message{Text: recipe.Style}
		for _, style := range info.Styles {
			if style.Name == recipe.Style {
				title = style.Title
			}
		}
		g.opener.keep(n.begin(true), n.newDocument(opened.Board, puzzle.Msg("{0}, seed {1}", title, recipe.Seed)))
	})
}

// Blank opens a blank board.
func (g *Generator) Blank(size grid.Point) {
	p := g.navigator.current.Puzzle
	if problem := p.CheckSize(size); !problem.IsZero() {
		g.notices.Fail(problem)
		return
	}
	d := g.navigator.newDocument(calls.Board{Kind: p.Info.Name, Grid: p.Spec.Blank(size).Pack(nil)}, puzzle.Message{})
	d.SetEditing(true)
	d.Save()
	g.navigator.Open(d)
}
