// Package sandbox compiles and runs a student's program in workers that can reach
// neither storage, nor the network, nor the page. The scripts in those workers only
// carry out commands. This package says which, and what their results mean.
package sandbox

import (
	"context"
	"time"

	"gridwalk/solver/judge"
)

// Host is what a browser lends to the sandbox. Its methods wait.
type Host interface {
	// Fetch gets parts of the site, and reports the bytes of those that it has to download.
	Fetch(ctx context.Context, parts []string, progress func(done, total int)) error
	// Start starts a worker whose parts have been fetched, and returns what it says of its start.
	Start(ctx context.Context, runtime Runtime) (Worker, Result, error)
}

// Runtime names the parts that make a worker.
type Runtime struct {
	Script   string
	Archives []string
}

// Worker carries out one command at a time.
type Worker interface {
	// Run fails only if ctx ends first, and the worker must then be stopped.
	Run(ctx context.Context, command Command) (Result, error)
	Stop()
}

// Command is as web/runtimes/sandbox/protocol.d.ts has it.
type Command struct {
	// Args starts with "load" in the command that brings a program, and with "main" in one that runs it.
	Args  []string
	Env   []string
	Stdin []byte
	Files map[string][]byte // put into the current folder
	// Collect names a file to hand back.
	Collect              string
	MaxOutput, MaxMemory int
}

// Result is what a worker says of a command. A program can forge its own.
type Result struct {
	Status int
	Stop   Stop
	// Error and Stack are in the words of the browser's engine.
	Error, Stack   string
	Line           int // of the main file, if a check knows it
	Stdout, Stderr []byte
	File           []byte // nil if it was not written
	Log            []byte // of a run that was watched
	Time           time.Duration
	Memory         int64
	NewStacks      bool // the engine can move a call to a new stack
	StackSpent     bool // the locals have filled the stack in the program's memory

	// from is the compiled program that the stack trace is of.
	from *executable
}

// Stop says why a command did not end by itself.
type Stop string

// The reasons to stop.
const (
	Flood       Stop = "flood"
	OutOfMemory Stop = "memory"
	Missing     Stop = "missing" // Error names a function or module
	OutOfBounds Stop = "bounds"  // Error is the library's message, if the check is the library's
	Wrapped     Stop = "wrap"    // a size_t would hold another value with 64 bits
	Thrown      Stop = "thrown"  // Error is the type of an exception that nothing caught
	Cut         Stop = "cut"     // the log is full
	EngineError Stop = "error"
	Broken      Stop = "broken" // the runtime itself failed
)

func (r Result) succeeded() bool { return r.Stop == "" && r.Status == 0 }

// overflowed reports whether the engine's stack was full.
func (r Result) overflowed() bool { return r.Stop == EngineError && judge.SaysStackIsFull(r.Error) }
