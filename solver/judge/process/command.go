package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/judge/source"
)

// FromCommand prepares to run the user's own command, unconfined and with no shell, in the current folder. If
// it uses the judge's files, which a run on the sample input shows, it gets a
// scratch folder that looks like the current one.
func FromCommand(ctx context.Context, command []string, sample []byte, options Options) (*Program, error) {
	path, err := findExecutable(command[0])
	if err != nil {
		return nil, err
	}
	p, err := newProgram(options)
	if err != nil {
		return nil, err
	}
	here, err := os.Getwd()
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	asGiven, env := append([]string{path}, command[1:]...), append(os.Environ(), "ONLINE_JUDGE=true")
	p.command, p.place, p.setting = withAbsolutePaths(asGiven, options), place{linked: true}, setting{env: env}
	if os.Getenv("CLASSPATH") == "" {
		// For "java Main" where links cannot be made, as on Windows.
		p.setting.env = append(slices.Clip(env), "CLASSPATH="+here)
	}
	usesFiles := options.FilesOnly
	if !usesFiles && options.InputFile != "" {
		usesFiles, err = p.usesFiles(ctx, sample)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	if !usesFiles {
		p.command, p.place, p.setting = asGiven, place{folder: here}, setting{env: env}
	}
	return p, nil
}

// FromExecutable prepares to run a copy of a file in an empty folder. It may use the programs on the PATH.
func FromExecutable(file source.File, options Options) (*Program, error) {
	p, err := newProgram(options)
	if err != nil {
		return nil, err
	}
	own := filepath.Join(p.scratch, "program")
	p.command, p.setting = []string{filepath.Join(own, filepath.FromSlash(file.Name))}, newSetting(toolsOnPath(), options, nil, own)
	defer withoutForks()()
	if err := errors.Join(writeFiles(own, file), os.Chmod(p.command[0], 0o700)); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// usesFiles reports whether the program writes the judge's output file, or
// answers differently without its input file.
func (p *Program) usesFiles(ctx context.Context, sample []byte) (bool, error) {
	w, err := p.takeWorkspace()
	if err != nil {
		return false, err
	}
	defer w.close()
	call := Call{Input: sample, Limit: 2 * time.Second}
	both, err := p.runIn(ctx, w, call)
	stopped := both.Ending != judge.Answered && both.Ending != judge.Crashed
	if err != nil || both.wroteOutputFile || stopped {
		return true, err // of a program that had to be stopped nothing is known, and the scratch folder serves both kinds
	}
	if err := os.Remove(w.inputFile); err != nil {
		return true, nil // the program has moved it
	}
	w.inputFile = ""
	streamOnly, err := p.runIn(ctx, w, call)
	same := both.Ending == streamOnly.Ending && bytes.Equal(both.Output, streamOnly.Output) && bytes.Equal(both.Stderr, streamOnly.Stderr)
	return !same, err
}

// withAbsolutePaths rewrites the arguments that name a file, such as a script,
// so that they still do in another folder.
func withAbsolutePaths(command []string, options Options) []string {
	command = slices.Clone(command)
	for i, arg := range command {
		_, statErr := os.Stat(arg)
		absolute, err := filepath.Abs(arg)
		if statErr == nil && err == nil && arg != options.InputFile && arg != options.OutputFile {
			command[i] = absolute
		}
	}
	return command
}

// findExecutable looks on the PATH, and then in the current folder.
func findExecutable(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil && filepath.Base(name) == name {
		if here, hereErr := exec.LookPath("." + string(filepath.Separator) + name); hereErr == nil {
			path, err = here, nil
		}
	}
	if err != nil {
		return "", cannotRun(name, err)
	}
	return filepath.Abs(path)
}

// cannotRun adds the likely cure to the reason why a command did not start.
func cannotRun(name string, err error) error {
	if errors.Is(err, confine.ErrUnavailable) {
		return err
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err) // the wrappers only repeat the name
	}
	switch file, statErr := os.Stat(name); {
	case statErr != nil && strings.Contains(name, " ") && !filepath.IsAbs(name):
		return fmt.Errorf("%w; there is no shell, so give the command and its arguments without quotes", err)
	case statErr != nil || file.IsDir():
		return err
	}
	return fmt.Errorf("%w; this is no executable, nor a source file (%s): compile it first, or name its interpreter", err, source.UsualExtensions())
}
