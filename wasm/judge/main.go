//go:build js

// The judge is the worker that tests students' programs. It is a program of its
// own, which loads on first use, so that the first visit does not carry it.
package main

import (
	"gridwalk/wasm/internal/platform/browser"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/worker"
)

func main() {
	browser.ServeWithSandbox(func(host sandbox.Host) browser.Server { return worker.NewServer(host) })
}
