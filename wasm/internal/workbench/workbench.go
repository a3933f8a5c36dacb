// Package workbench is the whole app without the browser. It puts the parts
// together, and itself owns navigation, the dialogs and the side panel.
//
// Everything runs on one thread. A part changes its own state and tells no one.
// After every event, Update lets each part follow those that it depends on, and
// then tells the page.
package workbench

import (
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/charting"
	"gridwalk/wasm/internal/workbench/export"
	"gridwalk/wasm/internal/workbench/picker"
	"gridwalk/wasm/internal/workbench/task"
)

// Workbench holds the parts of the app.
type Workbench struct {
	Settings   *settings.Settings
	Notices    *notice.Center
	Tasks      *task.Runner
	Panel      *Panel
	Surface    *canvas.Surface
	Repository *drafts.Repository
	Backups    *picker.Backups
	Navigator  *Navigator
	Opener     *Opener
	Generator  *Generator
	Dialogs    *Dialogs
	Programs   *Programs

	// OnChange is called when the page may be out of date, and OnRedraw when the
	// canvas may be.
	OnChange, OnRedraw func()

	typing    *textReader
	migrator  *follow.Migrator
	tabMemory *tabMemory
	// pressedElsewhere is the last press on anything but the canvas.
	pressedElsewhere canvas.Pointer
}

// Solving may take minutes, so other work has clients of its own.
type clients struct{ solving, tracing, reading, checking, dialogs *rpc.Client }

// New returns a workbench for the given puzzles. It shows nothing until Navigate.
func New(host Host, views []scene.View) *Workbench {
	w := &Workbench{Settings: settings.Default(), Panel: newPanel(host.Session()), Surface: new(canvas.Surface), OnChange: func() {}, OnRedraw: func() {}}
	puzzles := document.NewPuzzles(views)
	clients := clients{rpc.NewClient(host), rpc.NewClient(host), rpc.NewClient(host), rpc.NewClient(host), rpc.NewClient(host)}
	clients.solving.Warm()
	w.Notices = notice.NewCenter(host)
	w.Tasks = task.NewRunner(clients.dialogs, w.Notices)
	w.Repository = drafts.NewRepository(host.Storage(), host, puzzles.Limits, w.Update)
	w.migrator = follow.NewMigrator(w.Repository, rpc.NewClient(host))
	w.Backups = picker.NewBackups(w.Repository, host, w.Notices)
	w.tabMemory = newTabMemory(host.Session(), w.Panel)

	var states []*PuzzleState
	var editors []*document.Editor
	toolbox := canvas.NewToolbox()
	for _, p := range puzzles {
		state := newPuzzleState(p, w, host, clients, toolbox)
		states, editors = append(states, state), append(editors, state.Editor)
	}
	documents := picker.NewDocuments(w.Repository, puzzles, editors)
	illustrator := picker.Illustrator{Surfaces: host, Settings: w.Settings}

	w.Dialogs = &Dialogs{
		Drafts:   picker.NewList(w.Repository, documents, puzzles, illustrator, w.Notices),
		Examples: picker.NewExamples(clients.dialogs, illustrator),
		Share:    export.NewShare(clients.dialogs, w.Notices),
		Charting: charting.New(host.Charting(), w.Tasks, w.Notices, w.Settings),
		current:  w.Current, tasks: w.Tasks, notices: w.Notices, settings: w.Settings,
	}
	w.Navigator = &Navigator{
		states: states, current: states[0], history: host, client: clients.reading,
		repository: w.Repository, documents: documents, dialogs: w.Dialogs, panel: w.Panel, notices: w.Notices,
	}
	w.Programs = newPrograms(w, host, clients.reading)
	w.Opener = &Opener{
		programs: w.Programs, navigator: w.Navigator, client: clients.reading, clock: host,
		documents: documents, backups: w.Backups, dialogs: w.Dialogs, panel: w.Panel, notices: w.Notices,
	}
	w.Programs.Own.opener, w.Programs.Own.Previews.Illustrator = w.Opener, illustrator
	w.Generator = &Generator{navigator: w.Navigator, opener: w.Opener, tasks: w.Tasks, notices: w.Notices}
	w.typing = &textReader{navigator: w.Navigator, opener: w.Opener, client: clients.reading, clock: host, notices: w.Notices}
	return w
}

// Current returns the puzzle on show.
func (w *Workbench) Current() *PuzzleState { return w.Navigator.current }
