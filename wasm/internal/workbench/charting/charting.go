// Package charting is the page's side of the charting program: the preview of a picture,
// the search for floss, and printing.
package charting

import (
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/shell/settings"
	"gridwalk/wasm/internal/workbench/task"
)

// Host is what that needs of a browser. Its workers run the charting program.
type Host interface {
	rpc.Host
	// Prefetch stores the program, unless the browser asks to save data.
	Prefetch()
	// Print offers to print some HTML in place of the page.
	Print(body []byte, style string)
	Download(name, mimeType string, data []byte)
}

// Parts are those that call the charting program.
type Parts struct {
	Converter  *Converter
	Recolourer *Recolourer
	Printer    *Printer

	host Host
}

// New starts nothing until a part is used.
func New(host Host, tasks *task.Runner, notices *notice.Center, settings *settings.Settings) *Parts {
	client := rpc.NewClient(host)
	return &Parts{
		Converter:  &Converter{client: rpc.NewClient(host)},
		Recolourer: &Recolourer{client: client, notices: notices},
		Printer:    &Printer{host: host, client: client, tasks: tasks, settings: settings},
		host:       host,
	}
}

// Update fetches the program once someone has a chart of their own, so that they can print it offline.
func (p *Parts) Update(shown *document.Document) {
	if shown != nil && shown.Puzzle.Spec.Charting != nil && shown.Origin.Example == 0 {
		p.host.Prefetch()
	}
}
