package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/judge/source"
)

// floodKept is enough of a flood to see what it is made of.
const floodKept = 64 << 10

// A place is where a program runs. The zero value is a scratch folder that each run finds empty.
type place struct {
	folder string // if set, this one, as it is
	linked bool   // a scratch folder with links to what is in the current one
}

// A workspace is the files of one run at a time. Streams are files, not pipes:
// nothing blocks when a program ignores its input, or when a child of it keeps
// the output open.
type workspace struct {
	stdin, stdout, stderr string
	dir                   string
	emptied               bool   // before each run
	inputFile, outputFile string // empty without the judge's files
	env                   []string
	ruleset               *confine.Ruleset // nil if programs are not confined
	server                *forkServer      // nil if the program is not forked
	startServer           sync.Once
}

func newWorkspace(parent string, place place, s setting, options Options) (*workspace, error) {
	top, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return nil, err
	}
	w := &workspace{
		stdin: filepath.Join(top, "stdin"), stdout: filepath.Join(top, "stdout"), stderr: filepath.Join(top, "stderr"),
		dir: place.folder, emptied: place.folder == "" && !place.linked, env: s.env,
	}
	if err := writeFiles(top, source.File{Name: "stdin"}, source.File{Name: "stdout"}, source.File{Name: "stderr"}, source.File{Name: "folder/"}); err != nil {
		return nil, err
	}
	if w.dir == "" {
		w.dir = filepath.Join(top, "folder")
		// In any other folder, files of these names may be the user's own.
		if options.InputFile != "" {
			w.inputFile, w.outputFile = filepath.Join(w.dir, options.InputFile), filepath.Join(w.dir, options.OutputFile)
		}
	}
	if options.FilesOnly {
		w.stdin = os.DevNull
	}
	if place.linked {
		w.linkCurrentFolder()
	}
	if s.confined {
		// The streams have rules of their own, for programs that open /dev/stdin.
		s.rules.Read = slices.Concat(s.rules.Read, []string{w.stdin})
		s.rules.Write = slices.Concat(s.rules.Write, []string{w.dir, w.stdout, w.stderr, os.DevNull})
		w.env = slices.Concat(s.env, []string{"TMPDIR=" + w.dir})
		w.ruleset, err = confine.New(s.rules)
	}
	return w, err
}

func (w *workspace) close() {
	if w.server != nil {
		w.server.close()
	}
	if w.ruleset != nil {
		w.ruleset.Close()
	}
	if w.emptied {
		_ = emptyFolder(w.dir) // what is left, removing the scratch folder reports
	}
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

func (w *workspace) startProcess(command []string) (running, error) {
	cmd := exec.Command(command[0], command[1:]...)
	stdin, err := os.Open(w.stdin)
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	stdout, err := os.OpenFile(w.stdout, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	stderr, err := os.OpenFile(w.stderr, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = w.dir, w.env, stdin, stdout, stderr
	start := (*exec.Cmd).Start
	if w.ruleset != nil {
		start = w.ruleset.Start
	}
	g, err := startGroup(cmd, start)
	if err != nil {
		return nil, cannotRun(command[0], err)
	}
	return g, nil
}

func (w *workspace) run(ctx context.Context, start func(command []string) (running, error), command []string, call Call, most usage) (Result, error) {
	if err := w.prepare(call); err != nil {
		return Result{}, err
	}
	room := int64(judge.MaxOutput)
	if w.emptied {
		room += folderSize(w.dir)
	}
	flooded := func() bool {
		return max(fileSize(w.stdout), fileSize(w.stderr), fileSize(w.outputFile)) > judge.MaxOutput || w.emptied && folderSize(w.dir) > room
	}
	stack := enlargeStack()
	process, err := start(command)
	if err != nil {
		return Result{}, err
	}
	l := limits{usage: most, stack: stack, flooded: flooded}
	if w.server != nil {
		l.unwatched = 10 * time.Millisecond // most forks end sooner, and the server tells what they used
	}
	result := supervise(ctx, process, l)
	return result, errors.Join(ctx.Err(), w.collect(&result, call.Collect))
}

func (w *workspace) prepare(call Call) error {
	// RemoveAll takes an empty name for nothing to do.
	errs := []error{os.RemoveAll(w.inputFile), os.RemoveAll(w.outputFile), os.Truncate(w.stdout, 0), os.Truncate(w.stderr, 0)}
	if w.emptied {
		errs = append(errs, emptyFolder(w.dir), writeFiles(w.dir, call.Files...))
	}
	for _, name := range []string{w.stdin, w.inputFile} {
		if name != "" && name != os.DevNull {
			errs = append(errs, os.WriteFile(name, call.Input, 0o600))
		}
	}
	return errors.Join(errs...)
}

// collect takes the answer from the judge's output file if the program wrote that.
func (w *workspace) collect(result *Result, names []string) error {
	output, length := w.stdout, int64(judge.MaxOutput)
	file, statErr := os.Stat(w.outputFile)
	result.wroteOutputFile = statErr == nil && file.Mode().IsRegular()
	if result.wroteOutputFile && (file.Size() > 0 || w.stdin == os.DevNull) {
		output = w.outputFile
	}
	if result.Ending == judge.Flooded {
		length = floodKept
	}
	result.Files = map[string][]byte{}
	for _, name := range names {
		if data, err := readStart(filepath.Join(w.dir, name), length); err == nil {
			result.Files[name] = data
		}
	}
	stdout, outErr := readStart(output, length)
	stderr, errErr := readStart(w.stderr, judge.MaxOutput)
	result.Output, result.Stderr = stdout, judge.Ends(stderr)
	return errors.Join(outErr, errErr)
}
