package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/workbench"
)

type resultTab struct {
	app.Compo
	Props
}

func (r *resultTab) Render() app.UI {
	if r.Hidden() {
		return app.Div().Class("stack").Body(
			app.H2().Text(r.T("The answer is hidden")),
			app.P().Class("muted").Text(r.Say(r.Info.Rules)),
			app.Div().Class("row").Body(
				button("primary", func() { r.SetTab(workbench.CheckTab) }).Text(r.T("Give your answer")),
				button("", r.reveal).Text(r.T("Reveal the solution")),
			),
		)
	}
	playback := r.Playback()
	var list, picker app.UI = app.Div(), app.Div()
	if r.Story != nil && r.Story.Rows() > 0 {
		list = &resultList{Props: r.Props, Current: playback.Row}
	}
	if mapper, ok := r.Story.(scene.Mapper); ok {
		picker = &pickMap{Props: r.Props, Table: mapper.Map(playback.Moment)}
	}
	return app.Div().Class("stack", when(r.Solving && r.Total == 0, "outdated")).Aria("busy", r.Solving).Body(
		app.Div().Body(
			app.P().Class("small").ID("source").Text(r.source()),
			app.H2().ID("headline").Text(r.headline()),
			app.P().Class("muted").Text(r.Say(r.Info.Rules)),
		),
		r.work(),
		r.notes(r.Notes()),
		list,
		picker,
		app.Div().Class("why").Hidden(r.Story == nil).Body(
			app.H3().Text(r.T("Why")),
			app.P().ID("why").Text(r.Say(playback.Why)),
		),
	)
}

// source names the board, and the form in which it was read.
func (s *Session) source() string {
	parts := []string{s.Say(s.Title())}
	if form := s.Reading().Form; !form.IsZero() {
		parts = append(parts, s.T("Read as: {0}", form))
	}
	return strings.TrimPrefix(strings.Join(parts, " · "), " · ")
}

func (r *resultTab) headline() string {
	switch {
	case r.Story != nil:
		return r.Say(r.Story.Headline())
	case r.Stopped:
		return r.T("Stopped")
	case !r.Problem.IsZero():
		return r.heading(r.Problem)
	}
	return r.T("Solving…")
}

// work shows the progress of solving. The style sheet holds it back until that
// has taken long enough to matter.
func (r *resultTab) work() app.UI {
	switch {
	case r.Stopped:
		return app.P().Class("row").Body(button("", r.SolveAgain).ID("solve-again").Text(r.T("Solve again")))
	case r.Solving && r.Grid() != nil:
		return app.Section().Class("work", when(r.Total == 0, "delayed")).Body(
			progress(r.T("Solving…"), r.Done, r.Total),
			button("", r.Stop).ID("stop").Text(r.T("Stop")),
		)
	}
	return app.Div()
}

func (s *Session) notes(notes []puzzle.Message) app.UI {
	items := each(notes, s.note)
	if len(items) <= 2 {
		return app.Ul().Class("notes").Body(items...)
	}
	// A drawn house can break every promise at once, which must not bury its answer.
	return app.Ul().Class("notes").Body(items[0], app.Li().Body(app.Details().Body(
		app.Summary().Class("small").Text(s.T("{0} more notes", len(items)-1)),
		app.Ul().Class("notes").Body(items[1:]...),
	)))
}

func (s *Session) note(i int, note puzzle.Message) app.UI {
	content := labelled(noteIcon, s.Say(note))
	if len(note.Cells) == 0 {
		return app.Li().Body(app.P().Class("note").Body(content...))
	}
	return app.Li().Body(button("note", func() { s.ToggleNote(i + 1); s.showBoard() }).Aria("pressed", s.Note == i+1).Title(s.T("Show on the board")).Body(content...))
}
