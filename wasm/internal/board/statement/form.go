// Package statement owns the form of the user's own problem: its samples, shape and
// settings as they are typed, and the input on its board.
package statement

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"time"

	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

const typingPause = 300 * time.Millisecond

// Form makes the document follow what is typed, one undoable step for each pause, and follows it in turn.
type Form struct {
	editor *document.Editor
	client *rpc.Client
	clock  clock.Clock

	typed problem.Statement
	// input is for the board, and nil once that has it.
	input *string
	// stored is the statement of the document as it was last seen.
	stored  problem.Statement
	seen    document.Revision
	review  problem.Review
	strokes int

	// edits counts the changes to the form. The document has the first done of them, and typing has paused after due.
	edits, due, done int
	// byUser says that the input is the user's work, and so counts as a stroke.
	byUser bool
	call   *rpc.Call
	reply  *calls.Revised
}

// New returns the form of an editor's problem.
func New(editor *document.Editor, client *rpc.Client, clock clock.Clock) *Form {
	return &Form{editor: editor, client: client, clock: clock}
}

// NewID returns the ID of a problem that starts with no sample.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Statement returns the statement as it has been typed.
func (f *Form) Statement() problem.Statement { return f.typed }

// Review returns what was last found of the statement.
func (f *Form) Review() problem.Review { return f.review }

// Strokes counts the changes that the user has made to the input.
func (f *Form) Strokes() int { return f.strokes }

// Busy reports whether the document has yet to follow the form.
func (f *Form) Busy() bool { return f.seen.Document == nil || f.done != f.edits }

// Type changes the statement. The document follows after a pause.
func (f *Form) Type(change func(*problem.Statement)) {
	f.edit(change)
	f.pause()
}

// Set changes the statement, and the document follows at once.
func (f *Form) Set(change func(*problem.Statement)) {
	f.edit(change)
	f.due = f.edits
}

// AdoptShape replaces a shape that was inferred.
func (f *Form) AdoptShape(shape string) {
	if !f.typed.ByHand && f.typed.Shape != shape {
		f.Set(func(s *problem.Statement) { s.Shape = shape })
	}
}

// TypeInput changes the input on the board, after a pause.
func (f *Form) TypeInput(text string) {
	f.Type(func(*problem.Statement) {})
	f.input, f.byUser = &text, true
}

// ShowInput puts an input on the board. If it is the user's choice, that counts as a stroke.
func (f *Form) ShowInput(text string, byUser bool) {
	f.Set(func(*problem.Statement) {})
	f.input, f.byUser = &text, byUser
}

func (f *Form) edit(change func(*problem.Statement)) {
	f.typed.Samples = slices.Clone(f.typed.Samples) // others may hold the old ones
	change(&f.typed)
	f.edits++
	f.drop()
}

func (f *Form) pause() {
	edits := f.edits
	f.clock.After(typingPause, func() { f.due = max(f.due, edits) })
}

// drop forgets a revision that is under way, which will be asked for again.
func (f *Form) drop() {
	f.call.Cancel()
	f.reply = nil
}

// Update follows the document, unless a stroke is in hand.
func (f *Form) Update(drawing bool) {
	d := f.editor.Document()
	if d == nil || drawing {
		return
	}
	if d.Revision() != f.seen {
		f.follow(d)
	}
	if f.reply != nil {
		f.apply(*f.reply)
	}
	if f.done != f.edits && f.due == f.edits && !f.call.Pending() {
		request := calls.Revision{Board: d.Packed(), Statement: f.typed, Input: f.input}
		f.call = calls.Revise.Call(f.client, request, func(revised calls.Revised, failure *rpc.Failure) {
			if f.reply = &revised; failure != nil {
				f.reply.Review.Fault = &problem.Fault{Cause: failure.Cause}
			}
		})
	}
}

// follow takes a change that did not come from the form: a stroke, an undo or another document.
func (f *Form) follow(d *document.Document) {
	f.drop()
	stored, isOther := problem.StatementOf(d.Grid()), d != f.seen.Document
	f.seen = d.Revision()
	if !isOther && reflect.DeepEqual(stored, f.stored) {
		f.strokes++
		return
	}
	f.stored, f.input, f.review = stored, nil, problem.Review{}
	f.Set(func(s *problem.Statement) { *s = stored }) // for its review
}

func (f *Form) apply(revised calls.Revised) {
	if len(revised.Grid) > 0 {
		g := f.editor.Puzzle().Unpack(revised.Grid)
		if changed := f.editor.Replace(g); changed && f.input != nil && f.byUser {
			f.strokes++
		}
		f.stored, f.seen = problem.StatementOf(g), f.editor.Revision()
		f.typed.Shape = f.stored.Shape
	}
	f.review, f.reply, f.input, f.done = revised.Review, nil, nil, f.edits
}
