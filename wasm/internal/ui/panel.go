package ui

import (
	"bytes"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/workbench"
)

// The answer on the page is cut here. Copy and Download give all of it.
const (
	maxAnswerLines = 200
	maxAnswerBytes = 10_000
)

// The panel is the three tabs, and the answer below whichever is open.
type panel struct {
	app.Compo
	Props
}

var tabIDs = []string{workbench.ResultTab: "result", workbench.TextTab: "text", workbench.CheckTab: "check"}

func (p *panel) Render() app.UI {
	labels := []string{workbench.ResultTab: p.T("Result"), workbench.TextTab: p.T("Text"), workbench.CheckTab: p.T("Check my answer")}
	var content app.UI
	switch p.Tab {
	case workbench.ResultTab:
		content = &resultTab{Props: p.Props}
	case workbench.TextTab:
		content = &textTab{Props: p.Props}
	case workbench.CheckTab:
		content = &checkTab{Props: p.Props}
	}
	return app.Section().Class("panel").Aria("label", p.T("Result")).Body(
		app.Div().Class("tabs").Role("tablist").OnKeyDown(p.moveTab).Body(each(labels, func(i int, label string) app.UI {
			tab := button("quiet", func() { p.SetTab(workbench.Tab(i)) }).ID("tab-"+tabIDs[i]).Role("tab").
				Aria("selected", int(p.Tab) == i).Aria("controls", "tab-content").Text(label)
			if int(p.Tab) != i {
				tab.TabIndex(-1)
			}
			return tab
		})...),
		app.P().ID("unsaved").Class("warning").Role("status").Hidden(!p.CannotSave).
			Text(when(p.CannotSave, p.T("Gridwalk cannot save drafts here: the browser's storage is full or blocked. Export or share what you want to keep."))),
		app.Div().ID("tab-content").Role("tabpanel").Aria("labelledby", "tab-"+tabIDs[p.Tab]).Body(content),
		p.answer(),
	)
}

func (p *panel) moveTab(_ app.Context, e app.Event) {
	if by, ok := map[string]int{"ArrowRight": 1, "ArrowLeft": len(tabIDs) - 1}[e.Get("key").String()]; ok {
		p.SetTab(workbench.Tab((int(p.Tab) + by) % len(tabIDs)))
		p.page.Call("tab-"+tabIDs[p.Tab], "focus")
	}
}

func (p *panel) answer() app.UI {
	whole, name := p.ShownAnswer(), p.T("Answer")
	shown := cutAnswer(whole)
	return app.Div().Class("answer", when(p.Hidden(), "unseen")).Body(
		app.Div().Class("heading").Body(
			app.H2().Body(app.Text(name+" "), app.Span().Text(p.Info.OutputFile)),
			button("link", func() { p.copy(string(p.ShownAnswer())) }).ID("copy-answer").Disabled(whole == nil).Text(p.T("Copy")),
			button("link", p.DownloadAnswer).ID("download-answer").Disabled(whole == nil).Text(p.T("Download")),
		),
		app.Div().Class("code").TabIndex(0).Role("group").Aria("label", name).Hidden(p.Hidden()).Body(app.Pre().ID(answerID).Body(app.Text(shown))),
		app.P().Class("small").Hidden(len(shown) == len(whole)).Text(p.T("Cut short here. Copy and Download give all of it.")),
	)
}

func cutAnswer(answer []byte) string {
	lines, end := 0, 0
	for line := range bytes.Lines(answer[:min(len(answer), maxAnswerBytes)]) {
		if lines++; lines > maxAnswerLines {
			break
		}
		end += len(line)
	}
	return string(answer[:end])
}

func hueClass(i int) string { return "hue" + strconv.Itoa(i%paint.Hues) }
