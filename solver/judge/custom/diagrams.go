package custom

import (
	"context"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

// Diagrams draws the input's grids. The first has the moves or cells that the output names,
// and rings where an output that is a grid is not the answer.
func (in *input) Diagrams(_ context.Context, output []byte) []diagram.Diagram {
	g := in.problem.setup.Grid(in.text)
	board := problem.Open(g)
	var diagrams []diagram.Diagram
	for _, table := range board.Tables {
		first := grid.Point{X: board.FirstNumber(), Y: board.FirstNumber()}
		d := diagram.Diagram{Frame: table.Area.Sub(table.Area.Min).Add(first), Cell: func(at grid.Point) diagram.Cell {
			return cellOf(board, g, table, at.Sub(first).Add(table.Area.Min))
		}}
		if len(diagrams) == 0 && output != nil {
			d.Paths, d.Rings = differing(board.FigureOf(string(output)), board.FigureOf(string(in.answer)), d.Frame)
		}
		diagrams = append(diagrams, d)
	}
	return diagrams
}

func cellOf(board *problem.Board, g *grid.Grid, table problem.Table, at grid.Point) diagram.Cell {
	cell := diagram.Cell{Text: board.Cell(g, table, at)}
	_, hasPiece := board.PieceAt(at)
	switch {
	case hasPiece:
		cell.Shade = diagram.Tinted
	case cell.Text == "#":
		cell.Shade = diagram.Solid
	}
	return cell
}

func differing(got, want problem.Figure, frame grid.Rect) (paths []puzzle.Path, rings []grid.Point) {
	add := func(role puzzle.Role, cells []grid.Point) {
		path := puzzle.Path{Role: role}
		for _, cell := range cells {
			path.Points = append(path.Points, cell.Add(frame.Min))
		}
		if len(cells) > 0 {
			paths = append(paths, path)
		}
	}
	add(puzzle.Wrong, got.Path)
	add(puzzle.Right, want.Path)
	for _, cell := range got.Points {
		rings = append(rings, cell.Add(frame.Min))
	}
	for i := range min(len(got.Cells), len(want.Cells)) {
		if got.Cells[i] != want.Cells[i] {
			rings = append(rings, grid.Point{X: i % frame.Dx(), Y: i / frame.Dx()}.Add(frame.Min))
		}
	}
	return paths, rings
}
