package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"gridwalk/solver/judge"
)

// How much of standard error is kept. Java names its error before a long trace.
const stderrHead, stderrTail = 1 << 10, 2 << 10

// floodKept is enough of a flood to see what it is made of.
const floodKept = 64 << 10

// A workspace is the files of one run at a time. Streams are files, not pipes:
// nothing blocks when a program ignores its input, or when a child of it keeps
// the output open.
type workspace struct {
	stdin, stdout, stderr string
	dir                   string // empty for the current folder
	inputFile, outputFile string // empty without the judge's files
}

func newWorkspace(parent string, place place, options Options) (*workspace, error) {
	top, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return nil, err
	}
	w := &workspace{stdin: filepath.Join(top, "stdin"), stdout: filepath.Join(top, "stdout"), stderr: filepath.Join(top, "stderr")}
	if place == currentFolder {
		return w, nil
	}
	w.dir = filepath.Join(top, "folder")
	if err := os.Mkdir(w.dir, 0o700); err != nil {
		return nil, err
	}
	if options.InputFile != "" {
		w.inputFile, w.outputFile = filepath.Join(w.dir, options.InputFile), filepath.Join(w.dir, options.OutputFile)
	}
	if options.FilesOnly {
		w.stdin = os.DevNull
	}
	if place == linkedFolder {
		w.linkCurrentFolder()
	}
	return w, nil
}

// linkCurrentFolder does what it can: most commands need no link at all. Those
// to the user's own judge files are removed before each run.
func (w *workspace) linkCurrentFolder() {
	here, _ := os.Getwd()
	entries, _ := os.ReadDir(here)
	for _, entry := range entries {
		_ = os.Symlink(filepath.Join(here, entry.Name()), filepath.Join(w.dir, entry.Name()))
	}
}

func (w *workspace) run(ctx context.Context, cmd *exec.Cmd, input []byte, most usage) (run judge.Run, wroteFile bool, err error) {
	if err := w.prepare(input); err != nil {
		return run, false, err
	}
	stdin, err := os.Open(w.stdin)
	if err != nil {
		return run, false, err
	}
	defer stdin.Close()
	stdout, err := os.Create(w.stdout)
	if err != nil {
		return run, false, err
	}
	defer stdout.Close()
	stderr, err := os.Create(w.stderr)
	if err != nil {
		return run, false, err
	}
	defer stderr.Close()
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = w.dir, stdin, stdout, stderr
	run, err = execute(ctx, cmd, limits{most, w.flooded})
	if err != nil && ctx.Err() == nil {
		err = cannotRun(cmd.Path, err)
	}
	if err != nil {
		return run, false, err
	}
	wroteFile, err = w.collect(&run)
	return run, wroteFile, err
}

// collect takes the answer from the judge's output file if the program wrote that.
func (w *workspace) collect(run *judge.Run) (wroteFile bool, err error) {
	output, length := w.stdout, int64(judge.MaxOutput)
	file, statErr := os.Stat(w.outputFile)
	wroteFile = statErr == nil && file.Mode().IsRegular()
	if wroteFile && (file.Size() > 0 || w.stdin == os.DevNull) {
		output = w.outputFile
	}
	if run.Ending == judge.Flooded {
		length = floodKept
	}
	var outErr, errErr error
	run.Output, outErr = readPart(output, 0, length)
	run.Stderr, errErr = readEnds(w.stderr)
	return wroteFile, errors.Join(outErr, errErr)
}

func (w *workspace) prepare(input []byte) error {
	// RemoveAll takes an empty name for nothing to do.
	if err := errors.Join(os.RemoveAll(w.inputFile), os.RemoveAll(w.outputFile)); err != nil {
		return err
	}
	for _, name := range []string{w.stdin, w.inputFile} {
		if name == "" || name == os.DevNull {
			continue
		}
		if err := os.WriteFile(name, input, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (w *workspace) flooded() bool {
	return max(fileSize(w.stdout), fileSize(w.stderr), fileSize(w.outputFile)) > judge.MaxOutput
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// readEnds leaves out the middle of a long file.
func readEnds(path string) ([]byte, error) {
	size := fileSize(path)
	if size <= stderrHead+stderrTail {
		return readPart(path, 0, size)
	}
	head, headErr := readPart(path, 0, stderrHead)
	tail, tailErr := readPart(path, size-stderrTail, stderrTail)
	return append(append(head, "\n…\n"...), tail...), errors.Join(headErr, tailErr)
}

func readPart(path string, offset, length int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.NewSectionReader(file, offset, length))
}
