package workbench

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

func (s *PuzzleState) previews(in Input) bool {
	return s.Puzzle.Spec.Charting != nil && s.Puzzle.Spec.Charting.IsPicture(in.Data)
}

// preview ends an opening with a dialog in place of a board, which comes once it is accepted.
func (op *Opener) preview(s *PuzzleState, o *opening, in Input) {
	n, converter := op.navigator, op.dialogs.Charting.Converter
	previewed := func(failure *rpc.Failure) {
		if failure != nil {
			converter.Close()
			n.fail(op.fileRefusal(s, in, failure))
			return
		}
		n.opening = nil
		op.dialogs.Show(PictureDialog)
	}
	o.call = converter.Start(calls.Input{Kind: s.Puzzle.Info.Name, Data: in.Data}, previewed, func(opened calls.Opened) {
		op.dialogs.Close()
		d := n.newDocument(opened.Board, puzzle.Message{Text: in.title()})
		d.Reading.Form = opened.Reading.Form // the notes have been seen
		op.keep(n.begin(true), d)
	})
}

// Recolour shows the floss for a colour of the board, by its index, or for charting.NewColour.
func (d *Dialogs) Recolour(colour int) {
	state := d.current()
	if d.Show(FlossDialog); d.shown == FlossDialog {
		d.Charting.Recolourer.Start(state.Editor, state.Canvas.Drawing, colour, d.Close)
	}
}
