//go:build js

// The judge is the worker that tests students' programs. It is a program of its
// own, which loads on first use, so that the first visit does not carry it.
package main

import (
	"gridwalk/wasm/internal/platform/browser"
	"gridwalk/wasm/internal/programs/judging"
	"gridwalk/wasm/internal/programs/sandbox"
)

func main() {
	browser.ServeWithSandbox(func(host sandbox.Host) browser.Server { return judging.NewServer(host) })
}
