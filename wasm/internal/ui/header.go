package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/lang"
	"gridwalk/wasm/internal/workbench"
)

type header struct {
	app.Compo
	Props
}

func (h *header) Render() app.UI {
	return app.Header().Class("top").Body(
		app.H1().Class("brand").Body(labelled(logoIcon, "Gridwalk")...),
		app.Nav().Class("puzzles").Aria("label", h.T("Puzzles")).Body(each(h.Sheets, func(_ int, s *workbench.Sheet) app.UI {
			return app.A().Href("#"+s.Info.Name).Aria("current", s == h.Sheet).Text(h.Say(s.Info.Title))
		})...),
		app.Div().Class("commands").Body(h.commands()...),
		iconButton(menuIcon, h.T("Menu"), func() { h.Show(workbench.MenuDialog) }).ID("menu"),
		button("primary", func() { h.Show(workbench.ShareDialog) }).ID("share").Body(labelled(shareIcon, h.T("Share"))...),
	)
}

// commands are in the header or, on a narrow screen, in the menu.
func (s *Session) commands() []app.UI {
	command := func(name, icon, label string, press func()) app.UI {
		return button("quiet", press).DataSet("command", name).Title(label).Body(labelled(icon, label)...)
	}
	opening := func(dialog workbench.Dialog) func() { return func() { s.Show(dialog) } }
	return []app.UI{
		command("board", gridIcon, s.T("Board"), opening(workbench.BoardDialog)),
		command("examples", bookIcon, s.T("Examples"), opening(workbench.ExamplesDialog)),
		command("generate", diceIcon, s.T("Generate"), opening(workbench.GenerateDialog)),
		command("drafts", stackIcon, s.T("Drafts"), opening(workbench.DraftsDialog)),
		command("open", folderIcon, s.T("Open"), s.chooseFile),
		command("export", downloadIcon, s.T("Export"), opening(workbench.ExportDialog)),
		command("help", helpIcon, s.T("Help"), opening(workbench.HelpDialog)),
		app.Select().Class("language").Aria("label", s.T("Language")).OnChange(func(ctx app.Context, _ app.Event) {
			s.page.Remember(languageID, valueOf(ctx))
			s.speak(lang.Choose([]string{valueOf(ctx)}))
		}, fresh()).Body(each(lang.Languages, func(_ int, l lang.Language) app.UI {
			return app.Option().Value(l.Code).Lang(l.Code).Selected(l.Code == s.language.Code).Text(l.Name)
		})...),
	}
}

func (s *Session) chooseFile() { s.page.Call(openID, "click") }
