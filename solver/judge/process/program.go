// Package process is the judge.Runner of the command line: it compiles a
// program if need be, and runs it as a process within limits.
package process

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"gridwalk/solver/judge"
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
}

// Program is a program under test. It is safe for concurrent use, and the
// caller must Close it.
type Program struct {
	command []string
	options Options
	scratch string
	place   place

	mu   sync.Mutex
	idle []*workspace
}

// A place is where a program runs.
type place int

const (
	emptyFolder   place = iota
	currentFolder       // where the judge's files cannot be, since they may be the user's own
	linkedFolder        // a scratch folder with links to what is in the current one
)

func newProgram(options Options) (*Program, error) {
	scratch, err := os.MkdirTemp("", "gridwalk-")
	if err != nil {
		return nil, err
	}
	scratch, err = filepath.Abs(scratch)
	return &Program{options: options, scratch: scratch}, err
}

// Close removes the program's scratch files.
func (p *Program) Close() error { return os.RemoveAll(p.scratch) }

// Run implements judge.Runner.
func (p *Program) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	run, _, err := p.run(ctx, input, limit)
	return run, err
}

func (p *Program) run(ctx context.Context, input []byte, limit time.Duration) (run judge.Run, wroteFile bool, err error) {
	w, err := p.takeWorkspace()
	if err != nil {
		return run, false, err
	}
	defer p.returnWorkspace(w)
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Env = append(os.Environ(), "ONLINE_JUDGE=true")
	if p.place == linkedFolder && os.Getenv("CLASSPATH") == "" {
		// For "java Main" where links cannot be made, as on Windows.
		here, _ := os.Getwd()
		cmd.Env = append(cmd.Env, "CLASSPATH="+here)
	}
	run, wroteFile, err = w.run(ctx, cmd, input, usage{limit, p.options.Memory})
	if run.Ending == judge.Crashed && saysOutOfMemory(run.Stderr) {
		run.Ending = judge.OutOfMemory
	}
	if run.Ending == judge.Answered && p.options.FilesOnly && !wroteFile {
		run.Ending, run.Status = judge.NoOutputFile, p.options.OutputFile
	}
	return run, wroteFile, err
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
		return newWorkspace(p.scratch, p.place, p.options)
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
