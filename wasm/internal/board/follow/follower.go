// Package follow owns how far someone has carried out a solution by hand, one step at
// a time, and keeps that progress with the draft.
package follow

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// Follower follows the guide of one editor's board, if its solution is one.
type Follower struct {
	editor   *document.Editor
	solver   *solving.Solver
	viewport *canvas.Viewport
	notices  *notice.Center

	document *document.Document
	saved    savedProgress
	unsaved  bool
}

// New returns a follower, which finds its progress at the first Update.
func New(editor *document.Editor, solver *solving.Solver, viewport *canvas.Viewport, notices *notice.Center) *Follower {
	return &Follower{editor: editor, solver: solver, viewport: viewport, notices: notices}
}

// Guide returns the guide to the board as it is now, or nil if there is none yet.
func (f *Follower) Guide() scene.Guide {
	outcome := f.solver.Outcome()
	if guide := scene.ExtrasOf(outcome.Solution).Guide; guide != nil && !outcome.Outdated && guide.Rows() > 0 {
		return guide
	}
	return nil
}

// Active reports whether the guide is open. Its solution may still be on its way.
func (f *Follower) Active() bool {
	return f.saved.Following && (f.Guide() != nil || f.solver.Outcome().Solving)
}

// Begun reports whether any step has been done.
func (f *Follower) Begun() bool { return len(f.saved.Marks) > 0 }

// Unsaved reports whether the storage has refused the progress.
func (f *Follower) Unsaved() bool { return f.unsaved }

// Update takes up the progress of another board, and keeps the step at hand in view.
func (f *Follower) Update() {
	if d := f.editor.Document(); d != f.document {
		f.document, f.unsaved = d, false
		f.load()
	}
	if f.Guide() == nil && !f.solver.Outcome().Solving {
		f.saved.Following = false // the board has been emptied, or cannot be solved
	}
	var focus *canvas.Focus
	if f.Active() {
		focus = new(canvas.Focus)
		if step, ok := f.Step(); ok {
			focus.Area, focus.Start = step.Area, step.Start
		}
	}
	f.viewport.SetFocus(focus)
}

func (f *Follower) load() { f.saved = parseProgress(f.document.Draft().Progress()) }

// change starts from the stored progress, so as not to undo what another tab has done
// in other parts.
func (f *Follower) change(do func()) {
	if !f.unsaved {
		part := f.saved.Part
		f.load()
		f.saved.Part = part
	}
	f.saved.Following = true
	do()
	f.unsaved = f.document.Draft().SetProgress(f.saved.String()) != nil
}

// Start opens the guide where it was left or, if row is not negative, at that row.
// An example or a link becomes a draft, to keep the progress with.
func (f *Follower) Start(row int) {
	guide := f.Guide()
	if guide == nil {
		return
	}
	if status := f.document.Draft().Status(); status == drafts.NoDraft || status == drafts.Deleted {
		f.document.Save()
	}
	if row < 0 {
		row = f.Row()
	}
	f.GoTo(row, -1)
}

// Stop closes the guide, and keeps the progress.
func (f *Follower) Stop() { f.change(func() { f.saved.Following = false }) }

// Row returns the row at hand. There must be a guide.
func (f *Follower) Row() int {
	guide := f.Guide()
	for row := range guide.Rows() {
		if guide.Part(row).Key == f.saved.Part {
			return row
		}
	}
	return 0
}

// Done returns the steps done in a row. There must be a guide.
func (f *Follower) Done(row int) int { return f.saved.done(f.Guide().Part(row)) }

// Progress returns how far every row is, or nil unless a guide is open.
func (f *Follower) Progress() *scene.Progress {
	guide := f.Guide()
	if guide == nil || !f.Active() {
		return nil
	}
	progress := &scene.Progress{Row: f.Row(), Done: make([]int, guide.Rows())}
	for row := range progress.Done {
		progress.Done[row] = f.saved.done(guide.Part(row))
	}
	return progress
}

// Step returns the step at hand, unless its row is finished or there is no guide.
func (f *Follower) Step() (scene.Step, bool) {
	guide := f.Guide()
	if guide == nil {
		return scene.Step{}, false
	}
	row := f.Row()
	if f.Done(row) == guide.Part(row).Steps {
		return scene.Step{}, false
	}
	return guide.Step(row, f.Done(row)), true
}

// LostSteps returns how many steps had been done in the row at hand before a change
// of the board gave it other steps. They count again if that change is undone.
func (f *Follower) LostSteps() int {
	part := f.Guide().Part(f.Row())
	if m := f.saved.Marks[part.Key]; m.Checksum != part.Checksum {
		return m.Done
	}
	return 0
}

// GoTo goes to a step of a row or, for a negative step, to where that row was left.
func (f *Follower) GoTo(row, step int) {
	guide := f.Guide()
	if guide == nil || row < 0 || row >= guide.Rows() {
		return
	}
	part := guide.Part(row)
	f.change(func() {
		f.saved.Part = part.Key
		if step >= 0 {
			f.saved.Marks[part.Key] = mark{Done: min(step, part.Steps), Checksum: part.Checksum}
		}
	})
	if now, ok := f.Step(); ok {
		f.notices.Announce(puzzle.Msg("{0} {1}. {2} {3}", now.Before, now.Instruction, now.Detail, now.After))
	} else {
		f.notices.Announce(puzzle.Msg("{0} is finished", guide.Row(row).Label))
	}
}

// NextRow returns the next row that is not finished, if there is one.
func (f *Follower) NextRow() (int, bool) {
	guide, now := f.Guide(), f.Row()
	for i := 1; i < guide.Rows(); i++ {
		if row := (now + i) % guide.Rows(); f.Done(row) < guide.Part(row).Steps {
			return row, true
		}
	}
	return 0, false
}

// Next counts the step at hand as done. From the end of a row it goes on to another.
func (f *Follower) Next() {
	if f.Guide() == nil {
		return
	}
	if _, unfinished := f.Step(); unfinished {
		f.GoTo(f.Row(), f.Done(f.Row())+1)
	} else if row, ok := f.NextRow(); ok {
		f.GoTo(row, -1)
	}
}

// Back takes back one step. From the start of a row it goes to the row before.
func (f *Follower) Back() {
	if f.Guide() == nil {
		return
	}
	if row := f.Row(); f.Done(row) > 0 {
		f.GoTo(row, f.Done(row)-1)
	} else {
		f.GoTo(row-1, -1)
	}
}
