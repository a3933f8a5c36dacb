package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/store/drafts"
)

// A classTable shows the marks of a class, as "gridwalk mark" prints them.
type classTable struct {
	app.Compo
	Env
	State *pane.State
}

func (c *classTable) Render() app.UI {
	classes := c.State.Classes
	class := classes.Current()
	if class == nil || classes.Gathering() {
		label := c.T("Looking for the pupils…")
		return app.Div().Body(app.Div().Class("program-waiting").Body(app.P().Class("muted").Text(label), progress(label, 0, 0)))
	}
	marked, _ := class.Count()
	headings := []string{c.T("Pupil"), c.T("Verdict"), c.T("Tests"), c.T("Time"), c.T("Memory")}
	leftOut := class.LeftOut[:min(len(class.LeftOut), 5)]
	return app.Div().Body(app.Div().ID("class").DataSet("marked", marked).Body(
		c.choice(classes),
		c.actions(class),
		app.P().ID("class-problem").Class("warning").Hidden(class.Problem.IsZero()).Text(c.heading(class.Problem)+"."),
		app.P().Class("warning").Hidden(class.Status() != drafts.Failed).
			Text(c.T("This class is not saved: the browser's storage is full or blocked. Download its reports before you leave.")),
		app.Div().Class("marks").TabIndex(0).Role("group").Aria("label", c.T("Marks")).Body(app.Table().Body(append(
			[]app.UI{app.THead().Body(app.Tr().Body(each(headings, func(_ int, heading string) app.UI { return app.Th().Scope("col").Text(heading) })...))},
			c.rows(class)...,
		)...)),
		app.P().ID("class-left-out").Class("small").Hidden(len(leftOut) == 0).
			Text(c.T("Left out, as nobody's program: {0}", strings.Join(leftOut, ", ")+when(len(leftOut) < len(class.LeftOut), ", …"))),
		app.P().Class("small").Text(c.T("Choose a pupil to see the source and its smallest failure. Times and memory in a browser are only estimates of a judge's.")),
	))
}

func (c *classTable) choice(classes *pane.Classes) app.UI {
	class := classes.Current()
	return app.Div().Class("class-choice").Body(
		savedChoice(classes, class.Name, func(e drafts.Entry) string { return e.Name }).ID("saved-classes").Aria("label", c.T("Saved classes")),
		app.Span().ID("class-saved").Class("small").Text(when(class.Status() == drafts.Saved || class.Status() == drafts.Saving && class.Running(), c.T("Saved on this device"))),
		iconButton(trashIcon, c.T("Delete this class"), classes.Delete).ID("delete-class"),
		button("", classes.Hide).ID("leave-class").Text(c.T("Editor")),
	)
}

func (c *classTable) actions(class *pane.Class) app.UI {
	marked, passed := class.Count()
	status := c.T("{0} of {1} pupils marked; {2} passed.", marked, len(class.Pupils), passed)
	if class.Next() != nil && !class.Running() {
		status = c.T("Paused.") + " " + status
	}
	catalog := c.shared.settings.Catalog
	return app.Div().Class("row").Body(
		app.P().ID("class-status").Role("status").Text(status),
		button("", class.Pause).ID("stop-class").Hidden(!class.Running()).Text(c.T("Pause")),
		button("", class.Resume).ID("resume-class").Hidden(class.Running() || class.Next() == nil).Text(c.T("Go on")),
		button("", func() { class.DownloadCSV(catalog) }).ID("class-csv").Body(labelled(downloadIcon, "CSV")...),
		button("primary", func() { class.DownloadReports(c.shared.language.Code, catalog) }).ID("class-reports").Aria("busy", class.Zipping()).
			Title(c.T("A page for each pupil, and an index by mistake")).Body(labelled(downloadIcon, c.T("Reports"))...),
	)
}

func (c *classTable) rows(class *pane.Class) []app.UI {
	env, next := c.Env, class.Next()
	env.Revision = 0
	return each(class.Pupils, func(_ int, p *pane.Pupil) app.UI {
		row := &classRow{Env: env, State: c.State, Pupil: p, Marked: p.Result != nil, Language: c.shared.language.Code}
		if p == next && class.Running() {
			row.Progress = new(class.Progress())
		}
		return row
	})
}

// A classRow is a line of figures, and one of words below it. It has no revision, so that
// it renders only when it changes: progress must not cost more in a larger class.
type classRow struct {
	app.Compo
	Env
	State    *pane.State
	Pupil    *pane.Pupil
	Marked   bool
	Language string
	Progress *worker.Progress // nil unless it is being marked
}

func (c *classRow) Render() app.UI {
	p := c.Pupil
	var verdict app.UI = app.Span().Class("muted").Text(c.T("Waiting"))
	var name, tests, time, memory string
	sentences := p.Notes
	if r := p.Result; r != nil {
		name, sentences = string(r.Verdict), p.AllNotes()
		verdict = app.Span().Class("mark", r.Verdict.Tone()).Body(labelled(verdictIcon(r.Verdict), c.Say(r.Verdict.Name()))...)
		tests = when(r.Total > 0 && r.Verdict != judge.Error, strconv.Itoa(r.Passed)+" / "+strconv.Itoa(r.Total))
		time, memory = when(r.Usage != judge.Usage{}, c.T("{0} s", seconds(r.Usage))), when(r.Usage.Memory > 0, c.T("{0} MB", r.Usage.MiB()))
		if r.Mistake != nil {
			sentences = append([]puzzle.Message{r.Mistake.Summary, r.Mistake.Cause}, sentences...)
		}
	}
	var words []string
	for _, sentence := range sentences {
		words = append(words, c.Say(sentence))
	}
	if c.Progress != nil {
		label, done, total := c.progressOf(*c.Progress)
		verdict, words = progress(label, done, total), []string{label}
	}
	said := strings.TrimSpace(strings.Join(words, " "))
	return app.TBody().DataSet("verdict", name).Body(
		app.Tr().Body(
			app.Th().Scope("row").Body(button("link", func() { c.State.Inspect(p) }).Title(p.Path).Disabled(!p.CanBeInspected()).Text(p.Name)),
			app.Td().Body(verdict), app.Td().Text(tests), app.Td().Text(time), app.Td().Text(memory),
		),
		app.Tr().Hidden(said == "").Body(app.Td().Class("small").ColSpan(5).Text(said)),
	)
}
