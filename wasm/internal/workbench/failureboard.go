package workbench

import (
	"bytes"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc/calls"
)

// FailureBoard shows a program's failures on a puzzle's canvas, and keeps the way
// back to the user's own board. It implements tester.Canvas.
type FailureBoard struct {
	state     *PuzzleState
	navigator *Navigator
	dialogs   *Dialogs
	panel     *Panel

	// failure is the last failure's board, as it was put there.
	failure document.Revision
	own     *document.Document
}

// CanRun implements tester.Canvas.
func (b *FailureBoard) CanRun() bool { return b.state.Document().Editable() }

// Packed implements tester.Canvas.
func (b *FailureBoard) Packed() []byte { return b.state.Document().Packed().Grid }

// InUse implements tester.Canvas.
func (b *FailureBoard) InUse() bool {
	return b.navigator.current != b.state || b.panel.Tab() != ProgramTab || b.dialogs.Shown() != NoDialog || b.state.Canvas.Drawing.InHand()
}

// Shows reports whether a run's board is the one on show.
func (b *FailureBoard) Shows(sample *worker.Sample) bool {
	return b.CanRun() && !b.state.Canvas.Drawing.InHand() && bytes.Equal(b.Packed(), sample.Board)
}

// ShowFailure implements tester.Canvas.
func (b *FailureBoard) ShowFailure(sample *worker.Sample) {
	if !b.Shows(sample) {
		// A failure's board that has been edited is the user's own.
		if b.state.Editor.Revision() != b.failure {
			b.own = b.state.Document()
		}
		board := calls.Board{Kind: b.state.Puzzle.Info.Name, Grid: sample.Board}
		b.navigator.Open(b.navigator.newDocument(board, puzzle.Msg("Where the program fails")))
		b.failure = b.state.Editor.Revision()
	}
	if sample.Attempt != "" {
		b.state.Quiz.Give(sample.Attempt)
	} else {
		b.HideMistake()
	}
	b.state.Quiz.Blame(b.dialogs.settings.Say(sample.Cause))
}

// HideMistake implements tester.Canvas.
func (b *FailureBoard) HideMistake() { b.state.Quiz.StopChecking() }

// CanGoBack reports whether a failure's board has the place of the user's own.
func (b *FailureBoard) CanGoBack() bool {
	return b.own != nil && b.state.Document() == b.failure.Document
}

// GoBack shows the user's own board again.
func (b *FailureBoard) GoBack() { b.navigator.Open(b.own) }
