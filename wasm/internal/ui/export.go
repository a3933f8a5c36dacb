package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/charting"
)

func exportChoice(id, label, detail string, ready bool, press func()) app.UI {
	return button("choice", press).ID("export-"+id).Disabled(!ready).Body(
		drawIcon(downloadIcon), app.Strong().Text(label), app.Span().Class("small").Text(detail))
}

func (e Env) exports(state *workbench.PuzzleState, printer *charting.Printer) app.UI {
	exporter := state.Exporter
	puzzleFile := exporter.PuzzleFile()
	if !exporter.HasPuzzle() {
		puzzleFile = e.T("The board is empty.")
	}
	label, notes := e.T("Puzzle"), []puzzle.Message(nil)
	if state.Puzzle.Spec.Format != nil {
		// The notes may tell of something that the file lacks.
		label, notes = e.Say(state.Puzzle.Info.Title), state.Solver.Outcome().Notes
	}
	choices := []app.UI{exportChoice("puzzle", label, puzzleFile, exporter.HasPuzzle(), exporter.Puzzle)}
	if exporter.HasAnswerSoFar() {
		choices = append(choices, exportChoice("answer", e.T("Found so far"), exporter.AnswerSoFarFile(), true, exporter.AnswerSoFar))
	} else if state.Puzzle.IsContest {
		choices = append(choices, exportChoice("answer", e.T("Answer"), exporter.AnswerFile(), exporter.HasAnswer(), exporter.Answer))
	}
	if reporter := state.Reporter(); reporter != nil {
		for _, file := range reporter.Files() {
			choices = append(choices, exportChoice(file.Name, e.Say(file.Label), exporter.ReportFile(file), true, func() { exporter.Report(file) }))
		}
	}
	picture, caption := exportChoice("png", e.T("Picture"), "PNG", true, exporter.PNG), e.T("A picture shows the whole board at the present moment of the timeline.")
	if state.Puzzle.Spec.Charting != nil {
		choices = append([]app.UI{&paperForm{Env: e, State: state, Printer: printer}}, choices...)
		picture, caption = exportChoice("png", e.T("Finished picture"), "PNG", true, exporter.FinishedPNG), e.T("A drawing shows the whole board at the present moment of the timeline.")
	}
	return app.Div().Class("stack").Body(append(choices,
		picture,
		exportChoice("svg", e.T("Drawing"), "SVG", true, exporter.SVG),
		exportChoice("gif", e.T("Animation"), "GIF", exporter.HasAnimation(), exporter.GIF),
		app.P().Class("small").Text(caption),
		e.notes(notes, nil),
	)...)
}
