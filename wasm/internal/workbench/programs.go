package workbench

import (
	"slices"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
)

// The session has this key for as long as the pane is open, so that it outlasts a reload.
const programPaneKey = "program-pane"

// Programs joins "Test my program" to the puzzles, the panel and the files that users bring.
type Programs struct {
	Tester *pane.Tester

	states    map[*PuzzleState]*pane.State
	boards    map[*PuzzleState]*FailureBoard
	navigator *Navigator
	dialogs   *Dialogs
	panel     *Panel
	notices   *notice.Center
	session   Session
	wasOpen   bool
}

func newPrograms(w *Workbench, browser Host) *Programs {
	p := &Programs{
		Tester: pane.New(updatingTester{browser.Tester(), w.Update}, w.Repository, w.Notices),
		states: map[*PuzzleState]*pane.State{}, boards: map[*PuzzleState]*FailureBoard{},
		navigator: w.Navigator, dialogs: w.Dialogs, panel: w.Panel, notices: w.Notices, session: browser.Session(),
	}
	for _, s := range w.Navigator.states {
		p.boards[s] = &FailureBoard{state: s, navigator: w.Navigator, dialogs: w.Dialogs, panel: w.Panel}
		p.states[s] = p.Tester.NewState(s.Puzzle.Info.Name, p.boards[s])
	}
	if p.session.Get(programPaneKey) != "" {
		p.panel.Tab = ProgramTab
	}
	return p
}

// State returns the programs of the puzzle on show, or nil if it has no judge.
func (p *Programs) State() *pane.State { return p.states[p.navigator.current] }

// Board returns the board of the puzzle on show, as a place for failures.
func (p *Programs) Board() *FailureBoard { return p.boards[p.navigator.current] }

// IsOpen reports whether the pane has the panel's place.
func (p *Programs) IsOpen() bool { return p.panel.Tab == ProgramTab && p.State() != nil }

// Show opens the pane, and reports whether programs can be tested in it.
func (p *Programs) Show() bool {
	if p.State() == nil {
		p.notices.Fail(puzzle.Msg("programs can be tested only on the contest puzzles, and {0} is not one", p.navigator.current.Puzzle.Info.Title))
		return false
	}
	p.dialogs.Close()
	p.panel.Tab = ProgramTab
	return p.Tester.Lack().IsZero()
}

// Close gives the panel its place back.
func (p *Programs) Close() { p.panel.Tab = ResultTab }

// Expect readies the puzzle on show for files that are being read. It returns what
// tests one of them, or marks several.
func (p *Programs) Expect() (open func([]Input)) {
	state := p.State()
	if !p.Show() {
		return func([]Input) {}
	}
	state.Expect()
	return func(inputs []Input) {
		files := make([]pane.File, len(inputs))
		for i, in := range inputs {
			files[i] = pane.File{Name: in.Name, Data: in.Data, TooLarge: in.Limit > 0}
		}
		state.Open(files)
	}
}

// AnyIsSource reports whether dropped files are for Expect.
func AnyIsSource(names []string) bool { return slices.ContainsFunc(names, program.IsSource) }

// wants reports whether an input is a program. A paste counts only in the open pane.
func (p *Programs) wants(in Input) bool {
	if in.Name != "" || !p.IsOpen() || len(in.Data) > program.MaxSource {
		return program.IsSource(in.Name)
	}
	_, recognized := program.Recognize(string(in.Data))
	return recognized
}

// take tests a file. A paste is not run until the user says so.
func (p *Programs) take(in Input) {
	switch {
	case in.Name != "":
		p.Expect()([]Input{in})
	case p.Show():
		p.State().Take(pane.File{Data: in.Data})
	}
}

func (p *Programs) update() {
	if p.panel.Tab == ProgramTab && p.State() == nil {
		p.Close()
	}
	if p.IsOpen() {
		p.Tester.Update(p.State())
	}
	if p.IsOpen() != p.wasOpen {
		p.wasOpen = p.IsOpen()
		// If the session refuses, a reload only closes the pane.
		_ = p.session.Set(programPaneKey, map[bool]string{true: "1"}[p.wasOpen])
	}
}

// An updatingTester calls update after each of its callbacks.
type updatingTester struct {
	pane.Host
	update func()
}

func (h updatingTester) StartWorker(receive func([]byte), died func(string)) rpc.Worker {
	return updatingWorkers{h.Host, h.update}.StartWorker(receive, died)
}

func (h updatingTester) After(delay time.Duration, do func()) {
	h.Host.After(delay, func() {
		do()
		h.update()
	})
}

func (h updatingTester) BytesToDownload(parts []string, done func(int)) {
	h.Host.BytesToDownload(parts, func(bytes int) {
		done(bytes)
		h.update()
	})
}

func (h updatingTester) LoadEditor(events pane.EditorEvents, progress func(done, total int), done func(pane.Editor, puzzle.Message)) {
	// An editor takes no orders while it tells of a change, so the update waits.
	later := func() { h.After(0, func() {}) }
	h.Host.LoadEditor(pane.EditorEvents{
		Edited: func(text string) {
			events.Edited(text)
			later()
		},
		Submitted: func() {
			events.Submitted()
			later()
		},
	}, func(bytes, total int) {
		progress(bytes, total)
		h.update()
	}, func(editor pane.Editor, problem puzzle.Message) {
		done(editor, problem)
		h.update()
	})
}
