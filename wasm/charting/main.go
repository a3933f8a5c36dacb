//go:build js

// Charting is the worker that converts pictures, finds floss and lays charts out for
// paper. It loads on first use, so that the first visit does not carry it.
package main

import (
	"gridwalk/wasm/internal/platform/browser"
	"gridwalk/wasm/internal/rpc/servecharts"
)

func main() { browser.ServeRequests(servecharts.NewServer().Serve) }
