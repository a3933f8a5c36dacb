package workbench

import (
	"math"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/statement"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
)

// Programs joins "Test my program" to the puzzles, the panel and the files that users bring.
type Programs struct {
	Tester *pane.Tester
	Own    *OwnProblem

	states    map[*PuzzleState]*pane.State
	boards    map[*PuzzleState]Board
	watchings map[*PuzzleState]*Watching
	navigator *Navigator
	dialogs   *Dialogs
	panel     *Panel
	notices   *notice.Center
}

// Board is the board of a puzzle, as a place for failures.
type Board interface {
	pane.Canvas
	// Shows reports whether a run's board is the one on show.
	Shows(sample *worker.Sample) bool
	// CanGoBack reports whether a failure has the place of the user's own board, which GoBack shows again.
	CanGoBack() bool
	GoBack()
}

func newPrograms(w *Workbench, browser Host, client *rpc.Client) *Programs {
	p := &Programs{
		Tester: pane.New(browser.Tester(), w.Repository, w.Notices),
		states: map[*PuzzleState]*pane.State{}, boards: map[*PuzzleState]Board{},
		navigator: w.Navigator, dialogs: w.Dialogs, panel: w.Panel, notices: w.Notices,
	}
	for _, s := range w.Navigator.states {
		if s.Puzzle.Spec.Input != nil {
			form := statement.New(s.Editor, rpc.NewClient(browser), browser)
			board := &inputBoard{state: s, form: form, navigator: w.Navigator}
			p.boards[s], p.states[s] = board, p.Tester.NewOwnState(board, form)
			p.Own = &OwnProblem{Form: form, Puzzle: s, Programs: p.states[s], board: board, navigator: w.Navigator, client: client}
			continue
		}
		p.boards[s] = &FailureBoard{state: s, navigator: w.Navigator, dialogs: w.Dialogs, panel: w.Panel}
		p.states[s] = p.Tester.NewState(s.Puzzle.Info.Name, p.boards[s])
	}
	p.startWatchings()
	return p
}

// State returns the programs of the puzzle on show, or nil if it has no judge.
func (p *Programs) State() *pane.State { return p.states[p.navigator.current] }

// Board returns the board of the puzzle on show, as a place for failures.
func (p *Programs) Board() Board { return p.boards[p.navigator.current] }

// IsOpen reports whether the pane has the panel's place, as it always has for the user's own problem.
func (p *Programs) IsOpen() bool {
	return p.Own.isShown() || p.panel.Tab() == ProgramTab && p.State() != nil
}

// Show opens the pane, and reports whether programs can be tested in it.
func (p *Programs) Show() bool {
	if p.State() == nil {
		p.notices.Fail(puzzle.Msg("programs can be tested only on the contest puzzles, and {0} is not one", p.navigator.current.Puzzle.Info.Title))
		return false
	}
	p.dialogs.Close()
	if !p.Own.isShown() {
		p.panel.Show(ProgramTab)
	}
	return p.Tester.Lack().IsZero()
}

// Close gives the panel its place back.
func (p *Programs) Close() { p.panel.Show(ResultTab) }

// Expect readies the puzzle on show for files that are being read. It returns what
// tests one of them, marks several, or opens them as a problem.
func (p *Programs) Expect() (open func([]pane.File)) {
	state := p.State()
	if !p.Show() {
		return func([]pane.File) {}
	}
	state.Expect()
	return func(files []pane.File) {
		switch {
		case len(files) == 0:
		case p.Own.holds(files):
			p.Own.open(files)
		case state == p.Own.Programs:
			p.Own.whenSettled(func() { state.Open(files) })
		default:
			state.Open(files)
		}
	}
}

// Takes reports whether a file is for Expect, by its name.
func (p *Programs) Takes(name string) bool {
	return source.Is(name) || p.State() != nil && class.IsZip(name) || p.Own.isShown() && problem.IsSampleFile(name)
}

// wants reports whether an input is a program. A paste counts only in the open pane.
func (p *Programs) wants(in Input) bool {
	if in.Name != "" || !p.IsOpen() || len(in.Data) > program.MaxSource {
		return p.Takes(in.Name)
	}
	_, recognized := program.Recognize(string(in.Data))
	return recognized
}

// take tests a file. A paste is not run until the user says so.
func (p *Programs) take(in Input) {
	switch {
	case in.Name != "":
		file := pane.File{Name: in.Name, Data: in.Data}
		if in.Limit > 0 {
			file.Size = math.MaxInt64 // it has not been read
		}
		p.Expect()([]pane.File{file})
	case p.Own.isShown() && p.State().Editing() != nil:
		p.State().Own.Take(p.State().Own.Shown(), pane.File{Data: in.Data})
	case p.Show():
		p.State().Take(pane.File{Data: in.Data})
	}
}

func (p *Programs) update() {
	if p.panel.Tab() == ProgramTab && p.State() == nil {
		p.Close()
	}
	if p.IsOpen() {
		p.Tester.Update(p.State())
	}
	p.updateWatchings()
	if p.Own.isShown() {
		p.Own.updateOutputs()
	}
}
