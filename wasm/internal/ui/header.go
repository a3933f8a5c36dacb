package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/shell/lang"
	"gridwalk/wasm/internal/workbench"
)

type header struct {
	app.Compo
	Env
	Puzzles  []*workbench.PuzzleState
	Current  *workbench.PuzzleState
	Dialogs  *workbench.Dialogs
	Programs *workbench.Programs
}

func (h *header) Render() app.UI {
	return app.Header().Class("top").Body(
		app.H1().Class("brand").Body(labelled(logoIcon, "Gridwalk")...),
		app.Nav().Class("puzzles").Aria("label", h.T("Puzzles")).Body(each(h.Puzzles, func(_ int, s *workbench.PuzzleState) app.UI {
			return app.A().Href("#"+s.Puzzle.Info.Name).Aria("current", s == h.Current).Text(h.Say(s.Puzzle.Info.Title))
		})...),
		app.Div().Class("commands").Body(h.commands(h.Dialogs, h.Programs)...),
		iconButton(menuIcon, h.T("Menu"), func() { h.Dialogs.Show(workbench.MenuDialog) }).ID("menu"),
		button("primary", func() { h.Dialogs.Show(workbench.ShareDialog) }).ID("share").Body(labelled(shareIcon, h.T("Share"))...),
	)
}

// commands are in the header or, on a narrow screen, in the menu.
func (e Env) commands(dialogs *workbench.Dialogs, programs *workbench.Programs) []app.UI {
	command := func(name, icon, label string, press func()) app.HTMLButton {
		return button("quiet", press).DataSet("command", name).Title(label).Body(labelled(icon, label)...)
	}
	opening := func(dialog workbench.Dialog) func() { return func() { dialogs.Show(dialog) } }
	return []app.UI{
		e.programCommand(programs),
		command("board", gridIcon, e.T("Board"), opening(workbench.BoardDialog)),
		command("examples", bookIcon, e.T("Examples"), opening(workbench.ExamplesDialog)),
		command("generate", diceIcon, e.T("Generate"), opening(workbench.GenerateDialog)).Hidden(!dialogs.Applies(workbench.GenerateDialog)),
		command("drafts", stackIcon, e.T("Drafts"), opening(workbench.DraftsDialog)),
		command("open", folderIcon, e.T("Open"), e.chooseFile),
		command("export", downloadIcon, e.T("Export"), opening(workbench.ExportDialog)),
		command("help", helpIcon, e.T("Help"), opening(workbench.HelpDialog)),
		app.Select().Class("language").Aria("label", e.T("Language")).OnChange(func(ctx app.Context, _ app.Event) {
			e.page.Remember(languageSetting, valueOf(ctx))
			e.setLanguage(lang.Choose([]string{valueOf(ctx)}))
		}, fresh()).Body(each(lang.Languages, func(_ int, l lang.Language) app.UI {
			return app.Option().Value(l.Code).Lang(l.Code).Selected(l.Code == e.shared.language.Code).Text(l.Name)
		})...),
	}
}
