package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/board/solving"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

type resultTab struct {
	app.Compo
	Env
	Editor   *document.Editor
	Solver   *solving.Solver
	Player   *playback.Player
	Notes    *workbench.Notes
	Follower *follow.Follower
	Dialogs  *workbench.Dialogs
}

func (r *resultTab) Render() app.UI {
	p, outcome, solution, now := r.Editor.Puzzle(), r.Solver.Outcome(), r.Player.Solution(), r.Player.State()
	var list, picker, summary app.UI = app.Div(), app.Div(), app.Div()
	if solution != nil && solution.Rows() > 0 {
		list = &resultList{Env: r.Env, Player: r.Player, Follower: r.Follower, Current: now.Narration.Row}
	}
	if scene.ExtrasOf(solution).Mapper != nil {
		picker = &pickMap{Env: r.Env, Player: r.Player, Spec: p.Spec}
	}
	reporter := scene.ExtrasOf(solution).Reporter
	if reporter != nil && solution.Rows() > 0 {
		summary = r.comparison(reporter, now.Moment, r.Say(now.Narration.Why))
	}
	tip := p.Spec.DrawingTip
	return app.Div().Class("stack", when(outcome.Outdated, "outdated")).Aria("busy", outcome.Solving).Body(
		app.Div().Body(
			app.P().Class("small").ID("source").Text(r.source(r.Editor.Document())),
			app.H2().ID("headline").Text(r.headline(outcome)),
			app.P().Class("muted").Hidden(r.ownPattern()).Text(r.Say(p.Info.Rules)),
			app.P().Class("tip").Hidden(tip.Text.IsZero()).Body(labelled(tip.Icon, r.Say(tip.Text))...),
		),
		r.work(outcome),
		r.actions(solution, now.Moment),
		r.notes(r.Notes.All(), r.Notes),
		list,
		summary,
		picker,
		app.Div().Class("why").Hidden(solution == nil || reporter != nil).Body(
			app.H3().Text(r.T("Why")),
			app.P().ID("why").Text(r.Say(now.Narration.Why)),
		),
	)
}

// ownPattern reports whether someone has brought a pattern, and so needs no invitation to.
func (r *resultTab) ownPattern() bool {
	return r.Follower.CanStart() && r.Editor.Document().Origin.Example == 0
}

// actions says what to know before following a guide, and offers to follow it, from the chosen
// row if there is one, and to see all the figures. Following need not wait for the solution.
func (r *resultTab) actions(solution scene.Solution, now scene.Moment) app.UI {
	if !r.Follower.CanStart() {
		return app.Div().Hidden(true)
	}
	list := r.Follower.Checklist()
	start := func() {
		r.Follower.Start(now.PickedChapter(len(list.Parts())))
		r.focusAfterRender(guideNextID)
	}
	label, share := r.T("Stitch along"), scene.ShareOf(list)
	if share.Done > 0 {
		label = r.T("{0}: go on", label)
	}
	return app.Section().Class("stack start").Body(
		r.facts(list.Facts()),
		r.shareBar(share).ID("share-done").Hidden(share.Done == 0),
		app.Div().Class("actions").Body(
			button("primary", start).ID(startGuideID).Text(label),
			button("", func() { r.Dialogs.Show(workbench.DetailsDialog) }).ID("details").Disabled(solution == nil).Text(r.T("Floss list")),
		),
	)
}

// source names the board, and the form in which it was read.
func (e Env) source(d *document.Document) string {
	parts := []string{e.Say(d.Title())}
	if d != nil && !d.Reading.Form.IsZero() {
		parts = append(parts, e.T("Read as: {0}", d.Reading.Form))
	}
	return strings.TrimPrefix(strings.Join(parts, " · "), " · ")
}

func (r *resultTab) headline(outcome solving.Outcome) string {
	switch {
	case outcome.Solution != nil:
		return r.Say(outcome.Solution.Headline())
	case outcome.Stopped:
		return r.T("Stopped")
	case !outcome.Problem.IsZero():
		return r.heading(outcome.Problem)
	}
	return r.T("Solving…")
}

// work shows the progress of solving. The style sheet holds it back until that
// has taken long enough to matter.
func (r *resultTab) work(outcome solving.Outcome) app.UI {
	switch {
	case outcome.Stopped:
		return app.P().Class("row").Body(
			button("", r.Solver.Retry).ID("solve-again").Text(r.T("Solve again")),
			button("", func() { r.Dialogs.Show(workbench.ExportDialog) }).ID("export-so-far").Hidden(outcome.Solution == nil).Body(labelled(downloadIcon, r.T("Export"))...),
		)
	case outcome.Solving:
		return app.Section().Class("work", when(outcome.Total == 0, "delayed")).Body(
			progress(r.T("Solving…"), outcome.Done, outcome.Total),
			button("", r.Solver.Stop).ID("stop").Text(r.T("Stop")),
		)
	}
	return app.Div()
}

// notes lists messages. With a chooser, those about cells can ring them.
func (e Env) notes(notes []puzzle.Message, chooser *workbench.Notes) app.UI {
	items := each(notes, func(i int, note puzzle.Message) app.UI {
		content := labelled(noteIcon, e.Say(note))
		if len(note.Cells) == 0 || chooser == nil {
			return app.Li().Body(app.P().Class("note").Body(content...))
		}
		toggle := func() {
			chooser.Toggle(i)
			e.showBoard()
		}
		return app.Li().Body(button("note", toggle).Aria("pressed", chooser.Chosen() == i).Title(e.T("Show on the board")).Body(content...))
	})
	if len(items) <= 2 {
		return app.Ul().Class("notes").Body(items...)
	}
	// A drawn house can break every promise at once, which must not bury its answer.
	return app.Ul().Class("notes").Body(items[0], app.Li().Body(app.Details().Body(
		app.Summary().Class("small").Text(e.T("{0} more notes", len(items)-1)),
		app.Ul().Class("notes").Body(items[1:]...),
	)))
}
