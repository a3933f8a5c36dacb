// Package follow owns carrying out a board by hand: what is done, and the plan for what is left.
//
// What is done is a set of marks, kept with the draft. The step at hand is not stored: it is
// the first of the plan that is not done. A plan that no longer fits the marks is made again.
package follow

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/progress"
)

// Follower follows the guide of one editor's board, if its puzzle has one.
type Follower struct {
	editor   *document.Editor
	solver   *solving.Solver
	client   *rpc.Client
	viewport *canvas.Viewport
	notices  *notice.Center

	document *document.Document
	// place is this tab's own, whatever other tabs store meanwhile.
	place   progress.Place
	marking bool
	// opened holds the checksums of the board as it was opened, until it has a draft to keep them with.
	opened []uint32

	tally   tally
	route   route
	history []marking
	focus   canvas.Focus
}

// A tally is a checklist, and the board and the marks that it was made of.
type tally struct {
	list     scene.Checklist
	revision document.Revision
	version  int
}

// New returns a follower, which finds its progress at the first Update.
func New(editor *document.Editor, solver *solving.Solver, client *rpc.Client, viewport *canvas.Viewport, notices *notice.Center) *Follower {
	return &Follower{editor: editor, solver: solver, client: client, viewport: viewport, notices: notices}
}

// NewChecklist returns a board's checklist with its marks.
func NewChecklist(guide *scene.Guide, g *grid.Grid, marks progress.Marks) scene.Checklist {
	list := guide.Checklist(g)
	for _, mark := range marks {
		list.Set(mark.Key, mark.Done())
	}
	return list
}

func (f *Follower) guide() *scene.Guide { return f.editor.Puzzle().Spec.Guide }

func (f *Follower) stored() *drafts.Progress { return f.editor.Document().Draft().Progress() }

// Checklist returns the board's things to do, or nil if there is no board or no guide.
func (f *Follower) Checklist() scene.Checklist {
	d := f.editor.Document()
	if d == nil || f.guide() == nil {
		return nil
	}
	if stored := f.stored(); f.tally.revision != d.Revision() || f.tally.version != stored.Version() {
		f.tally = tally{NewChecklist(f.guide(), d.Grid(), stored.Record.Marks), d.Revision(), stored.Version()}
	}
	return f.tally.list
}

// DoneKeys returns the keys of all that is done, in rising order.
func (f *Follower) DoneKeys() []uint64 {
	list := f.Checklist()
	if list == nil {
		return nil
	}
	return f.stored().Record.Marks.DoneBy(f.stored().Latest(), list.Given())
}

// CanStart reports whether the board has anything to do.
func (f *Follower) CanStart() bool { return f.Checklist() != nil && len(f.Checklist().Parts()) > 0 }

// Active reports whether the guide is open.
func (f *Follower) Active() bool {
	return f.place.Following && f.document == f.editor.Document() && f.CanStart()
}

// Unsaved reports whether the storage has refused the progress so far.
func (f *Follower) Unsaved() bool { return f.stored().Unsaved() }

// Update takes up the progress of another board, plans what is left, and keeps the step at hand in view.
func (f *Follower) Update() {
	if f.guide() == nil {
		return
	}
	if d := f.editor.Document(); d != f.document {
		f.takeUp(d)
	}
	if status := f.document.Draft().Status(); f.opened != nil && status != drafts.NoDraft {
		if len(f.stored().Record.Boards) == 0 {
			f.stored().Add(progress.Record{Boards: f.opened})
		}
		f.opened = nil
	}
	if !f.Active() {
		f.place.Following = false // the board may have been emptied
		f.route.call.Cancel()
		f.viewport.SetFocus(nil)
		return
	}
	f.updateRoute()
	// The view stays still while someone marks, or waits for a plan.
	if f.route.steps != nil && !f.marking {
		step, _ := f.Step()
		f.focus = canvas.Focus{Area: step.Area, Start: step.Start}
	}
	f.viewport.SetFocus(new(f.focus))
}

func (f *Follower) takeUp(d *document.Document) {
	f.route.call.Cancel()
	*f = Follower{editor: f.editor, solver: f.solver, client: f.client, viewport: f.viewport, notices: f.notices, document: d, tally: f.tally}
	f.place, f.opened = f.stored().Record.Place, checksums(d.Grid(), d.Packed().Grid)
	f.client.Warm()
}

// store adds a change, with the place, to the draft's progress.
func (f *Follower) store(change progress.Record) {
	stored, list := f.stored(), f.Checklist()
	f.place.At = stored.Now()
	change.Place = f.place
	stored.Add(change)
	for _, mark := range change.Marks {
		list.Set(mark.Key, mark.Done())
	}
	f.tally.version = stored.Version()
}

// Start opens the guide where it was left or, if row is not negative, at that row.
// An example or a link becomes a draft, to keep the progress with.
func (f *Follower) Start(row int) {
	if !f.CanStart() {
		return
	}
	if status := f.document.Draft().Status(); status == drafts.NoDraft || status == drafts.Deleted {
		f.document.Save()
	}
	f.document.SetEditing(false)
	f.focus, f.marking = canvas.Focus{}, false
	if row < 0 {
		row = f.Row()
		if next, unfinished := f.NextRow(); unfinished && f.Part().Finished() {
			row = next
		}
	}
	f.Choose(row)
}

// Stop closes the guide, and keeps the progress.
func (f *Follower) Stop() {
	f.place.Following = false
	f.store(progress.Record{})
}

// Row returns the row at hand. The board must have something to do.
func (f *Follower) Row() int {
	return max(slices.IndexFunc(f.Checklist().Parts(), func(p scene.Part) bool { return p.Key == f.place.Part }), 0)
}

// Part returns the part at hand.
func (f *Follower) Part() scene.Part { return f.Checklist().Parts()[f.Row()] }

// Choose goes to a row.
func (f *Follower) Choose(row int) {
	if parts := f.Checklist().Parts(); row >= 0 && row < len(parts) {
		f.place.Following, f.place.Part = true, parts[row].Key
		f.store(progress.Record{})
	}
}

// NextRow returns the next row that is not finished, if there is one.
func (f *Follower) NextRow() (int, bool) {
	parts, now := f.Checklist().Parts(), f.Row()
	for i := 1; i < len(parts); i++ {
		if row := (now + i) % len(parts); !parts[row].Finished() {
			return row, true
		}
	}
	return 0, false
}

// Progress returns what to draw, or nil unless the guide is open.
func (f *Follower) Progress() *scene.Progress {
	if !f.Active() {
		return nil
	}
	shown := &scene.Progress{Checklist: f.Checklist(), Row: f.Row()}
	if _, atHand := f.Step(); atHand && !f.marking {
		shown.Steps, shown.Step = f.route.steps, f.route.step
	}
	return shown
}

func (f *Follower) announce() {
	if now, atHand := f.Step(); atHand {
		f.notices.Announce(puzzle.Msg("{0} {1}. {2} {3}", now.Before, now.Instruction, now.Detail, now.After))
	} else {
		f.notices.Announce(puzzle.Msg("{0} is finished", f.Part().Label))
	}
}
