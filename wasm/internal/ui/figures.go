package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench/export"
)

func (e Env) figures(table scene.Table) app.UI {
	heads := each(table.Heads, func(_ int, head puzzle.Message) app.UI { return app.Th().Scope("col").Text(e.Say(head)) })
	rows := each(table.Rows, func(_ int, row scene.TableRow) app.UI {
		cells := []app.UI{app.Th().Scope("row").Body(app.Div().Body(swatch(row.Swatch), app.Span().Text(e.Say(row.Label))))}
		for _, cell := range row.Cells {
			cells = append(cells, app.Td().Text(e.Say(cell)))
		}
		for len(cells) < len(heads) {
			cells = append(cells, app.Td())
		}
		return app.Tr().Body(cells...)
	})
	return app.Table().Class("figures").Aria("label", e.Say(table.Title)).Body(app.THead().Body(app.Tr().Body(heads...)), app.TBody().Body(rows...))
}

// details is the dialog with the figures of every row.
func (e Env) details(reporter scene.Reporter, exporter *export.Exporter) app.UI {
	table := reporter.Details()
	return app.Div().Class("stack details").Body(
		app.Div().Class("scrolls").TabIndex(0).Role("group").Aria("label", e.Say(table.Title)).Body(e.figures(table)),
		app.Ul().Class("muted").Body(each(table.Notes, func(_ int, note puzzle.Message) app.UI { return app.Li().Text(e.Say(note)) })...),
		app.Div().Class("row").Body(each(reporter.Files(), func(i int, file scene.File) app.UI {
			return button("", func() { exporter.Report(file) }).ID("details-file-" + strconv.Itoa(i)).Body(labelled(downloadIcon, e.Say(file.Label))...)
		})...),
	)
}
