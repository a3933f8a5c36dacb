package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/charting"
)

const paperSetting = "paper"

// The paperForm prints a chart.
type paperForm struct {
	app.Compo
	Env
	State   *workbench.PuzzleState
	Printer *charting.Printer

	paper string
}

func (f *paperForm) OnInit() {
	f.paper = cmp.Or(f.page.Setting(paperSetting), usualPaper(f.page.Languages()))
}

func usualPaper(languages []string) string {
	for _, language := range languages {
		if _, region, named := strings.Cut(language, "-"); slices.Contains([]string{"US", "CA", "MX", "PH"}, region) {
			return "Letter"
		} else if named {
			break
		}
	}
	return "A4"
}

func (f *paperForm) Render() app.UI {
	output := func(fileName string) func() {
		return func() {
			f.Printer.Print(charting.Job{Document: f.State.Document(), Paper: f.paper, Language: f.shared.language.Code, FileName: fileName})
		}
	}
	papers := each([]string{"A4", "Letter"}, func(_ int, paper string) app.UI {
		choose := func() {
			f.paper = paper
			f.page.Remember(paperSetting, paper)
		}
		return button("quiet", choose).DataSet("paper", paper).Aria("pressed", paper == f.paper).Text(paper)
	})
	fileName := f.State.Exporter.FileName("-print.html")
	return app.Div().Class("stack").Body(
		app.Div().Class("printing").Body(
			button("primary", output("")).ID("export-print").Body(labelled(printIcon, f.T("Print, or save as PDF"))...),
			app.Div().Class("segments").Role("group").Aria("label", f.T("Paper")).Body(papers...),
		),
		exportChoice("paper", f.T("Chart for paper"), fileName, true, output(fileName)),
	)
}
