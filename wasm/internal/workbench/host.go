package workbench

import (
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/charting"
	"gridwalk/wasm/internal/workbench/picker"
)

// Host is what the workbench needs of a browser. It calls Update after its callbacks.
type Host interface {
	rpc.Host
	paint.SurfaceMaker
	picker.Browser
	History
	Storage() drafts.Storage
	Session() Session
	Tester() pane.Host
	Charting() charting.Host
}

// History is the browser's history.
type History interface {
	// Visit shows an entry in the address bar, as a new one if push is set.
	Visit(entry HistoryEntry, push bool)
}

// Session is small storage that lasts as long as the tab, sessionStorage in a browser.
type Session interface {
	Get(key string) string
	Set(key, value string) error
}
