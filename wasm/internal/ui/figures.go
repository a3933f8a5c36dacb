package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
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

// comparison is folded away, since it is for the curious.
func (e Env) comparison(reporter scene.Reporter, now scene.Moment, why string) app.UI {
	table := reporter.Comparison(now)
	return app.Details().ID("comparison").Class("fold").Body(app.Summary().Text(e.Say(table.Title)), e.figures(table), app.P().Class("muted").Text(why))
}

func (e Env) facts(facts []scene.Fact) app.UI {
	return app.Dl().Class("facts").Body(each(facts, func(_ int, fact scene.Fact) app.UI {
		return app.Div().Body(app.Dt().Text(e.Say(fact.Label)), app.Dd().Text(e.Say(fact.Value)))
	})...)
}

func (e Env) shareBar(share scene.Share) app.HTMLDiv {
	text := e.T("{0} done", share.Percent())
	return app.Div().Class("share-done").Body(progress(text, share.Done, max(share.Total, 1)), app.Span().Class("small").Text(text))
}

// details is the dialog with the figures of every row.
func (e Env) details(reporter scene.Reporter, exporter *export.Exporter, dialogs *workbench.Dialogs) app.UI {
	tables := each(reporter.Details(), func(_ int, table scene.Table) app.UI {
		notes := each(table.Notes, func(_ int, note puzzle.Message) app.UI { return app.Li().Text(e.Say(note)) })
		return app.Div().Body(e.figures(table), app.Ul().Class("small").Body(notes...))
	})
	files := each(reporter.Files(), func(i int, file scene.File) app.UI {
		return button("", func() { exporter.Report(file) }).ID("details-file-" + strconv.Itoa(i)).Body(labelled(downloadIcon, e.Say(file.Label))...)
	})
	recolour := button("", func() { dialogs.Show(workbench.PaletteDialog) }).ID("change-colours").Body(labelled(swapIcon, e.T("Change colours"))...)
	return app.Div().Class("stack details").Body(
		app.Div().Class("tables").Body(tables...),
		app.Div().Class("row").Body(append(files, recolour)...),
	)
}
