//go:build js

// The app is the program that runs in the page.
package main

import (
	"runtime/debug"

	"gridwalk/wasm/internal/browser"
	"gridwalk/wasm/internal/scene/views"
	"gridwalk/wasm/internal/ui"
	"gridwalk/wasm/internal/workbench"
)

func main() {
	// Each collection drops a frame, so collect less often until memory is short.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(768 << 20)
	page := browser.NewPage()
	ui.Run(page, workbench.New(page, views.All))
}
