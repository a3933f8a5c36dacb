package workbench

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/workbench/charting"
	"gridwalk/wasm/internal/workbench/export"
	"gridwalk/wasm/internal/workbench/picker"
	"gridwalk/wasm/internal/workbench/task"
)

// Dialog is a window over the page.
type Dialog int

// The dialogs.
const (
	NoDialog Dialog = iota
	MenuDialog
	BoardDialog
	GoToDialog
	ExamplesDialog
	GenerateDialog
	DraftsDialog
	ExportDialog
	ShareDialog
	HelpDialog
	PaletteDialog
	DetailsDialog
	PictureDialog
	FlossDialog
)

// Dialogs says which dialog is open, and starts and stops the parts that fill them.
type Dialogs struct {
	Drafts   *picker.List
	Examples *picker.Examples
	Share    *export.Share
	Charting *charting.Parts

	current  func() *PuzzleState
	tasks    *task.Runner
	notices  *notice.Center
	settings *settings.Settings
	shown    Dialog
}

// Shown returns the open dialog.
func (d *Dialogs) Shown() Dialog { return d.shown }

// Applies reports whether the puzzle on show has a use for a dialog.
func (d *Dialogs) Applies(dialog Dialog) bool {
	switch state := d.current(); dialog {
	case GenerateDialog:
		return state.Puzzle.IsContest
	case BoardDialog, GoToDialog:
		return !state.Document().IsOnlyText()
	case PaletteDialog:
		return state.Puzzle.Spec.Charting != nil || len(state.Canvas.Drawing.Palette()) > 0
	case FlossDialog:
		return state.Puzzle.Spec.Charting != nil
	case DetailsDialog:
		return state.Reporter() != nil
	}
	return true
}

// Show opens a dialog, unless it does not apply, or is about a board and there is none yet.
func (d *Dialogs) Show(dialog Dialog) {
	state := d.current()
	doc := state.Document()
	if !d.Applies(dialog) || doc == nil && dialog != MenuDialog && dialog != DraftsDialog && dialog != HelpDialog && dialog != PictureDialog {
		return
	}
	state.Canvas.Drawing.Abandon()
	d.Close()
	d.notices.Clear()
	d.shown = dialog
	if dialog == ShareDialog || dialog == ExportDialog {
		d.warnOfUnreadText(state.Text)
	}
	switch dialog {
	case ExamplesDialog:
		d.Examples.Open(state.Puzzle)
	case DraftsDialog:
		d.Drafts.Open()
	case ShareDialog:
		shared := export.Shared{Document: doc, Title: d.settings.Say(doc.Title()), Pick: state.Player.Pick(), Answer: state.Quiz.Answer()}
		shared.Cause, shared.IsFailure = state.Quiz.Cause()
		d.Share.Open(shared)
	}
}

func (d *Dialogs) warnOfUnreadText(text *document.Text) {
	if typed := text.Unread(); typed != nil && typed.Refusal != nil {
		d.notices.TellWhile(func() bool { return text.Unread() == typed },
			puzzle.Msg("The text that you typed could not be read. All here is about the board as drawn."))
	}
}

// Close closes the dialog, if there is one, with its work and its notices.
func (d *Dialogs) Close() {
	if d.shown == NoDialog {
		return
	}
	if d.shown == PictureDialog {
		d.Charting.Converter.Close()
	}
	d.shown = NoDialog
	d.tasks.Cancel()
	d.Examples.Close()
	d.Drafts.Close()
	d.Share.Close()
	d.Charting.Recolourer.Close()
	d.notices.Clear()
}
