// Package process is the judge.Runner of the command line: it compiles a
// program if need be, and runs it as a process within limits. All but the user's
// own commands are confined to their toolchain, a copy of their files and an empty folder.
package process

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/judge/source"
)

// DefaultMemory is in bytes. Python's textbook search of a full house, with a
// dictionary of tuples, takes a quarter of it.
const DefaultMemory = 2 << 30

// Options says how a program is run.
type Options struct {
	Memory int64 // the limit, in bytes
	// InputFile and OutputFile are the original judge's files, if it has any. A
	// program may use them in place of its streams, and with FilesOnly it must.
	InputFile, OutputFile string
	FilesOnly             bool
	// Unconfined gives a program all the user's rights. Without it, errors wrap
	// confine.ErrUnavailable where the system cannot confine.
	Unconfined bool
}

// Program is a program under test. It is safe for concurrent use, and the
// caller must Close it.
type Program struct {
	command, args []string
	options       Options
	scratch       string
	place         place
	setting       setting
	overhead      int64             // memory on top of the limit
	names         *strings.Replacer // from the paths of its copies to the user's
	forks         bool              // it is Python, which need not start anew for each run
	checkTools    func() error      // if set, it is asked before a crash counts

	mu   sync.Mutex
	idle []*workspace
}

// A setting is what a process finds around it, apart from its workspace.
type setting struct {
	env      []string
	confined bool
	rules    confine.Rules
}

func newSetting(tools *toolchain, options Options, env []string, ownFiles string) setting {
	env = append(env, "ONLINE_JUDGE=true")
	if options.Unconfined {
		return setting{env: append(os.Environ(), env...)}
	}
	base, read := tools.surroundings()
	// One byte more than is allowed shows that there was more.
	return setting{append(base, env...), true, confine.Rules{Read: append(read, ownFiles), MaxFileSize: judge.MaxOutput + 1}}
}

func newProgram(options Options) (*Program, error) {
	scratch, err := os.MkdirTemp("", "gridwalk-")
	if err != nil {
		return nil, err
	}
	scratch, err = filepath.Abs(scratch)
	return &Program{options: options, scratch: scratch, names: strings.NewReplacer()}, err
}

// Close removes the program's scratch files.
func (p *Program) Close() error {
	for _, w := range p.idle {
		w.close()
	}
	p.idle = nil
	return os.RemoveAll(p.scratch)
}

// Call is one run of a program.
type Call struct {
	Args  []string
	Input []byte
	Limit time.Duration // of CPU time
	// Files are put into its folder first. A name that ends in a slash makes a folder.
	Files []source.File
	// Collect names the files of its folder that are wanted afterwards.
	Collect []string
}

// Result is what came of a Call. Any ExitCode but 0 makes the Run a crash.
type Result struct {
	judge.Run
	ExitCode int               // -1 if the program did not exit by itself
	Files    map[string][]byte // those to collect that are there

	wroteOutputFile bool
}

// Run implements judge.Runner.
func (p *Program) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	result, err := p.Call(ctx, Call{Input: input, Limit: limit})
	return result.Run, err
}

// Call runs the program once. An error means that it could not be started, or that ctx ended first.
func (p *Program) Call(ctx context.Context, call Call) (Result, error) {
	w, err := p.takeWorkspace()
	if err != nil {
		return Result{}, err
	}
	defer p.returnWorkspace(w)
	result, err := p.runIn(ctx, w, call)
	result.Stderr = []byte(p.names.Replace(string(result.Stderr)))
	switch {
	case result.Ending == judge.Crashed && saysOutOfMemory(result.Stderr):
		result.Ending = judge.OutOfMemory
	case result.Ending == judge.Crashed && p.checkTools != nil:
		err = errors.Join(err, p.checkTools())
	case result.Ending == judge.Answered && p.options.FilesOnly && !result.wroteOutputFile:
		result.Ending, result.Status = judge.NoOutputFile, p.options.OutputFile
	}
	return result, err
}

func (p *Program) runIn(ctx context.Context, w *workspace, call Call) (Result, error) {
	command, most := slices.Concat(p.command, p.args, call.Args), usage{call.Limit, p.options.Memory + p.overhead}
	if p.forks {
		w.startServer.Do(func() { w.server, _ = startForkServer(w, p.command) }) // without one, each run starts Python
	}
	if w.server != nil {
		result, err := w.run(ctx, w.server.start, command, call, most)
		// A fork has the server's frames under its own, so a fresh Python has the last word on a crash.
		raised := result.Ending == judge.Crashed && (result.ExitCode < 0 || bytes.Contains(result.Stderr, []byte("Traceback")))
		if err == nil && !raised || ctx.Err() != nil {
			return result, err
		}
	}
	return w.run(ctx, w.startProcess, command, call, most)
}

// saysOutOfMemory knows the last words of runtimes that were refused memory.
func saysOutOfMemory(stderr []byte) bool {
	return slices.ContainsFunc([]string{"MemoryError", "std::bad_alloc", "out of memory"}, func(sign string) bool {
		return bytes.Contains(stderr, []byte(sign))
	})
}

func (p *Program) takeWorkspace() (*workspace, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return newWorkspace(p.scratch, p.place, p.setting, p.options)
	}
	w := p.idle[0]
	p.idle = p.idle[1:]
	return w, nil
}

func (p *Program) returnWorkspace(w *workspace) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
}
