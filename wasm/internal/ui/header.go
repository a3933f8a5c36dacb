package ui

import (
	"slices"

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
		app.Nav().Class("puzzles").Aria("label", h.T("What to do")).Body(
			h.activity(h.T("Solve a puzzle"), h.T("Solve"), func(s *workbench.PuzzleState) bool { return s.Puzzle.IsContest }),
			h.activity(h.T("Debug a program"), h.T("Debug"), func(s *workbench.PuzzleState) bool { return s.Puzzle.Spec.Input != nil }),
			h.activity(h.T("Stitch a pattern"), h.T("Stitch"), func(s *workbench.PuzzleState) bool { return s.Puzzle.Spec.Guide != nil }),
		),
		app.Div().Class("commands").Body(h.commands(h.Dialogs, h.Programs)...),
		iconButton(menuIcon, h.T("Menu"), func() { h.Dialogs.Show(workbench.MenuDialog) }).ID("menu"),
		button("primary", func() { h.Dialogs.Show(workbench.ShareDialog) }).ID("share").Body(labelled(shareIcon, h.T("Share"))...),
	)
}

// activity is one of the things to do, with the tabs that are for it.
func (h *header) activity(name, shortName string, isFor func(*workbench.PuzzleState) bool) app.UI {
	tabs := slices.DeleteFunc(slices.Clone(h.Puzzles), func(s *workbench.PuzzleState) bool { return !isFor(s) })
	return app.Div().Class(when(isFor(h.Current), "current")).Role("group").Aria("label", name).Body(
		app.Span().Class("long").Aria("hidden", true).Text(name),
		app.Span().Class("short").Aria("hidden", true).Text(shortName),
		app.Div().Body(each(tabs, func(_ int, s *workbench.PuzzleState) app.UI {
			return app.A().Href("#"+s.Puzzle.Info.Name).Aria("current", s == h.Current).Text(h.Say(s.Puzzle.Info.Title))
		})...),
	)
}

// commands are in the menu. The header has the common ones too, and on a wide screen all.
func (e Env) commands(dialogs *workbench.Dialogs, programs *workbench.Programs) []app.UI {
	command := func(name, icon, label string, press func()) app.HTMLButton {
		return button("quiet", press).DataSet("command", name).Title(label).Body(labelled(icon, label)...)
	}
	opening := func(name, icon, label string, dialog workbench.Dialog) app.HTMLButton {
		return command(name, icon, label, func() { dialogs.Show(dialog) }).Hidden(!dialogs.Applies(dialog))
	}
	return []app.UI{
		e.programCommand(programs),
		opening("examples", bookIcon, e.T("Examples"), workbench.ExamplesDialog),
		command("open", folderIcon, e.T("Open"), e.chooseFile),
		opening("drafts", stackIcon, e.T("Drafts"), workbench.DraftsDialog),
		opening("export", downloadIcon, e.T("Export"), workbench.ExportDialog),
		opening("board", gridIcon, e.T("Board"), workbench.BoardDialog).Class("rare"),
		opening("generate", diceIcon, e.T("Generate"), workbench.GenerateDialog).Class("rare"),
		opening("help", helpIcon, e.T("Help"), workbench.HelpDialog).Class("rare"),
		app.Select().Class("language rare").Aria("label", e.T("Language")).OnChange(func(ctx app.Context, _ app.Event) {
			e.page.Remember(languageSetting, valueOf(ctx))
			e.setLanguage(lang.Choose([]string{valueOf(ctx)}))
		}, fresh()).Body(each(lang.Languages, func(_ int, l lang.Language) app.UI {
			return app.Option().Value(l.Code).Lang(l.Code).Selected(l.Code == e.shared.language.Code).Text(l.Name)
		})...),
	}
}
