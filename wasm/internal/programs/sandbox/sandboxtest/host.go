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
	Fetched  []string
	// Running counts the workers that have not been stopped.
	Running int
}

// Fetch implements sandbox.Host.
func (h *Host) Fetch(_ context.Context, parts []string, _ func(done, total int)) error {
	h.Fetched = append(h.Fetched, parts...)
	return h.FetchErr
}

// Start implements sandbox.Host.
func (h *Host) Start(context.Context, sandbox.Runtime) (sandbox.Worker, sandbox.Result, error) {
	h.Running++
	return &worker{host: h}, sandbox.Result{}, nil
}

type worker struct {
	host    *Host
	program Program
}

func (w *worker) Run(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	if command.Args[0] == "load" {
		return w.load(string(command.Files["main.py"]) + string(command.Files["main.js"])), nil
	}
	if result := w.program(command); result != nil && ctx.Err() == nil {
		return *result, nil
	}
	<-ctx.Done()
	return sandbox.Result{}, ctx.Err()
}

func (w *worker) load(source string) sandbox.Result {
	if w.program = w.host.Programs[append(strings.Fields(source), "")[0]]; w.program == nil {
		return sandbox.Result{Status: 1, Stderr: []byte("  File \"main.py\", line 1\nSyntaxError: invalid syntax\n")}
	}
	return sandbox.Result{}
}

func (w *worker) Stop() { w.host.Running-- }
