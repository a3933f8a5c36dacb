// Package problemview shows an input of the user's own problem as a board, with what
// two programs have printed for it drawn on top.
package problemview

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// View is the scene.View of the user's own problem.
type View struct{}

const anyCell = 0xff

var eraser = scene.Tool{Label: puzzle.Msg("Erase"), Icon: scene.EraserIcon, Mask: anyCell}

var spec = scene.Spec{
	FinePrint: puzzle.Msg("The board is one input. Draw on it or drag its markers, and both programs run again. The shape says which inputs are allowed."),
	Tools:     []scene.Tool{{Label: puzzle.Msg("Draw"), Icon: "M5 5h14v14H5zM9 9h6v6H9z"}, eraser},
	Eraser:    eraser,
	Panes:     []scene.Pane{{}},
	Examples:  examples,
	Blank:     func(size grid.Point) *grid.Grid { return grid.New(size.X, size.Y) },
	Axes:      [2]puzzle.Message{puzzle.Msg("row"), puzzle.Msg("column")},
	RowFirst:  true,
	Describe:  describe,
	Abilities: scene.Abilities{
		Palette: palette,
		Resize:  func(g *grid.Grid, size grid.Point) *grid.Grid { return boardOf(g).Resized(g, size) },
		Input: &scene.Input{
			Size:        func(g *grid.Grid) grid.Point { return boardOf(g).FirstSize() },
			FirstNumber: func(g *grid.Grid) int { return boardOf(g).firstNumber },
			HasPiece:    func(g *grid.Grid, cell grid.Point) bool { _, has := boardOf(g).PieceAt(cell); return has },
			MovePiece:   movePiece,
		},
		Format: &scene.Format{
			Ending: ".json",
			Write:  func(g *grid.Grid, title string, _ []uint64) []byte { return problem.AsCompanion(g, title) },
			Size:   func(g *grid.Grid) int { return len(g.Params()) },
		},
	},
}

// Kind implements scene.View.
func (View) Kind() puzzle.Kind { return problem.Kind }

// Spec implements scene.View.
func (View) Spec() *scene.Spec { return &spec }

// Solve implements scene.View. The answer takes a program, so it only checks the input.
func (View) Solve(ctx context.Context, g *grid.Grid, _ func(scene.Result)) (scene.Result, error) {
	checked, err := problem.Kind.Solve(ctx, g, puzzle.Options{})
	if err != nil {
		return scene.Result{}, err
	}
	return scene.Result{Notes: checked.Notes()}, nil
}

// Open implements scene.View.
func (View) Open(g *grid.Grid, _ scene.Result) scene.Solution {
	s := &solution{board: boardOf(g)}
	if len(g.Params()) <= 4*problem.MaxSampleSize {
		s.answer = s.board.AnswerTo(s.board.Text(g))
	}
	s.show(scene.Outputs{})
	return s
}

// Draw implements scene.View.
func (View) Draw(f *scene.Frame) {
	b := boardOf(f.Grid)
	b.drawCells(f)
	b.drawPieces(f)
}

// palette starts with what is not the floor, since that is the eraser's.
func palette(g *grid.Grid) []scene.Tool {
	b := boardOf(g)
	tools := make([]scene.Tool, len(b.Legend))
	for i, text := range b.Legend {
		tools[i] = scene.Tool{Label: puzzle.Msg("“{0}”", text), Swatch: scene.Swatch{Color: b.shade(paint.Light, text), Symbol: text}, Mask: anyCell, Value: uint16(i)}
	}
	if len(tools) == 0 {
		return nil
	}
	return slices.Concat(tools[1:], tools[:1])
}

func movePiece(g *grid.Grid, from, to grid.Point) *grid.Grid {
	b := boardOf(g)
	if piece, has := b.PieceAt(from); has {
		return b.Moved(g, piece, to)
	}
	return g
}

func describe(g *grid.Grid, cell grid.Point, _ int) puzzle.Message {
	b := boardOf(g)
	if piece, has := b.PieceAt(cell); has {
		return puzzle.Message{Text: piece.Label}
	}
	for _, t := range b.Tables {
		if cell.In(t.Area) {
			return puzzle.Message{Text: b.Cell(g, t, cell)}
		}
	}
	return puzzle.Msg("nothing")
}
