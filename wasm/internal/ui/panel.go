package ui

import (
	"bytes"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/picker"
)

// The answer on the page is cut here. Copy and Download give all of it.
const (
	maxAnswerLines = 200
	maxAnswerBytes = 10_000
)

// The panel is the tabs, with the warnings above and the answer below whichever is open.
type panel struct {
	app.Compo
	Env
	Panel      *workbench.Panel
	State      *workbench.PuzzleState
	Repository *drafts.Repository
	Backups    *picker.Backups
	Dialogs    *workbench.Dialogs
}

var tabIDs = []string{workbench.ResultTab: "result", workbench.TextTab: "text", workbench.CheckTab: "check", workbench.SettingsTab: "settings"}

func (p *panel) Render() app.UI {
	labels := []string{
		workbench.ResultTab: p.T("Result"), workbench.TextTab: p.T("Text"),
		workbench.CheckTab: p.T("Check my answer"), workbench.SettingsTab: p.T("Settings"),
	}
	shown := p.Panel.Tab()
	if shown == workbench.ProgramTab {
		shown = workbench.ResultTab // the panel is hidden, but scripts read its answer
	}
	return app.Section().Class("panel").Aria("label", p.T("Result")).Body(
		app.Div().Class("tabs").Role("tablist").OnKeyDown(p.moveTab).Body(each(p.State.Tabs(), func(_ int, i workbench.Tab) app.UI {
			tab := button("quiet", func() { p.Panel.Show(i) }).ID("tab-"+tabIDs[i]).Role("tab").
				Aria("selected", shown == i).Aria("controls", "tab-content").Text(labels[i])
			if shown != i {
				tab.TabIndex(-1)
			}
			return tab
		})...),
		p.savingWarning(p.State.Document(), p.Repository, p.Backups),
		p.unreadWarning(),
		app.Div().ID("tab-content").Role("tabpanel").Aria("labelledby", "tab-"+tabIDs[shown]).Body(p.content()),
		p.answer(),
	)
}

func (p *panel) content() app.UI {
	s := p.State
	switch {
	case p.Panel.Tab() == workbench.TextTab:
		return &textTab{Env: p.Env, Editor: s.Editor, Text: s.Text, Exporter: s.Exporter, Panel: p.Panel}
	case p.Panel.Tab() == workbench.CheckTab:
		return &checkTab{Env: p.Env, Editor: s.Editor, Quiz: s.Quiz, Solver: s.Solver, Viewport: s.Canvas.Viewport, Reveal: p.reveal}
	case p.Panel.Tab() == workbench.SettingsTab:
		return &settingsTab{Env: p.Env, Editor: s.Editor, Commands: s.Commands, Solver: s.Solver}
	case s.Document().Hidden():
		return app.Div().Class("stack").Body(
			app.H2().Text(p.T("The answer is hidden")),
			app.P().Class("muted").Text(p.Say(s.Puzzle.Info.Rules)),
			app.Div().Class("row").Body(
				button("primary", func() { p.Panel.Show(workbench.CheckTab) }).Text(p.T("Give your answer")),
				button("", p.reveal).Text(p.T("Reveal the solution")),
			),
		)
	}
	return &resultTab{Env: p.Env, Editor: s.Editor, Solver: s.Solver, Player: s.Player, Notes: s.Notes, Follower: s.Follower, Dialogs: p.Dialogs}
}

func (p *panel) reveal() {
	p.State.Reveal()
	p.focusAfterRender("tab-result")
}

// unreadWarning keeps a result or a verdict from being taken for that of the typed text.
func (p *panel) unreadWarning() app.UI {
	typed := p.State.Text.Unread()
	if typed == nil || typed.Refusal == nil || p.Panel.Tab() == workbench.TextTab {
		return app.Div().Hidden(true)
	}
	return app.Div().ID("unread").Class("warning").Body(
		app.P().Text(p.T("The text that you typed could not be read. All here is about the board as drawn.")),
		button("link", func() { p.Panel.ShowText(typed.Refusal.Line, typed.Refusal.Column) }).Text(p.T("Fix it in the Text tab")),
	)
}

func (p *panel) moveTab(_ app.Context, e app.Event) {
	if tab, moved := tabAfterKey(p.State.Tabs(), p.Panel.Tab(), e); moved {
		p.Panel.Show(tab)
		p.page.Call("tab-"+tabIDs[p.Panel.Tab()], "focus")
	}
}

func (p *panel) answer() app.UI {
	state := p.State
	whole, name, hidden := state.Answer(), p.T("Answer"), state.Document().Hidden()
	shown := cutAnswer(whole)
	copyAll := func() {
		copied := state.Editor.Revision()
		p.copy(string(state.Answer()), func() bool { return p.State.Editor.Revision() == copied })
	}
	return app.Div().Class("answer", when(hidden, "unseen")).Hidden(!state.Puzzle.IsContest).Body(
		app.Div().Class("heading").Body(
			app.H2().Body(app.Text(name+" "), app.Span().Text(state.Puzzle.Info.OutputFile)),
			button("link", copyAll).ID("copy-answer").Disabled(whole == nil).Text(p.T("Copy")),
			button("link", state.Exporter.Answer).ID("download-answer").Disabled(whole == nil).Text(p.T("Download")),
		),
		app.Div().Class("code").TabIndex(0).Role("group").Aria("label", name).Hidden(hidden).Body(app.Pre().ID(answerID).Body(app.Text(shown))),
		app.P().Class("small").Hidden(len(shown) == len(whole)).Text(p.T("Cut short here. Copy and Download give all of it.")),
	)
}

func cutAnswer(answer []byte) string {
	lines, end := 0, 0
	for line := range bytes.Lines(answer[:min(len(answer), maxAnswerBytes)]) {
		if lines == maxAnswerLines {
			break
		}
		lines, end = lines+1, end+len(line)
	}
	return string(answer[:end])
}

func hueClass(i int) string { return "hue" + strconv.Itoa(i%paint.Hues) }
