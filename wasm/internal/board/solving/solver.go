// Package solving owns the requests to solve, trace and check a board. Each result
// is kept with the revision that it answers, so a stale one cannot show.
package solving

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
)

// Outcome is what is known of the board's solution.
type Outcome struct {
	// Solution may still be that of the board before the last edit, while Outdated.
	Solution scene.Solution
	Outdated bool
	// Answer is in the judge's format, and always that of the board on show.
	Answer  []byte
	Notes   []puzzle.Message
	Problem puzzle.Message // why there is no solution
	Solving bool
	// Done and Total tell the progress of a slow solve, if Total is not 0.
	Done, Total int
	Stopped     bool
}

// Solver keeps one editor's board solved.
type Solver struct {
	editor  *document.Editor
	client  *rpc.Client
	notices *notice.Center

	call  *rpc.Call
	asked document.Revision
	pool  *pool // once the call has proved slow

	outcome  Outcome
	answered document.Revision
	frame    grid.Rect // of the answered board
}

// NewSolver returns a solver, which starts work at its first Update.
func NewSolver(editor *document.Editor, client *rpc.Client, notices *notice.Center) *Solver {
	return &Solver{editor: editor, client: client, notices: notices}
}

// Outcome returns what is known of the board as it is now.
func (s *Solver) Outcome() Outcome {
	d := s.editor.Document()
	switch {
	case s.answered == d.Revision():
		return s.outcome
	case s.answered.Document == d && (!d.Grid().Framed() || d.Grid().Bounds() == s.frame):
		// The old solution keeps the picture steady until the new one comes.
		return Outcome{Solution: s.outcome.Solution, Outdated: true, Notes: s.outcome.Notes, Solving: true}
	}
	return Outcome{Outdated: true, Solving: true}
}

// Update drops the work on an outdated board and, unless told to wait, starts on
// the present one.
func (s *Solver) Update(wait bool) {
	d := s.editor.Document()
	if s.asked != d.Revision() {
		s.Suspend()
	}
	if wait || s.call.Pending() || !s.Outcome().Solving {
		return
	}
	s.asked = d.Revision()
	s.call = calls.Solve.CallWithProgress(s.client, d.Packed(), s.takePartial, s.takeFinal)
}

// Suspend drops the work under way. The next Update starts it again.
func (s *Solver) Suspend() {
	s.call.Cancel()
	s.pool.close()
	s.pool = nil
}

func (s *Solver) take(outcome Outcome) {
	s.outcome, s.answered, s.frame = outcome, s.asked, grid.Rect{}
	if g := s.asked.Document.Grid(); g.Framed() {
		s.frame = g.Bounds()
	}
}

func (s *Solver) open(result scene.Result) scene.Solution {
	d := s.asked.Document
	return d.Puzzle.View.Open(d.Grid(), result)
}

func (s *Solver) takePartial(result scene.Result) {
	result.Answer = nil
	s.take(Outcome{Solution: s.open(result), Notes: result.Notes, Solving: true, Done: result.Done, Total: result.Total})
	d := s.asked.Document
	if d.Puzzle.Spec.SolveShare == nil {
		return
	}
	if s.pool == nil {
		s.pool = startPool(s.client.SpareClients(), d.Packed(), s.countPool)
	}
	s.pool.front = result
	s.countPool()
}

// countPool adds the pool's work to the progress, and ends the call once the two
// have met.
func (s *Solver) countPool() {
	s.outcome.Done = s.pool.done()
	if s.outcome.Done == s.outcome.Total {
		d := s.asked.Document
		s.takeFinal(d.Puzzle.Spec.Merge(d.Grid(), s.pool.results()), nil)
	}
}

func (s *Solver) takeFinal(result scene.Result, failure *rpc.Failure) {
	s.Suspend()
	if failure == nil {
		s.take(Outcome{Solution: s.open(result), Answer: result.Answer, Notes: result.Notes})
		return
	}
	s.take(Outcome{Problem: failure.Cause, Stopped: failure.Crashed})
	if failure.Crashed {
		s.notices.Raise(&notice.Notice{Message: failure.Cause, While: func() bool { return s.Outcome().Stopped }})
	}
}

// Stop gives up a slow solve, and keeps what it has found.
func (s *Solver) Stop() {
	s.Suspend()
	outcome := s.Outcome()
	if outcome.Outdated {
		outcome = Outcome{}
	}
	outcome.Solving, outcome.Stopped = false, true
	s.asked = s.editor.Revision()
	s.take(outcome)
}

// Retry starts over after Stop or a crash.
func (s *Solver) Retry() { s.answered = document.Revision{} }
