package workbench

import (
	"bytes"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/statement"
	"gridwalk/wasm/internal/programs/worker"
)

// An inputBoard is the FailureBoard of the user's own problem. A failure takes the place
// of the input within the same document, since that has the statement.
type inputBoard struct {
	state     *PuzzleState
	form      *statement.Form
	navigator *Navigator

	text   []byte
	textOf document.Revision
	// failure is the last that was put on the board of a document, in the place of own.
	failure, own []byte
	document     *document.Document
}

func (b *inputBoard) CanRun() bool { return len(b.Packed()) > 0 }

// Packed returns the input's text, which is how its problem packs it.
func (b *inputBoard) Packed() []byte {
	if revision := b.state.Editor.Revision(); revision != b.textOf && !b.state.Canvas.Drawing.InHand() {
		b.text, b.textOf = b.state.Document().Text(), revision
	}
	return b.text
}

func (b *inputBoard) InUse() bool {
	return b.navigator.current != b.state || b.state.Canvas.Drawing.InHand()
}

func (b *inputBoard) Shows(sample *worker.Sample) bool { return bytes.Equal(b.Packed(), sample.Board) }

func (b *inputBoard) ShowFailure(sample *worker.Sample) {
	if !b.isFailure() {
		b.own = b.Packed()
	}
	b.failure, b.document = sample.Board, b.state.Document()
	b.form.ShowInput(string(sample.Board), false)
}

// HideMistake has nothing to do, since a mistake shows only for as long as its result does.
func (b *inputBoard) HideMistake() {}

func (b *inputBoard) isFailure() bool {
	return b.document == b.state.Document() && bytes.Equal(b.Packed(), b.failure)
}

func (b *inputBoard) CanGoBack() bool { return b.isFailure() && !bytes.Equal(b.own, b.failure) }

func (b *inputBoard) GoBack() { b.form.ShowInput(string(b.own), false) }
