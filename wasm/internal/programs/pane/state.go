package pane

import (
	"cmp"
	"slices"
	"strings"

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
	Code  *Code
	Trial *Trial
	// Class is nil unless a class has been opened. ShowsClass says that its table is on show, in place of the editor.
	Class      *Class
	ShowsClass bool

	canvas  Canvas
	notices *notice.Center
	// tested is the draft that the trial is of.
	tested *Draft
	// awaited starts a trial that was asked for while the program was loading.
	awaited func(program.Source)
}

// Result returns the end of the last test of the program on show, which may have been edited since.
func (s *State) Result() *Result {
	if s.tested != s.Code.Current() || s.ShowsClass {
		return nil
	}
	return s.Trial.Result()
}

// Outdated reports whether the program has been edited since its result.
func (s *State) Outdated() bool {
	result := s.Result()
	return result != nil && result.Source.Text != "" && result.Source != s.Code.Current().Source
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
	s.awaited = start
	s.startAwaitedTrial()
}

func (s *State) startAwaitedTrial() {
	start := s.awaited
	if start == nil || s.Code.isLoading() {
		return
	}
	s.canvas.HideMistake()
	s.Code.followText()
	s.tested, s.awaited = s.Code.Current(), nil
	start(s.tested.Source)
}

func (s *State) ended(result *Result) {
	if o := result.Outcome; o != nil && o.Failure() != nil && s.Result() == result && !s.canvas.InUse() {
		s.ShowFailure()
	}
}

// ShowFailure puts the result's board on the canvas.
func (s *State) ShowFailure() { s.canvas.ShowFailure(s.Trial.Result().Outcome.Sample) }

// Expect drops the last result at once, since files have been chosen that take a moment to read.
func (s *State) Expect() { s.Trial.forget() }

// Open tests one file, or marks several as a class.
func (s *State) Open(files []File) {
	if len(files) > 1 {
		s.openClass(files)
		return
	}
	if s.Take(files[0]) {
		s.Test()
	}
}

// Take puts a file into the editor, or says why it cannot.
func (s *State) Take(file File) bool {
	source, problem := file.source(s.Trial.judge.host)
	if !problem.IsZero() {
		s.notices.Raise(&notice.Notice{Source: file.Name, Message: problem})
		return false
	}
	s.ShowsClass = false
	s.Code.take(file.Name, source)
	return true
}

func (s *State) openClass(files []File) {
	s.Class, s.ShowsClass = &Class{puzzle: s.Trial.puzzle, judge: s.Trial.judge}, true
	for _, file := range files {
		source, problem := file.source(s.Trial.judge.host)
		s.Class.Pupils = append(s.Class.Pupils, &Pupil{Name: file.Name, Source: source, Problem: problem})
	}
	slices.SortStableFunc(s.Class.Pupils, func(a, b *Pupil) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	s.Class.Resume()
}

// Inspect shows a pupil's program with its mark. It is saved only if it is edited.
func (s *State) Inspect(p *Pupil) {
	s.Code.showUnsaved(p.Name, p.Source)
	s.ShowsClass, s.tested = false, s.Code.Current()
	s.tested.asOpened = true
	s.Trial.forget()
	s.Trial.finish(&Result{Purpose: Pack, Source: p.Source, Outcome: p.Outcome, Problem: p.Problem})
}

// update stops the test of a program that is no longer on show, and starts one that has waited.
func (s *State) update() {
	s.Code.resume()
	if s.tested != s.Code.Current() {
		s.Trial.forget()
	}
	s.startAwaitedTrial()
}
