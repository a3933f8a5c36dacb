package workbench

import (
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/watch/watchview"
	"gridwalk/wasm/internal/render/paint"
)

// Watching joins the recording of a program to the puzzle's timeline and canvas, and to the editor.
type Watching struct {
	*pane.Watcher
	Puzzle *PuzzleState

	editor *pane.EditorSlot
	played *watchview.View
}

// Watching returns that of the puzzle on show, or nil if it has no programs.
func (p *Programs) Watching() *Watching { return p.watchings[p.navigator.current] }

func (p *Programs) startWatchings() {
	p.watchings = map[*PuzzleState]*Watching{}
	for s, programs := range p.states {
		if programs != nil {
			programs.Watcher.Corners = s.Puzzle.Spec.AtCorners
			p.watchings[s] = &Watching{Watcher: programs.Watcher, Puzzle: s, editor: p.Tester.Editor}
		}
	}
	p.Tester.Editor.OnLineNumber = func(line int) { p.Watching().GoToLine(line) }
}

// updateWatchings ends those that are not on show.
func (p *Programs) updateWatchings() {
	for _, w := range p.watchings {
		if w.Active() && (w != p.Watching() || !p.IsOpen()) {
			w.Stop()
		}
		w.followView()
	}
	p.Watching().markLine()
}

func (w *Watching) followView() {
	s, view := w.Puzzle, w.View
	if view == w.played {
		return
	}
	w.played = view
	s.Canvas.Viewport.SetMargin(view != nil && (view.Crash() != nil || len(view.Wraps()) > 0))
	if view == nil {
		s.Player.PlayInstead(nil, false)
		s.Canvas.Drawing.OfferAsking(nil)
		return
	}
	s.Player.PlayInstead(view, w.Redrawn)
	if !w.Redrawn {
		s.Canvas.Drawing.OfferAsking(w.ask)
		s.notices.Announce(view.Headline())
	}
}

func (w *Watching) markLine() {
	if w != nil {
		w.editor.ShowRun(w.Watcher, w.Step())
	}
}

// Step returns the step on show, or 0 if there is no recording.
func (w *Watching) Step() int {
	if w == nil || w.View == nil || w.View != w.played {
		return 0
	}
	return w.View.StepAt(w.Puzzle.Player.Moment())
}

// GoTo pauses at a step.
func (w *Watching) GoTo(step int) { w.Puzzle.Player.Seek(w.View.TimeOf(step)) }

// GoToLine pauses where a line next runs.
func (w *Watching) GoToLine(line int) {
	if w == nil || w.View == nil || w.Outdated() {
		return
	}
	if step, ran := w.View.NextRun(line, w.Step()); ran {
		w.GoTo(step)
	} else {
		w.Puzzle.notices.Tell(puzzle.Msg("Line {0} does not run in this recording.", line))
	}
}

// Change makes a change to the view that may move its chapters, and stays at the present step.
func (w *Watching) Change(change func()) {
	step, player := w.Step(), w.Puzzle.Player
	playing := player.Playing()
	change()
	if w.GoTo(step); playing {
		player.TogglePlay()
	}
}

// ShowParting pauses where a table parts from the right one, and lists that cell's writes.
func (w *Watching) ShowParting() {
	parting := w.View.Parting
	if !w.View.Shows(parting.Figure) {
		w.View.Toggle(parting.Figure)
	}
	w.View.Asked = &parting.Cell
	w.GoTo(parting.Step)
}

// ask goes to the write that gave a cell its value or, if it has none yet, that will.
func (w *Watching) ask(at paint.Vec) {
	if !w.View.Ask(at) {
		return
	}
	writes, step := slices.DeleteFunc(w.View.Writes(), func(write watchview.Write) bool { return write.Blank }), w.Step()
	next := slices.IndexFunc(writes, func(write watchview.Write) bool { return write.Step > step })
	switch {
	case len(writes) == 0:
		w.Puzzle.Player.Pause()
	case next < 0:
		w.GoTo(writes[len(writes)-1].Step)
	case next > 0 && writes[next-1].Until > step:
		w.GoTo(writes[next-1].Step)
	default:
		w.GoTo(writes[next].Step)
	}
}
