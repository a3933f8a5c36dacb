package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/workbench"
)

// The root hands each component its parts of the workbench, and renders after each change.
type root struct {
	app.Compo
	Env
	bench *workbench.Workbench

	modal     modal
	stale     bool
	hasDrafts bool
	// newVersion offers to switch to a newer version, if there is one.
	newVersion *notice.Notice
}

func (r *root) OnMount(ctx app.Context) {
	bench := r.bench
	bench.OnChange = func() {
		if r.stale {
			return
		}
		// One event may bring many changes, and needs only one render.
		r.stale = true
		r.page.SoonQuietly(func() {
			r.stale = false
			ctx.Dispatch(func(app.Context) { r.Revision++ })
			ctx.Defer(func(app.Context) { r.afterRender() })
		})
	}
	bench.OnRedraw = (&animator{Env: r.Env, bench: bench}).request
	r.page.Attach(bench, boardID)
	r.page.OnFile(openID, bench, bench.Opener.Open)
	r.page.OnFile(answerFileID, bench, bench.Opener.OpenAnswer)
	r.listenForPrograms(bench)
	r.page.GoOffline(r.offerUpdate)
	// The loader hides the fragment from go-app's router until this call is over.
	r.page.Soon(func() { bench.Navigator.Navigate(r.page.HistoryEntry()) })
}

func (r *root) offerUpdate(update func()) {
	r.newVersion = &notice.Notice{Message: puzzle.Msg("A new version is ready. Your drafts are kept."), Offers: []notice.Offer{
		{Label: puzzle.Msg("Update"), Take: update},
		{Label: puzzle.Msg("Later"), Take: func() { r.newVersion = nil }},
	}}
}

func (r *root) afterRender() {
	r.page.SetDocument(r.boardName(r.bench.Current().Editor)+" · Gridwalk", r.shared.language.Code)
	r.modal.follow(r.page, r.bench.Dialogs.Shown())
	r.moveFocus()
	r.page.KeepAwake(r.bench.Current().Follower.Active())
	if now := r.bench.Repository.Any(); now != r.hasDrafts {
		r.hasDrafts = now
		r.page.Remember(hasDraftsSetting, when(now, "1"))
	}
}

// Render keeps every child in place at all times: go-app matches children by
// position, and would replace the canvas if a sibling appeared before it.
func (r *root) Render() app.UI {
	// Every render starts here, and must not meet a state that is half changed.
	r.page.AwaitCallbacks()
	bench, state := r.bench, r.bench.Current()
	var notices app.UI = app.Div()
	if bench.Dialogs.Shown() == workbench.NoDialog {
		notices = r.notices(r.newVersion)
	}
	// A browser's translator swaps the text nodes that go-app updates, and so freezes them.
	return app.Div().Class("app", when(state.Follower.Active(), "following"), when(state.Canvas.Drawing.CanAsk(), "watching")).Attr("translate", "no").Body(
		&header{Env: r.Env, Puzzles: bench.Navigator.States(), Current: state, Dialogs: bench.Dialogs, Programs: bench.Programs},
		app.Main().Class(when(bench.Programs.IsOpen(), "programming")).Body(
			app.Div().Class("stage", when(state.Document().IsOnlyText(), "only-text")).Body(
				&toolbar{Env: r.Env, Editor: state.Editor, Drawing: state.Canvas.Drawing, Viewport: state.Canvas.Viewport, Follower: state.Follower, Commands: state.Commands, Dialogs: bench.Dialogs},
				app.Div().Class("viewport").Body(
					r.board(state.Canvas.Drawing),
					r.sizeCorner(state.Document(), bench.Dialogs),
					r.markingCorner(state.Follower),
					r.zoomCorner(state.Canvas, bench.Dialogs),
					notices,
				),
				&transport{Env: r.Env, Editor: state.Editor, Player: state.Player, Watching: state.Canvas.Drawing.CanAsk()},
			),
			r.sidePanel(),
			r.programPane(bench),
			app.Input().ID(openID).Type("file").Hidden(true),
			app.Input().ID(answerFileID).Type("file").Hidden(true),
			app.Div().Class("unseen").Aria("live", "polite").ID("announcer").Text(r.Say(bench.Notices.Announcement())),
		),
		&dialog{Env: r.Env, Dialogs: bench.Dialogs, Tasks: bench.Tasks, Modal: &r.modal, Content: r.dialogContent},
	)
}

func (r *root) sidePanel() app.UI {
	bench, state := r.bench, r.bench.Current()
	if state.Follower.Active() {
		return &guidePanel{Env: r.Env, Editor: state.Editor, Follower: state.Follower, Answer: cutAnswer(state.Answer()), Repository: bench.Repository, Backups: bench.Backups}
	}
	return &panel{Env: r.Env, Panel: bench.Panel, State: state, Repository: bench.Repository, Backups: bench.Backups, Dialogs: bench.Dialogs}
}

// dialogContent returns what the open dialog shows.
func (r *root) dialogContent() (title, class string, body app.UI) {
	bench, state, dialogs := r.bench, r.bench.Current(), r.bench.Dialogs
	switch dialogs.Shown() {
	case workbench.MenuDialog:
		return "Gridwalk", "narrow", app.Div().Class("menu").Body(r.commands(dialogs, bench.Programs)...)
	case workbench.BoardDialog:
		return r.T("Board"), "", &boardForm{Env: r.Env, Editor: state.Editor, Commands: state.Commands, Generator: bench.Generator, Dialogs: dialogs}
	case workbench.GoToDialog:
		return r.T("Go to a cell"), "narrow", &goToForm{Env: r.Env, Spec: state.Puzzle.Spec, Cursor: state.Canvas.Cursor, Dialogs: dialogs}
	case workbench.ExamplesDialog:
		return r.T("Examples"), "wide", r.examples(dialogs.Examples, bench.Navigator)
	case workbench.GenerateDialog:
		return r.T("Generate"), "", &generateForm{Env: r.Env, Puzzle: state.Puzzle, Generator: bench.Generator, Exporter: state.Exporter}
	case workbench.DraftsDialog:
		return r.T("Drafts"), "wide", &draftsList{
			Env: r.Env, List: dialogs.Drafts, Repository: bench.Repository, Backups: bench.Backups, Navigator: bench.Navigator, Editor: state.Editor,
		}
	case workbench.ExportDialog:
		return r.T("Export"), "", r.exports(state, dialogs.Charting.Printer)
	case workbench.ShareDialog:
		return r.T("Share"), "", &shareForm{Env: r.Env, Share: dialogs.Share, Exporter: state.Exporter, Solver: state.Solver}
	case workbench.PaletteDialog:
		return r.paletteDialog(state, dialogs)
	case workbench.FlossDialog:
		return r.flossDialog(state.Canvas.Drawing, dialogs.Charting.Recolourer)
	case workbench.PictureDialog:
		return r.T("From a picture"), "wide", &pictureForm{Env: r.Env, Converter: dialogs.Charting.Converter}
	case workbench.DetailsDialog:
		if reporter := state.Reporter(); reporter != nil {
			return r.Say(reporter.DetailsTitle()), "wide", r.details(reporter, state.Exporter, dialogs)
		}
	case workbench.HelpDialog:
		return r.T("Help"), "wide", r.help(bench.Navigator.States())
	}
	return "", "", app.Div()
}
