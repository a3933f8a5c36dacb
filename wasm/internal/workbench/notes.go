package workbench

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
)

// Notes is what the reader and the solver have to say of a board, and the one
// note whose cells are ringed.
type Notes struct {
	editor   *document.Editor
	solver   *solving.Solver
	viewport *canvas.Viewport

	chosen   int
	chosenOn document.Revision // zero if none is chosen
}

// All returns the reader's notes, and then the solver's.
func (n *Notes) All() []puzzle.Message {
	d := n.editor.Document()
	if d == nil || d.Hidden() {
		return nil
	}
	return slices.Concat(d.Reading.Notes, n.solver.Outcome().Notes)
}

// Chosen returns the index of the note whose cells are ringed, or -1.
func (n *Notes) Chosen() int {
	if n.chosenOn != n.editor.Revision() || n.chosen >= len(n.All()) {
		return -1
	}
	return n.chosen
}

// Toggle rings the cells of the i-th note, or stops doing so.
func (n *Notes) Toggle(i int) {
	if n.Chosen() == i {
		n.Unchoose()
		return
	}
	n.chosen, n.chosenOn = i, n.editor.Revision()
	n.viewport.BringIntoView(n.cells()...)
}

// Unchoose rings no note's cells.
func (n *Notes) Unchoose() { n.chosenOn = document.Revision{} }

func (n *Notes) cells() []grid.Point {
	if i := n.Chosen(); i >= 0 {
		return n.All()[i].Cells
	}
	return nil
}
