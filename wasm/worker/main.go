//go:build js

// The worker is the program that reads, solves and checks, away from the page.
package main

import (
	"gridwalk/wasm/internal/browser"
	"gridwalk/wasm/internal/job/serve"
)

func main() { browser.ServeRequests(serve.Message) }
