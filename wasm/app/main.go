//go:build js

// The app is the one program that runs in the browser: in the page and, given the
// argument "worker", in the workers that read, solve and check for it.
package main

import (
	"os"
	"runtime/debug"
	"slices"

	"gridwalk/wasm/internal/platform/browser"
	"gridwalk/wasm/internal/render/views"
	"gridwalk/wasm/internal/rpc/serve"
	"gridwalk/wasm/internal/ui"
	"gridwalk/wasm/internal/workbench"
)

func main() {
	if slices.Contains(os.Args, "worker") {
		browser.ServeRequests(serve.Message)
	} else {
		runPage()
	}
}

func runPage() {
	// Each collection drops a frame, so collect less often until memory is short.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(768 << 20)
	page := browser.NewPage()
	ui.Run(page, workbench.New(page, views.All))
}
