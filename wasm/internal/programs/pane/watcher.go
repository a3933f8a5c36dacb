package pane

import (
	"bytes"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/programs/watch/watchview"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
)

// Watcher records the program on show on the board on show, and again whenever that board changes.
type Watcher struct {
	// Corners says that the puzzle is about the corners of cells.
	Corners bool
	// View is nil until there is a recording. Findings come after it, if at all.
	View     *watchview.View
	Findings *worker.Findings
	// Problem says why there is no recording of the board as it is.
	Problem puzzle.Message
	// Redrawn says that the view follows another, after a change of the board.
	Redrawn bool

	state  *State
	active bool
	// uses counts the times that watching has begun.
	uses int
	run  *run
	// board is the last that was asked about, and source what the view is of.
	board  []byte
	source program.Source
}

// Watch records the program on show, and keeps doing so until Stop or a test.
func (s *State) Watch() {
	if !s.canvas.CanRun() {
		return
	}
	s.askForTrial(func(source program.Source) {
		w := s.Watcher
		w.Stop()
		if problem := program.NotWatchable(source.Language); !problem.IsZero() {
			s.notices.Fail(problem)
			return
		}
		if s.Trial.Running() {
			s.Trial.forget()
		}
		s.Own.Show(YourProgram)
		w.active, w.uses = true, w.uses+1
		w.record()
	})
}

// Active reports whether the program is being watched, or is about to be.
func (w *Watcher) Active() bool { return w.active }

// Progress tells how far the first recording is, while that is awaited.
func (w *Watcher) Progress() (worker.Progress, bool) {
	if w.View != nil || !w.run.running() {
		return worker.Progress{}, false
	}
	return w.run.progress, true
}

// Outdated reports whether the program has been edited since it was recorded.
func (w *Watcher) Outdated() bool {
	current := w.state.Code.Current()
	return w.View != nil && (current == nil || w.source.Text != current.Source.Text)
}

// Language returns that of the program that was recorded.
func (w *Watcher) Language() program.Language { return w.source.Language }

// Stop ends the watching, and frees the recording.
func (w *Watcher) Stop() {
	if w.run.running() {
		w.state.Trial.judge.host.Interrupt()
		w.run.call.Cancel()
	}
	*w = Watcher{Corners: w.Corners, state: w.state, uses: w.uses}
}

// update lets a recording finish before it starts the next, since a runtime that is stopped is slow to come back.
func (w *Watcher) update() {
	switch s := w.state; {
	case !w.active:
	case s.tested != s.Code.Current() || s.Classes.Shown() || s.Trial.Running() || !s.canvas.CanRun():
		w.Stop()
	case !w.run.running() && !s.canvas.InUse() && !s.Own.isLoading() && !bytes.Equal(w.board, s.canvas.Packed()):
		w.record()
	}
}

func (w *Watcher) record() {
	s, judge := w.state, w.state.Trial.judge
	source, r := s.Code.Current().Source, new(run)
	w.board, w.run, w.Problem = s.canvas.Packed(), r, puzzle.Message{}
	request := worker.Request{Kind: s.Trial.puzzle, Source: source, Helpers: s.Trial.helpers, Boards: [][]byte{w.board}, Own: s.Own.request(OneBoard)}
	judge.host.Interrupt()
	r.call = worker.Watch.CallWithProgress(judge.client, worker.WatchRequest{Request: request, Corners: w.Corners}, func(reply worker.Watched) {
		if r.progress = reply.Progress; reply.Run != nil {
			reply.Run.Unpack(reply.Packed)
			w.show(reply.Run, source)
		}
	}, func(reply worker.Watched, failure *rpc.Failure) {
		switch {
		case failure != nil:
			w.View, w.Findings, w.Problem = nil, nil, reasonOf(failure)
		case reply.Refused != nil:
			w.Stop()
			s.Trial.finish(&Result{Purpose: OneBoard, Source: source, Outcome: reply.Refused})
		case reply.Findings != nil:
			w.Findings, w.View.Parting = reply.Findings, reply.Findings.Parting
		}
	})
}

// show keeps what the user has chosen of the recording before.
func (w *Watcher) show(run *recording.Run, source program.Source) {
	old := w.View
	w.View, w.Findings, w.source, w.Redrawn = watchview.New(run), nil, source, old != nil
	if old != nil {
		w.View.Follow(old)
	}
}

// ShowRun marks the line that a watched program has got to, and dims those that it never runs.
// It takes any step, if there is no view.
func (slot *EditorSlot) ShowRun(w *Watcher, step int) {
	if !slot.Ready() {
		return
	}
	view, line := w.View, 0
	if w.Outdated() || slot.shown != w.state.Code.Current() {
		view = nil // its lines are not those in the editor
	}
	if view != nil {
		line = int(view.Steps[step].Line)
	}
	if view != slot.watched {
		var idle []int
		if slot.watched = view; view != nil && !view.Cut {
			idle = view.IdleLines()
		}
		slot.editor.Dim(idle)
	}
	if line != slot.running {
		slot.running = line
		slot.editor.ShowRunning(line)
	}
}
