package workbench

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/board/quiz"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/workbench/export"
)

// PuzzleState joins the parts of one puzzle. It waits unchanged while another is on show.
type PuzzleState struct {
	Puzzle   *document.Puzzle
	Editor   *document.Editor
	Text     *document.Text
	Solver   *solving.Solver
	Player   *playback.Player
	Quiz     *quiz.Quiz
	Canvas   *canvas.Canvas
	Follower *follow.Follower
	Notes    *Notes
	Commands *BoardCommands
	Exporter *export.Exporter

	settings  *settings.Settings
	surface   *canvas.Surface
	panel     *Panel
	notices   *notice.Center
	announced document.Revision
	seen      document.Revision // by the last update
}

func newPuzzleState(p *document.Puzzle, w *Workbench, host Host, clients clients, toolbox *canvas.Toolbox) *PuzzleState {
	s := &PuzzleState{Puzzle: p, Editor: document.NewEditor(p), settings: w.Settings, surface: w.Surface, panel: w.Panel, notices: w.Notices}
	s.Text = document.NewText(s.Editor)
	s.Solver = solving.NewSolver(s.Editor, clients.solving, w.Notices)
	s.Player = playback.NewPlayer(s.Editor, s.Solver, solving.NewTracer(s.Editor, clients.tracing), w.Settings, w.Notices, host)
	s.Player.OnChoose = s.showChoice
	s.Quiz = quiz.New(s.Editor, s.Solver, clients.checking, w.Notices, w.Settings, w.tabMemory, s.showVerdict)
	s.Canvas = canvas.New(s.Editor, w.Surface, toolbox, canvasContent{s}, w.Notices)
	s.Follower = follow.New(s.Editor, s.Solver, clients.tracing, s.Canvas.Viewport, w.Notices)
	s.Notes = &Notes{editor: s.Editor, solver: s.Solver, viewport: s.Canvas.Viewport}
	s.Commands = &BoardCommands{editor: s.Editor, quiz: s.Quiz, drawing: s.Canvas.Drawing, notices: w.Notices}
	s.Exporter = export.NewExporter(s, host, w.Tasks, w.Settings)
	return s
}

// suspend ends all that is under way, when another board or puzzle is to be shown.
func (s *PuzzleState) suspend() {
	s.Canvas.Drawing.Abandon()
	s.Canvas.Gestures.Reset()
	s.Solver.Suspend()
	s.Quiz.Suspend()
	s.announced = document.Revision{}
}

func (s *PuzzleState) announceResult() {
	outcome, revision := s.Solver.Outcome(), s.Editor.Revision()
	if s.announced == revision || outcome.Solving || s.Document().Hidden() {
		return
	}
	s.announced = revision
	if outcome.Solution != nil {
		s.notices.Announce(outcome.Solution.Headline())
	} else {
		s.notices.Announce(outcome.Problem)
	}
}

func (s *PuzzleState) showChoice() {
	s.Notes.Unchoose()
	s.Canvas.Viewport.BringIntoView(s.Player.State().Narration.Why.Cells...)
}

func (s *PuzzleState) showVerdict(verdict *puzzle.Verdict) {
	s.Player.Choose(verdict.Pick)
	s.Canvas.Viewport.BringIntoView(verdict.Summary.Cells...)
}

// Reveal ends a challenge, and plays its solution.
func (s *PuzzleState) Reveal() {
	s.Quiz.Reveal()
	s.Player.Start(nil)
	s.panel.Show(ResultTab)
}

// Document returns the board, or nil before there is one.
func (s *PuzzleState) Document() *document.Document { return s.Editor.Document() }

// Answer returns the judge-format answer, unless there is none or it is hidden.
func (s *PuzzleState) Answer() []byte {
	if s.Document().Hidden() {
		return nil
	}
	return s.Solver.Outcome().Answer
}

// DoneKeys returns what is done of a board that has a guide.
func (s *PuzzleState) DoneKeys() []uint64 { return s.Follower.DoneKeys() }

// Outdated reports whether the solution is still that of the board before an edit.
func (s *PuzzleState) Outdated() bool { return s.Document() == nil || s.Solver.Outcome().Outdated }

// Reporter returns the solution of the board as it is now, if that has figures and documents.
func (s *PuzzleState) Reporter() scene.Reporter {
	if outcome := s.Solver.Outcome(); !outcome.Outdated {
		return scene.ExtrasOf(outcome.Solution).Reporter
	}
	return nil
}

// Picture returns what the canvas shows now, or nil if there is no board yet.
func (s *PuzzleState) Picture() *scene.Picture {
	d := s.Document()
	if d == nil {
		return nil
	}
	p := &scene.Picture{
		View: s.Puzzle.View, Grid: d.Grid(), Solution: s.Player.Solution(), Moment: s.Player.Moment(),
		Layout: s.Canvas.Viewport.Layout(), Camera: s.Canvas.Viewport.Camera(),
		Theme: s.settings.Theme, Density: s.surface.Density, Catalog: s.settings.Catalog,
		Marks: scene.Marks{Cursor: s.Canvas.CursorMark(), Trail: s.Canvas.TrailMark(), Highlight: s.Notes.cells()},
	}
	if s.Follower.Active() {
		p.Solution, p.Moment, p.Marks = nil, scene.Moment{Progress: s.Follower.Progress()}, scene.Marks{}
	}
	if hints, _ := s.Quiz.Hints(); len(hints) > 0 {
		p.Marks.Highlight = hints[len(hints)-1].Cells
	}
	if d.Hidden() {
		p.Marks.Guess = s.Quiz.Cells()
	}
	if verdict := s.Quiz.Verdict(); verdict != nil && (s.panel.Tab() == CheckTab || s.panel.Tab() == ProgramTab) {
		p.Verdict, p.Marks.Highlight = verdict, verdict.Summary.Cells
	}
	return p
}
