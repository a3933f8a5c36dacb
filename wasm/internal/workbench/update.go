package workbench

import (
	"time"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
)

// A board up to this cost is solved during a stroke, and not only after it.
const maxLiveCost = 10_000

// Update is where every change ends: each part follows those before it, and then the page.
func (w *Workbench) Update() {
	w.updateParts()
	w.OnRedraw()
	w.OnChange()
}

func (w *Workbench) updateParts() {
	w.Navigator.update()
	w.migrator.Update()
	w.Programs.Own.updateForm()
	w.Current().update()
	w.Panel.update(w.Current().Tabs())
	w.tabMemory.keepText(w.Current())
	w.typing.update()
	w.Programs.update()
	w.Backups.Update()
	w.Dialogs.Drafts.Update()
	w.Dialogs.Charting.Update(w.Current().Document())
	w.Notices.Update()
}

// update is the share of Update that a frame needs too.
func (s *PuzzleState) update() {
	d := s.Document()
	if d == nil {
		return
	}
	if s.seen.Document == d && s.seen != d.Revision() {
		s.notices.MoveOn() // whoever edits has gone on from an error
	}
	s.seen = d.Revision()
	drawing := s.Canvas.Drawing.InHand()
	s.Text.Update()
	s.Canvas.Update()
	s.Quiz.Update()
	s.Solver.Update(drawing && document.EstimatedCost(d.Grid()) > maxLiveCost)
	s.Player.Update(drawing)
	s.Follower.Update()
	if s.Follower.Active() && s.Player.Playing() {
		s.Player.ShowEnd()
	}
	if !drawing {
		s.announceResult()
	}
}

// HandlePointer takes a pointer event. Moves are many, and most need only the canvas redrawn.
func (w *Workbench) HandlePointer(p canvas.Pointer) {
	state := w.Current()
	switch {
	case p.Phase == canvas.DownElsewhere:
		w.pressedElsewhere = p
		return
	case state.Document() == nil:
		return
	case p.Phase == canvas.Down && p.Repeats(w.pressedElsewhere):
		return // a double click on a button that its first click took away
	}
	wasOutdated := state.Solver.Outcome().Outdated
	if !state.Canvas.Gestures.Handle(p) {
		return
	}
	w.updateParts()
	w.OnRedraw()
	if p.Phase != canvas.Move || state.Solver.Outcome().Outdated != wasOutdated {
		w.OnChange()
	}
}

// Tick gets ready to draw the frame of a time on a surface.
func (w *Workbench) Tick(now time.Duration, surface canvas.Surface) {
	*w.Surface = surface
	state := w.Current()
	wasPlaying := state.Player.Playing()
	// The solution waits during a pointer's stroke, so that what was pressed stays under it.
	if !state.Canvas.Drawing.InHand() || state.Canvas.Cursor.HasKeyboard() {
		state.Player.Tick(now)
	}
	state.update()
	w.Programs.Watching().markLine()
	if state.Player.Moving() {
		w.OnRedraw()
	} else if wasPlaying && !state.Player.Playing() {
		w.OnChange()
	}
}
