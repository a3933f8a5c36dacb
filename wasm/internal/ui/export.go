package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/workbench"
)

func (e Env) exports(state *workbench.PuzzleState) app.UI {
	exporter := state.Exporter
	choice := func(id, label, detail string, ready bool, press func()) app.UI {
		return button("choice", press).ID("export-"+id).Disabled(!ready).Body(
			drawIcon(downloadIcon), app.Strong().Text(label), app.Span().Class("small").Text(detail))
	}
	puzzleFile := exporter.PuzzleFile()
	if !exporter.HasPuzzle() {
		puzzleFile = e.T("The board is empty.")
	}
	label, notes := e.T("Puzzle"), []puzzle.Message(nil)
	if state.Puzzle.Spec.Format != nil {
		// The notes may tell of something that the file lacks.
		label, notes = e.Say(state.Puzzle.Info.Title), state.Solver.Outcome().Notes
	}
	choices := []app.UI{choice("puzzle", label, puzzleFile, exporter.HasPuzzle(), exporter.Puzzle)}
	if exporter.HasAnswerSoFar() {
		choices = append(choices, choice("answer", e.T("Found so far"), exporter.AnswerSoFarFile(), true, exporter.AnswerSoFar))
	} else if state.Puzzle.IsContest {
		choices = append(choices, choice("answer", e.T("Answer"), exporter.AnswerFile(), exporter.HasAnswer(), exporter.Answer))
	}
	if reporter := state.Reporter(); reporter != nil {
		for _, file := range reporter.Files() {
			choices = append(choices, choice(file.Name, e.Say(file.Label), exporter.ReportFile(file), true, func() { exporter.Report(file) }))
		}
	}
	return app.Div().Class("stack").Body(append(choices,
		choice("png", e.T("Picture"), "PNG", true, exporter.PNG),
		choice("svg", e.T("Drawing"), "SVG", true, exporter.SVG),
		choice("gif", e.T("Animation"), "GIF", exporter.HasAnimation(), exporter.GIF),
		app.P().Class("small").Text(e.T("A picture shows the whole board at the present moment of the timeline.")),
		e.notes(notes, nil),
	)...)
}
