package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
)

// The dialog is the one modal window. The root opens and closes it.
type dialog struct {
	app.Compo
	Props
}

func (d *dialog) content() (title, class string, body app.UI) {
	switch d.Dialog {
	case workbench.MenuDialog:
		return "Gridwalk", "narrow", app.Div().Class("menu").Body(d.commands()...)
	case workbench.BoardDialog:
		return d.T("Board"), "", &boardForm{Props: d.Props}
	case workbench.GoToDialog:
		return d.T("Go to a cell"), "narrow", &goToForm{Props: d.Props}
	case workbench.ExamplesDialog:
		return d.T("Examples"), "wide", d.examples()
	case workbench.GenerateDialog:
		return d.T("Generate"), "", &generateForm{Props: d.Props}
	case workbench.DraftsDialog:
		return d.T("Drafts"), "wide", d.drafts()
	case workbench.ExportDialog:
		return d.T("Export"), "", d.exports()
	case workbench.ShareDialog:
		return d.T("Share"), "", &shareForm{Props: d.Props}
	case workbench.HelpDialog:
		return d.T("Help"), "wide", d.help()
	}
	return "", "", app.Div()
}

func (d *dialog) Render() app.UI {
	title, class, body := d.content()
	var task app.UI = app.Div()
	if t := d.Task; t != nil {
		task = app.Section().Class("work").Body(
			app.Span().Text(d.Say(t.Label)),
			progress(d.Say(t.Label), t.Done, t.Total),
			button("", d.CancelTask).ID("cancel").Text(d.T("Cancel")),
		)
	}
	return app.Dialog().ID(dialogID).Class(class).Attr("closedby", "any").Aria("labelledby", "dialog-title").On("close", d.closed).Body(
		app.Div().Class("heading").Body(
			app.H2().ID("dialog-title").Text(title),
			iconButton(closeIcon, d.T("Close"), d.CloseDialog),
		),
		app.Div().Class("content").Body(body),
		task,
		d.notices(d.Dialog != workbench.NoDialog),
	)
}

// closed hears late, when another dialog may be open or on its way.
func (d *dialog) closed(ctx app.Context, _ app.Event) {
	if d.Dialog == d.shownDialog && !ctx.JSSrc().Get("open").Bool() {
		d.CloseDialog()
	}
}

func (s *Session) exports() app.UI {
	choice := func(id, label, detail string, ready bool, press func()) app.UI {
		return button("choice", press).ID("export-"+id).Disabled(!ready).Body(
			drawIcon(downloadIcon), app.Strong().Text(label), app.Span().Class("small").Text(detail))
	}
	return app.Div().Class("stack").Body(
		choice("puzzle", s.T("Puzzle"), s.PuzzleFile(), true, s.DownloadPuzzle),
		choice("answer", s.T("Answer"), s.AnswerFile(), s.ShownAnswer() != nil, s.DownloadAnswer),
		choice("png", s.T("Picture"), "PNG", true, s.DownloadPNG),
		choice("svg", s.T("Drawing"), "SVG", true, s.DownloadSVG),
		choice("gif", s.T("Animation"), "GIF", s.Playback().Chapters > 0 && s.ShownAnswer() != nil, s.DownloadGIF),
		app.P().Class("small").Text(s.T("A picture shows the whole board at the present moment of the timeline.")),
	)
}

func (s *Session) help() app.UI {
	var rules []app.UI
	for _, sheet := range s.Sheets {
		rules = append(rules, app.H3().Text(s.Say(sheet.Info.Title)), app.P().Text(s.Say(sheet.Info.Rules)+" "+s.Say(sheet.Spec.FinePrint)))
	}
	return app.Div().Class("help").TabIndex(0).Role("group").Aria("label", s.T("Help")).Body(
		app.Div().Body(append(rules,
			app.H3().Text(s.T("Mouse and touch")),
			app.P().Text(s.T("Drag to draw, and right-drag to erase. The wheel zooms and the middle button pans. One finger draws; two pan and pinch. Drop or paste a file anywhere.")),
		)...),
		app.Div().Body(
			app.H3().Text(s.T("Keys")),
			app.Table().Body(app.TBody().Body(each(workbench.Shortcuts, func(_ int, shortcut workbench.Shortcut) app.UI {
				return app.Tr().Body(
					app.Th().Scope("row").Body(each(shortcut.Keys, func(_ int, key string) app.UI { return app.Kbd().Text(key) })...),
					app.Td().Text(s.Say(shortcut.Effect)),
				)
			})...)),
		),
	)
}
