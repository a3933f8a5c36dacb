package pane

import (
	"gridwalk/solver/judge"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/shell/notice"
)

// Canvas is the board of one puzzle, as the tester uses it.
type Canvas interface {
	// CanRun reports whether there is a board whose answer is no secret.
	CanRun() bool
	Packed() []byte
	// ShowFailure shows a run's board with its mistake. The user's own board stays at hand.
	ShowFailure(sample *worker.Sample)
	HideMistake()
	// InUse reports whether the user is busy with something that a new board would disturb.
	InUse() bool
}

// State joins all that is about the programs of one puzzle.
type State struct {
	Code    *Code
	Trial   *Trial
	Classes *Classes
	Watcher *Watcher
	// Own is nil unless the puzzle is the user's own problem.
	Own *Own

	canvas  Canvas
	notices *notice.Center
	// tested is the draft that the trial is of.
	tested *Draft
	// awaited starts a trial that was asked for while the program was loading.
	awaited func(program.Source)
}

// Editing returns the programs that the editor shows, or nil if a form has its place.
func (s *State) Editing() *Code {
	if s.Own == nil {
		return s.Code
	}
	return s.Own.codeOf(s.Own.shown)
}

// Result returns the end of the last test of the program on show, which may have been edited since.
func (s *State) Result() *Result {
	if s.tested != s.Code.Current() || s.Classes.Shown() {
		return nil
	}
	return s.Trial.Result()
}

// Outdated reports whether the program, or the user's own problem, has been edited since its result.
func (s *State) Outdated() bool {
	result := s.Result()
	return result != nil && (result.Source.Text != "" && result.Source != s.Code.Current().Source || s.Trial.Running() || s.Own.differsFrom(result.Own))
}

// Verdict returns the verdict on the program as it is now, or "".
func (s *State) Verdict() judge.Verdict {
	if result := s.Result(); result != nil && result.Outcome != nil && !s.Outdated() {
		return result.Outcome.Verdict
	}
	return ""
}

// Test looks for the smallest input on which the program on show fails.
func (s *State) Test() { s.askForTrial(s.Trial.search) }

// CanRunOnBoard reports whether there is a board for RunOnBoard.
func (s *State) CanRunOnBoard() bool { return s.canvas.CanRun() }

// RunOnBoard runs the program on show on the board on show.
func (s *State) RunOnBoard() {
	if s.canvas.CanRun() {
		board := s.canvas.Packed()
		s.askForTrial(func(source program.Source) { s.Trial.try(source, board) })
	}
}

func (s *State) askForTrial(start func(program.Source)) {
	s.notices.Dismiss()
	s.Classes.Hide()
	s.awaited = start
	s.startAwaitedTrial()
}

func (s *State) startAwaitedTrial() {
	start := s.awaited
	if start == nil || s.Code.isLoading() || s.Own.isLoading() {
		return
	}
	if s.Own.lacksProgram() {
		s.awaited = nil
		return
	}
	s.canvas.HideMistake()
	s.Code.followText()
	s.Own.beginTrial()
	s.tested, s.awaited = s.Code.Current(), nil
	s.Trial.helpers = s.tested.helpers
	start(s.tested.Source)
}

func (s *State) ended(result *Result) {
	s.Own.adoptShape(result)
	if o := result.Outcome; o != nil && o.Failure() != nil && s.Result() == result && (s.Own == nil || result.Purpose != OneBoard) && !s.canvas.InUse() {
		s.ShowFailure()
	}
}

// ShowFailure puts the result's board on the canvas.
func (s *State) ShowFailure() { s.canvas.ShowFailure(s.Trial.Result().Outcome.Sample) }

// Expect drops the last result at once, since files have been chosen that take a moment to read.
func (s *State) Expect() { s.Trial.forget() }

// Open tests one file, or marks all else as a class.
func (s *State) Open(files []File) {
	if len(files) > 1 || HoldsFiles(files[0].Name) {
		s.Classes.gather(files)
		return
	}
	if s.Take(files[0]) {
		s.Test()
	}
}

// Take puts a file into the editor, or says why it cannot.
func (s *State) Take(file File) bool {
	if s.Own != nil {
		return s.Own.Take(YourProgram, file)
	}
	source, ok := s.read(file)
	if ok {
		s.Classes.Hide()
		s.Code.take(file.Name, source)
	}
	return ok
}

// read returns a file's source, or says why it cannot.
func (s *State) read(file File) (program.Source, bool) {
	source, problem := file.source(s.Trial.judge.host)
	if !problem.IsZero() {
		s.notices.Raise(&notice.Notice{Source: file.Name, Message: problem})
	}
	return source, problem.IsZero()
}

// Inspect shows a pupil's program with its mark. It is saved apart from the class only if it is edited.
func (s *State) Inspect(p *Pupil) {
	source, helpers, _ := program.FromFiles(p.Source) // it has been marked
	source = readable(s.Trial.judge.host, source)
	s.Code.showUnsaved(p.Name+" · "+p.Source.Files[0].Name, source)
	s.Classes.Hide()
	s.Own.Show(YourProgram)
	s.tested = s.Code.Current()
	s.tested.asOpened, s.tested.helpers = true, helpers
	s.Trial.forget()
	s.Trial.finish(&Result{Purpose: Pack, Source: source, Outcome: p.outcome()})
}

// update stops the test of a program that is no longer on show, and starts one that has waited.
func (s *State) update() {
	s.Own.update()
	s.Code.resume()
	s.Classes.resume(s.Code)
	if s.tested != s.Code.Current() {
		s.Trial.forget()
	}
	s.startAwaitedTrial()
	s.Watcher.update()
}
