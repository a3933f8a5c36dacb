// Package document owns the boards: their cells, their revisions, undo, their text
// and whether they are saved.
package document

import (
	"fmt"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/store/drafts"
)

// Document is a board with its identity.
type Document struct {
	Puzzle *Puzzle
	// Reading says how the board was read, until it is edited.
	Reading calls.Reading
	// Origin says where the board can be had again, until it is saved.
	Origin Origin

	grid     *grid.Grid
	packed   []byte // nil when out of date
	title    puzzle.Message
	revision int
	writer   *drafts.Writer
	// challenge stays set once the solution is no longer hidden.
	hidden, challenge bool
	editing           bool
}

// Origin is a link or an example, or else zero.
type Origin struct {
	Fragment string
	Example  int // from 1
}

// Revision names a document as it is at one time. What is worked out from a board
// is kept with its revision, so that nothing stale can pass for current.
type Revision struct {
	Document *Document
	number   int
}

// New returns a document that the writer will save. The board's packed form may be nil.
func New(p *Puzzle, board drafts.Board, title puzzle.Message, writer *drafts.Writer) *Document {
	return &Document{Puzzle: p, grid: board.Grid, packed: board.Packed, title: title, writer: writer}
}

// Revision returns the present revision, which is zero for no document.
func (d *Document) Revision() Revision {
	if d == nil {
		return Revision{}
	}
	return Revision{d, d.revision}
}

// Grid returns the cells. Whoever changes them must call MarkChanged.
func (d *Document) Grid() *grid.Grid { return d.grid }

// MarkChanged starts a new revision.
func (d *Document) MarkChanged() {
	d.revision++
	d.packed = nil
}

// Packed returns the board for a worker. It is packed once for the draft and all
// the workers, since a million lone squares take most of a second.
func (d *Document) Packed() calls.Board {
	if d.packed == nil {
		d.packed = d.grid.Pack(nil)
	}
	return calls.Board{Kind: d.Puzzle.Info.Name, Grid: d.packed}
}

// Text returns the board in the judge's format.
func (d *Document) Text() []byte { return d.Puzzle.View.Kind().Write(d.grid) }

// Title returns the board's name, if it has one.
func (d *Document) Title() puzzle.Message {
	if d == nil {
		return puzzle.Message{}
	}
	return d.title
}

// Area is where there can be cells.
func (d *Document) Area() grid.Rect {
	if d.grid.Framed() {
		return d.grid.Bounds()
	}
	return d.Puzzle.Info.Limits.Area()
}

// IsOnlyText reports whether the board stands for a text that has no grid.
func (d *Document) IsOnlyText() bool {
	return d != nil && d.Puzzle.Spec.Input != nil && d.Puzzle.Spec.SizeOf(d.grid).X == 0
}

// LacksMarker reports whether the board waits for its marker to be placed.
func (d *Document) LacksMarker() bool {
	if d == nil || d.Puzzle.Info.Marker == 0 {
		return false
	}
	_, found := d.grid.Find(d.Puzzle.Info.Marker)
	return !found
}

// Hidden reports whether the board is a challenge whose solution is not revealed.
func (d *Document) Hidden() bool { return d != nil && d.hidden }

// SetHidden begins or ends a challenge, which can be answered but not edited.
func (d *Document) SetHidden(hidden bool) { d.hidden, d.challenge = hidden, d.challenge || hidden }

// CameAsChallenge reports whether the board was opened as a challenge, revealed since or not.
func (d *Document) CameAsChallenge() bool { return d.challenge }

// Editable reports whether there is a board that may be changed.
func (d *Document) Editable() bool { return d != nil && !d.hidden }

// Locked reports whether the board is someone's pattern, which no press changes until Edit.
func (d *Document) Locked() bool { return d != nil && d.Puzzle.Spec.Guide != nil && !d.editing }

// SetEditing unlocks such a board, or locks it again.
func (d *Document) SetEditing(editing bool) { d.editing = editing }

// Drawable reports whether there is a board that a press may change.
func (d *Document) Drawable() bool { return d.Editable() && !d.Locked() }

// Draft returns the writer of the board's draft.
func (d *Document) Draft() *drafts.Writer { return d.writer }

// Save stores the board as it is.
func (d *Document) Save() { d.savePatched(edit.Patch{}) }

func (d *Document) savePatched(patch edit.Patch) {
	d.Origin = Origin{}
	d.writer.Save(d.title, d.Packed().Grid, patch)
}

// Rename names the board and its draft.
func (d *Document) Rename(name string) {
	d.title = puzzle.Message{Text: name}
	d.writer.Rename(name, d.Packed().Grid)
}

// Identity returns a short name for the board that is the same after a reload.
func (d *Document) Identity() string {
	switch {
	case d.Origin.Fragment != "":
		// A link ends in its checksum.
		length := len(d.Origin.Fragment)
		return fmt.Sprintf("link %d %s", length, d.Origin.Fragment[max(length-12, 0):])
	case d.Origin.Example > 0:
		return fmt.Sprintf("example %s %d", d.Puzzle.Info.Name, d.Origin.Example)
	}
	return "draft " + d.writer.Entry().ID
}
