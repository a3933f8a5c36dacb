package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// MaxOutput is how many bytes a program may write to any one stream.
const MaxOutput = 16 << 20

const (
	floodPoll  = 10 * time.Millisecond
	stderrKept = 2 << 10
)

// Ending says how a run of a program ended.
type Ending int

// The endings of a run.
const (
	Answered Ending = iota // it exited with status 0, whatever it wrote
	Crashed
	TimedOut
	Flooded
	NoOutputFile
)

// Run is what a program did with one input.
type Run struct {
	Ending Ending
	Status string // for a crash: the exit status or the signal
	Output []byte
	Stderr []byte // only its end
	Took   time.Duration
}

// Program is a command under test. Its streams are files, not pipes: nothing
// blocks when it ignores its input, or when a child of it keeps the output open.
type Program struct {
	command []string
	timeout time.Duration
	scratch string
	// Without judge files, dir is empty, and input and output are stdin and stdout.
	dir, input, output    string
	stdin, stdout, stderr string
}

// NewProgram prepares to run a command, with no shell, in the current folder.
// The caller must Close it.
func NewProgram(command []string, timeout time.Duration) (*Program, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, cannotRun(command[0], err)
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "gridwalk-stress-")
	if err != nil {
		return nil, err
	}
	p := &Program{command: append([]string{path}, command[1:]...), timeout: timeout, scratch: scratch}
	p.stdin, p.stdout, p.stderr = filepath.Join(scratch, "stdin"), filepath.Join(scratch, "stdout"), filepath.Join(scratch, "stderr")
	p.input, p.output = p.stdin, p.stdout
	return p, nil
}

// cannotRun adds the likely cure to the reason why a command did not start.
func cannotRun(name string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err) // the wrappers only repeat the name
	}
	switch file, statErr := os.Stat(name); {
	case statErr != nil && strings.Contains(name, " "):
		return fmt.Errorf("%w; there is no shell, so give the command and its arguments without quotes", err)
	case statErr != nil || file.IsDir():
		return err
	case filepath.Base(name) == name && file.Mode()&0o111 != 0:
		return fmt.Errorf("%w; for the file in this folder, write ./%s", err, name)
	}
	return fmt.Errorf("%w; compile it first, or name its interpreter, as in: -- python3 solution.py", err)
}

// UseFiles makes the program run in a scratch folder, where it finds the input
// and leaves the output under these names. Arguments that name a file here,
// such as a script, are rewritten so that they still do there.
func (p *Program) UseFiles(input, output string) error {
	for i, arg := range p.command {
		if _, err := os.Stat(arg); err == nil && !slices.Contains([]string{input, output}, arg) {
			if p.command[i], err = filepath.Abs(arg); err != nil {
				return err
			}
		}
	}
	p.dir = filepath.Join(p.scratch, "judge")
	p.stdin, p.input, p.output = os.DevNull, filepath.Join(p.dir, input), filepath.Join(p.dir, output)
	return os.Mkdir(p.dir, 0o700)
}

// Close removes the program's scratch files.
func (p *Program) Close() error { return os.RemoveAll(p.scratch) }

// Run gives the program one input. Whatever the program does is a Run; an error
// means that it could not be started, or that ctx ended first.
func (p *Program) Run(ctx context.Context, input []byte) (Run, error) {
	if err := os.RemoveAll(p.output); err != nil {
		return Run{}, err
	}
	if err := os.WriteFile(p.input, input, 0o600); err != nil {
		return Run{}, err
	}
	run, err := p.execute(ctx)
	if err != nil {
		return Run{}, err
	}
	if run.Stderr, err = readPart(p.stderr, max(0, fileSize(p.stderr)-stderrKept)); err != nil {
		return Run{}, err
	}
	if run.Output, err = readPart(p.output, 0); err != nil && run.Ending == Answered {
		run.Ending = NoOutputFile
	}
	return run, nil
}

func (p *Program) execute(ctx context.Context) (Run, error) {
	stdin, err := os.Open(p.stdin)
	if err != nil {
		return Run{}, err
	}
	defer stdin.Close()
	stdout, err := os.Create(p.stdout)
	if err != nil {
		return Run{}, err
	}
	defer stdout.Close()
	stderr, err := os.Create(p.stderr)
	if err != nil {
		return Run{}, err
	}
	defer stderr.Close()
	cmd := exec.Command(p.command[0], p.command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = p.dir, stdin, stdout, stderr
	began := time.Now()
	killFamily, err := startFamily(cmd)
	if err != nil {
		return Run{}, cannotRun(p.command[0], err)
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait() // ProcessState tells the same
	}()
	run := Run{Ending: p.watch(ctx, exited), Took: time.Since(began)}
	killFamily()
	<-exited
	switch {
	case p.flooded():
		run.Ending = Flooded
	case run.Ending == Answered && !cmd.ProcessState.Success():
		run.Ending, run.Status = Crashed, cmd.ProcessState.String()
	}
	return run, ctx.Err()
}

// watch waits until the program exits or has to be stopped.
func (p *Program) watch(ctx context.Context, exited <-chan struct{}) Ending {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	for !p.flooded() {
		select {
		case <-exited:
			return Answered
		case <-ctx.Done():
			return TimedOut
		case <-time.After(floodPoll):
		}
	}
	return Flooded
}

func (p *Program) flooded() bool {
	return max(fileSize(p.stdout), fileSize(p.stderr), fileSize(p.output)) > MaxOutput
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func readPart(path string, offset int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.NewSectionReader(file, offset, MaxOutput))
}
