// Package sandboxtest is a sandbox for tests, whose programs are Go functions.
package sandboxtest

import (
	"context"
	"strings"

	"gridwalk/wasm/internal/programs/sandbox"
)

// Program answers one command. If it returns nil, it never ends.
type Program func(sandbox.Command) *sandbox.Result

// Host implements sandbox.Host for Python and JavaScript.
type Host struct {
	// Programs are found by the first word of their source. Any other source is a syntax error.
	Programs map[string]Program
	// FetchErr is what Fetch returns.
	FetchErr error
	// Running counts the workers that have not been stopped.
	Running int
}

// Fetch implements sandbox.Host.
func (h *Host) Fetch(context.Context, []string, func(done, total int)) error { return h.FetchErr }

// Start implements sandbox.Host.
func (h *Host) Start(_ context.Context, _ sandbox.Runtime, first sandbox.Command) (sandbox.Worker, sandbox.Result, error) {
	words := strings.Fields(string(first.Files["main.py"]) + string(first.Files["main.js"]))
	h.Running++
	if len(words) == 0 || h.Programs[words[0]] == nil {
		return worker{host: h}, sandbox.Result{Status: 1, Stderr: []byte("  File \"main.py\", line 1\nSyntaxError: invalid syntax\n")}, nil
	}
	return worker{h, h.Programs[words[0]]}, sandbox.Result{}, nil
}

type worker struct {
	host    *Host
	program Program
}

func (w worker) Run(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	if result := w.program(command); result != nil && ctx.Err() == nil {
		return *result, nil
	}
	<-ctx.Done()
	return sandbox.Result{}, ctx.Err()
}

func (w worker) Stop() { w.host.Running-- }
