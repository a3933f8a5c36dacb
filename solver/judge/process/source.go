package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridwalk/solver/judge"
)

// buildLimits stop a compiler that a program has sent into a loop.
var buildLimits = usage{time: 2 * time.Minute, memory: 4 << 30}

// CompileError is a compiler's refusal.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "it does not compile" }

// FromSource compiles a source file with the user's own tools, and prepares to
// run it in an empty folder. If the compiler refuses it, the error is a *CompileError.
func FromSource(ctx context.Context, name string, args []string, options Options) (*Program, error) {
	l, ok := languageOf(name)
	if !ok {
		return nil, fmt.Errorf("this is no source file (%s)", Extensions())
	}
	p, err := newProgram(options)
	if err != nil {
		return nil, err
	}
	b := build{language: l, folder: filepath.Join(p.scratch, "build"), memory: options.Memory}
	command, err := b.compile(ctx, name)
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	p.command = append(command, args...)
	return p, nil
}

// A build turns one source file into a command.
type build struct {
	language
	folder       string
	memory       int64
	tool, source string
}

func (b *build) compile(ctx context.Context, name string) (command []string, err error) {
	if err := os.Mkdir(b.folder, 0o700); err != nil {
		return nil, err
	}
	if err := b.placeSource(name); err != nil {
		return nil, err
	}
	if err := b.findTool(ctx); err != nil {
		return nil, err
	}
	var run judge.Run
	for _, command := range b.builds {
		run, err = b.runTool(ctx, command)
		if err != nil {
			return nil, err
		}
		if run.Ending == judge.Answered {
			return b.expand(b.run), nil
		}
		if run.Ending != judge.Crashed && len(run.Stderr) == 0 {
			return nil, &CompileError{"The compiler was stopped, for taking too much time or memory."}
		}
	}
	// Compilers spell the path of the file that they were given in these ways.
	base := filepath.Base(b.source)
	asUserKnowsIt := strings.NewReplacer(b.source, name, "./"+base+":", name+":", base+":", name+":")
	return nil, &CompileError{asUserKnowsIt.Replace(string(run.Output) + string(run.Stderr))}
}

func (b *build) placeSource(name string) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return errors.New("this is not a plain file") // reading a pipe might never end
	}
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if b.copyAs == nil {
		b.source, err = filepath.Abs(name)
		return err
	}
	// These compilers refuse a byte order mark, or a comment that is not UTF-8.
	source, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source)
	if err != nil {
		return err
	}
	b.source = filepath.Join(b.folder, b.copyAs(source))
	return os.WriteFile(b.source, source, 0o600)
}

func (b *build) findTool(ctx context.Context) error {
	for _, name := range b.tools {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		b.tool = path
		if b.locate == nil {
			return nil
		}
		// In the current folder, whose settings a version manager goes by.
		locate := b.expand(b.locate)
		located, err := exec.CommandContext(ctx, locate[0], locate[1:]...).Output()
		if err != nil {
			continue // such as Python 2, or the stub that Windows has for Python
		}
		if path, err := exec.LookPath(strings.TrimSpace(string(located))); err == nil {
			b.tool = path
		}
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("%s is not installed: found no %s on the PATH", b.name, strings.Join(b.tools, " or "))
}

func (b *build) runTool(ctx context.Context, command []string) (judge.Run, error) {
	w, err := newWorkspace(filepath.Dir(b.folder), currentFolder, Options{})
	if err != nil {
		return judge.Run{}, err
	}
	w.dir, command = b.folder, b.expand(command)
	run, _, err := w.run(ctx, exec.Command(command[0], command[1:]...), nil, buildLimits)
	return run, err
}

func (b *build) expand(command []string) []string {
	placeholders := b.placeholders()
	expanded := make([]string, len(command))
	for i, word := range command {
		expanded[i] = placeholders.Replace(word)
	}
	return expanded
}

func (b *build) placeholders() *strings.Replacer {
	const nodeDefaultStack = 984 << 10
	return strings.NewReplacer(
		"{tool}", b.tool,
		"{source}", b.source,
		"{build}", b.folder,
		"{binary}", filepath.Join(b.folder, "program.exe"), // Windows needs the extension, and no other system minds it
		"{memory MiB}", strconv.FormatInt(max(b.memory>>20, 16), 10),
		"{stack KiB}", strconv.FormatInt(max(enlargeStack()*7/8, nodeDefaultStack)>>10, 10),
		"{java}", javaBeside(b.tool),
		"{main class}", javaMainClass(b.folder, filepath.Base(b.source)),
	)
}
