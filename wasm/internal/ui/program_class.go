package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
)

// A classTable shows the marks of many programs, as "gridwalk mark" prints them.
type classTable struct {
	app.Compo
	Env
	State *pane.State
}

func (c *classTable) Render() app.UI {
	class := c.State.Class
	if class == nil {
		return app.Div()
	}
	marked := len(class.Pupils) - class.Count("")
	headings := []string{c.T("Program"), c.T("Verdict"), c.T("Tests"), c.T("Time"), c.T("Memory")}
	return app.Div().ID("class").DataSet("marked", marked).Body(
		app.Div().Class("row").Body(
			app.P().Role("status").Text(c.T("{0} of {1} programs marked; {2} passed.", marked, len(class.Pupils), class.Count(judge.Passed))),
			button("", class.Stop).ID("stop-class").Hidden(!class.Running()).Text(c.T("Stop")),
			button("", class.Resume).ID("resume-class").Hidden(class.Running() || class.Next() == nil).Text(c.T("Go on")),
			button("", func() { c.State.ShowsClass = false }).ID("leave-class").Text(c.T("Editor")),
			button("primary", func() { class.DownloadCSV(c.shared.settings.Catalog) }).ID("class-csv").Disabled(marked == 0).Body(labelled(downloadIcon, "CSV")...),
		),
		app.Div().Class("marks").TabIndex(0).Role("group").Aria("label", c.T("Marks")).Body(app.Table().Body(append(
			[]app.UI{app.THead().Body(app.Tr().Body(each(headings, func(_ int, heading string) app.UI { return app.Th().Scope("col").Text(heading) })...))},
			each(class.Pupils, func(_ int, p *pane.Pupil) app.UI { return c.rows(class, p) })...,
		)...)),
		app.P().Class("small").Text(c.T("Choose a program to see its source and its smallest failure. Times and memory in a browser are only estimates of a judge's.")),
	)
}

// rows are a line of figures, and one of words below it.
func (c *classTable) rows(class *pane.Class, p *pane.Pupil) app.UI {
	var verdict app.UI = app.Span().Class("muted").Text(c.T("Waiting"))
	var tests, time, memory string
	sentences := p.Notes()
	if p.Verdict() != "" {
		verdict = app.Span().Class("mark", verdictClass(p.Verdict())).Body(labelled(verdictIcon(p.Verdict()), c.verdictName(p.Verdict()))...)
	}
	if o := p.Outcome; o != nil && o.Row.Total > 0 {
		tests, time = strconv.Itoa(o.Row.Passed)+" / "+strconv.Itoa(o.Row.Total), c.T("{0} s", seconds(o))
		memory = when(o.Row.MemoryMiB > 0, c.T("{0} MB", o.Row.MemoryMiB))
		if f := o.Failure(); f != nil {
			sentences = append([]puzzle.Message{f.Summary, f.Cause}, sentences...)
		}
	}
	var words []string
	for _, sentence := range sentences {
		words = append(words, c.Say(sentence))
	}
	if class.Running() && p == class.Next() {
		label, done, total := c.progressOf(class.Progress())
		verdict, words = progress(label, done, total), []string{label}
	}
	said := strings.TrimSpace(strings.Join(words, " "))
	return app.TBody().DataSet("verdict", string(p.Verdict())).Body(
		app.Tr().Body(
			app.Th().Scope("row").Body(button("link", func() { c.State.Inspect(p) }).Disabled(p.Outcome == nil).Text(p.Name)),
			app.Td().Body(verdict), app.Td().Text(tests), app.Td().Text(time), app.Td().Text(memory),
		),
		app.Tr().Hidden(said == "").Body(app.Td().Class("small").ColSpan(5).Text(said)),
	)
}
