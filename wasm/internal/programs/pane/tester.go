package pane

import (
	"slices"

	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
)

// Tester is what the puzzles' states share: the worker, the editor and the downloads.
type Tester struct {
	Editor *EditorSlot
	Warmer *Warmer

	host       Host
	judge      judgeClient
	crashes    *crashNotes
	repository *drafts.Repository
	notices    *notice.Center
	// sizes is what each language has yet to download, as last found out.
	sizes   map[program.Language]int
	sizedAt sizing
}

// A sizing is the circumstances in which a size was looked up.
type sizing struct {
	language          program.Language
	result            *Result
	warming, recorded bool
}

// New returns a tester that has loaded nothing.
func New(host Host, repository *drafts.Repository, notices *notice.Center) *Tester {
	judge := newJudgeClient(host)
	return &Tester{
		Warmer: &Warmer{judge: judge}, crashes: &crashNotes{host: host},
		Editor: &EditorSlot{host: host}, host: host, judge: judge,
		repository: repository, notices: notices, sizes: map[program.Language]int{},
	}
}

// NewState returns the state of a puzzle, or nil if programs cannot be tested on it.
func (t *Tester) NewState(puzzleName string, canvas Canvas) *State {
	if _, testable := program.Starter(puzzleName, program.CPP); !testable {
		return nil
	}
	s := &State{Code: &Code{puzzle: puzzleName, repository: t.repository, notices: t.notices}, canvas: canvas, notices: t.notices}
	s.Watcher = &Watcher{state: s}
	s.Trial = &Trial{puzzle: puzzleName, judge: t.judge, ended: s.ended}
	s.Classes = &Classes{puzzle: puzzleName, judge: t.judge, repository: t.repository, notices: t.notices}
	return s
}

// NewOwnState returns the state of the user's own problem.
func (t *Tester) NewOwnState(canvas Canvas, form Form) *State {
	s := &State{canvas: canvas, notices: t.notices}
	s.Watcher = &Watcher{state: s}
	s.Own = &Own{state: s, form: form, repository: t.repository}
	s.Trial = &Trial{puzzle: problem.Kind.Info().Name, judge: t.judge, ended: s.ended, own: s.Own}
	s.Own.turnTo("")
	return s
}

// Lack says why this copy of the app cannot test programs, or is zero if it can.
func (t *Tester) Lack() puzzle.Message {
	switch t.host.Availability() {
	case NotInSingleFile:
		return puzzle.Msg("The single file has no editor and no compilers, so it cannot test programs. The hosted site and the command line can.")
	case NotBuilt:
		return puzzle.Msg("This site was built without npm, so it has no editor and no compilers, and cannot test programs. The command line can.")
	}
	return puzzle.Message{}
}

// BytesToDownload returns what the first test in a language will download.
func (t *Tester) BytesToDownload(l program.Language) int { return t.sizes[l] }

// Update follows the state on show. Until it is first called, nothing is loaded.
func (t *Tester) Update(s *State) {
	if !t.Lack().IsZero() {
		return
	}
	s.update()
	t.crashes.update(s)
	if class := s.Classes.Current(); class != nil && t.crashes.known {
		class.update()
	}
	t.Editor.update(s)
	if d := s.Code.Current(); d != nil {
		t.lookUpSize(sizing{d.Source.Language, s.Trial.Result(), t.Warmer.run.running(), s.Watcher.View != nil})
		if size, known := t.sizes[d.Source.Language]; known {
			t.Warmer.update(s, size == 0)
		}
	}
}

func (t *Tester) lookUpSize(now sizing) {
	if now != t.sizedAt {
		t.sizedAt = now
		t.host.BytesToDownload(slices.Concat(program.JudgeParts, program.Parts(now.language)), func(bytes int) { t.sizes[now.language] = bytes })
	}
}
