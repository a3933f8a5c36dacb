package workbench

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/edit"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/scene"
)

// commit makes a patch that has been applied one step of the history.
func (b *Bench) commit(patch edit.Patch) {
	b.history.record(step{patch: patch.Reverse()})
	b.edited(patch)
}

func (b *Bench) edited(patch edit.Patch) {
	b.doc.reading, b.Alert = job.Reading{}, nil
	b.outdate()
	b.save(b.doc, patch)
	b.host.Visit(b.place(), false)
	b.Editor.follow()
	if patch.From != patch.To {
		b.Outcome, b.cursor, b.viewport.fitted = Outcome{}, cursor{}, true
		b.arrange()
	}
	b.solve()
}

// outdate drops what no longer fits a board whose cells have changed. The story
// stays on show, at its end, until the new one comes.
func (b *Bench) outdate() {
	b.doc.packed = nil
	b.solving.Cancel()
	b.tracing.Cancel()
	b.checking.Cancel()
	b.Answer, b.Solving, b.traces, b.Note = nil, true, nil, 0
	b.Quiz.Verdict, b.Quiz.Checking = nil, false
	if _, anyPick := b.Story.(scene.Mapper); !anyPick {
		b.Pick = nil
	}
	b.Player.rest()
	b.changed()
}

// replace changes the whole board in one step.
func (b *Bench) replace(g *grid.Grid) {
	b.abandonStroke()
	b.CloseDialog()
	if patch := edit.Diff(b.doc.grid, g); !patch.Empty() {
		b.doc.grid = g
		b.commit(patch)
		if !g.Framed() && g.Count() > 0 {
			b.Fit()
		}
	}
}

// fits reports whether a board of the size is allowed, and complains if not.
func (b *Bench) fits(size grid.Point) bool {
	switch limits := b.Info.Limits; {
	case size.X < 1 || size.Y < 1:
		b.Fail(puzzle.Msg("a board needs at least one row and one column"))
	case limits.Side > 0 && max(size.X, size.Y) > limits.Side:
		b.Fail(puzzle.Msg("the limit is {0} rows and {0} columns", limits.Side))
	case limits.Side == 0 && (max(size.X, size.Y) > limits.Cells || size.X*size.Y > limits.Cells):
		b.Fail(puzzle.Msg("the limit is {0} squares", limits.Cells))
	default:
		return true
	}
	return false
}

// NewBoard opens a blank board.
func (b *Bench) NewBoard(size grid.Point) {
	if b.fits(size) {
		b.openAndKeep(b.newDocument(b.Sheet, b.Spec.Blank(size), puzzle.Message{}))
	}
}

// Resize crops or extends the board at its right and bottom.
func (b *Bench) Resize(size grid.Point) {
	if b.fits(size) {
		b.replace(edit.Resize(b.doc.grid, size))
	}
}

// Clear makes the board blank, and a plane empty.
func (b *Bench) Clear() {
	if b.doc.grid.Framed() {
		b.replace(b.Spec.Blank(b.doc.grid.Bounds().Size()))
	} else {
		b.replace(grid.NewPlane())
	}
}

// Move turns or flips the board.
func (b *Bench) Move(motion edit.Motion) {
	b.replace(edit.Move(b.doc.grid, motion, b.Spec.Mirror, b.Info.Limits.Area()))
}

// Act does one of the puzzle's own actions.
func (b *Bench) Act(action scene.Action) { b.replace(edit.Map(b.doc.grid, action.Cell)) }
