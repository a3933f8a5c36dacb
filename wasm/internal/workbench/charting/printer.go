package charting

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/workbench/task"
)

// Printer puts a chart on paper.
type Printer struct {
	host     Host
	client   *rpc.Client
	tasks    *task.Runner
	settings *settings.Settings
}

// Job is a chart to print.
type Job struct {
	Document        *document.Document
	Paper, Language string
	// FileName, if set, has the chart downloaded in place of printed.
	FileName string
}

// Print lays the chart out, and hands it to the browser.
func (p *Printer) Print(job Job) {
	d, t := job.Document, p.tasks.Start(puzzle.Msg("Laying out the pages…"))
	request := calls.PrintRequest{
		Board: calls.Board{Kind: d.Puzzle.Info.Name, Grid: d.Grid().Pack(nil)}, Title: p.settings.Say(d.Title()),
		Paper: job.Paper, Language: job.Language, Catalog: p.settings.Catalog, AsFile: job.FileName != "",
	}
	task.CallOn(t, p.client, calls.PrintChart, request, func(soFar calls.Printed) { t.Done, t.Total = soFar.Done, soFar.Total }, func(printed calls.Printed) {
		t.Finish()
		if request.AsFile {
			p.host.Download(job.FileName, "text/html", printed.Data)
		} else {
			p.host.Print(printed.Data, printed.Style)
		}
	})
}
