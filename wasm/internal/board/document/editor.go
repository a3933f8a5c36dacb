package document

import (
	"iter"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/rpc/calls"
)

// Editor holds the document of one puzzle, and makes each change one saved step
// that can be undone.
type Editor struct {
	puzzle  *Puzzle
	current *Document
	history history
	layouts int
}

// NewEditor returns an editor with no document.
func NewEditor(p *Puzzle) *Editor { return &Editor{puzzle: p} }

// Puzzle returns the editor's puzzle.
func (e *Editor) Puzzle() *Puzzle { return e.puzzle }

// Document returns the document, or nil before there is one.
func (e *Editor) Document() *Document { return e.current }

// Revision returns the document's revision.
func (e *Editor) Revision() Revision { return e.current.Revision() }

// Layouts counts the times that the whole board has been swapped, moved or resized,
// after which the view of it has to be fitted again.
func (e *Editor) Layouts() int { return e.layouts }

// Documents yields the document, and those that undo and redo can bring back.
func (e *Editor) Documents() iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for _, s := range slices.Concat([]step{{other: e.current}}, e.history.past, e.history.future) {
			if s.other != nil && !yield(s.other) {
				return
			}
		}
	}
}

// Show changes to another document. The one before stays an undo away.
func (e *Editor) Show(d *Document) {
	if e.current == d {
		return
	}
	if e.current != nil {
		e.history.record(step{other: e.current})
	}
	e.current = d
	e.layouts++
}

// Commit makes one step of a patch that has been applied to the grid.
func (e *Editor) Commit(patch edit.Patch) {
	e.history.record(step{patch: patch.Reverse()})
	e.edited(step{patch: patch})
}

func (e *Editor) edited(change step) {
	d := e.current
	d.Reading = calls.Reading{}
	d.MarkChanged()
	d.savePatched(change.patch)
	if change.whole {
		e.layouts++
	}
}

// Replace changes the whole board in one step, and reports whether that changed it.
func (e *Editor) Replace(g *grid.Grid) bool {
	patch := edit.Diff(e.current.grid, g)
	if patch.Empty() {
		return false
	}
	whole := g.Bounds() != e.current.grid.Bounds()
	e.current.grid = g
	e.history.record(step{patch: patch.Reverse(), whole: whole})
	e.edited(step{patch: patch, whole: whole})
	return true
}

// CanUndo reports whether there is a step to take back.
func (e *Editor) CanUndo() bool { return len(e.history.past) > 0 }

// CanRedo reports whether there is a step to take again.
func (e *Editor) CanRedo() bool { return len(e.history.future) > 0 }

// Undo takes back the last stroke, paste, resize or the like.
func (e *Editor) Undo() { e.takeStep(&e.history.past, &e.history.future) }

// Redo takes it again.
func (e *Editor) Redo() { e.takeStep(&e.history.future, &e.history.past) }

func (e *Editor) takeStep(from, to *[]step) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	if next.other != nil {
		*to = append(*to, step{other: e.current})
		e.current = next.other
		e.layouts++
		return
	}
	*to = append(*to, step{patch: next.patch.Reverse(), whole: next.whole})
	e.current.grid = next.patch.Apply(e.current.grid)
	e.edited(next)
}
