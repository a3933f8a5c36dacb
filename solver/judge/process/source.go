package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/judge/source"
)

// buildLimits stop a compiler that a program has sent into a loop.
var buildLimits = usage{time: 2 * time.Minute, memory: 4 << 30}

// maxBuiltSize leaves room for a large array with initial values.
const maxBuiltSize = 1 << 30

// CompileError is a compiler's refusal.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "it does not compile" }

// FromSource is Build for what ReadSource returns.
func FromSource(ctx context.Context, name string, args []string, options Options) (*Program, error) {
	src, err := ReadSource(name)
	if err != nil {
		return nil, err
	}
	return Build(ctx, src, options, args...)
}

// ReadSource returns the program of a file, with those that it includes or imports.
func ReadSource(name string) (source.Program, error) {
	data, err := readPlainFile(name)
	if err != nil {
		return source.Program{}, err
	}
	folder, base := filepath.Split(name)
	src := source.Gather(os.DirFS(filepath.Dir(name)), source.File{Name: base, Data: data})
	src.Folder = folder
	return src, nil
}

func readPlainFile(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("this is not a plain file") // reading a pipe might never end
	}
	return os.ReadFile(name)
}

// Build compiles a copy of a program with the user's own tools, and prepares to run
// it with args in an empty folder. If the compiler refuses it, the error is a *CompileError.
func Build(ctx context.Context, src source.Program, options Options, args ...string) (*Program, error) {
	if _, known := recipes[src.Language]; !known {
		return nil, fmt.Errorf("this is no source file (%s)", source.UsualExtensions())
	}
	tools, err := findToolchain(src.Language)
	if err != nil {
		return nil, err
	}
	p, err := buildWith(ctx, tools, src, options)
	if _, refused := errors.AsType[*CompileError](err); refused && !options.Unconfined {
		// Nobody is accused of what confinement has done to the compiler.
		err = cmp.Or(checkConfined(tools, src.Language), err)
	}
	if err != nil {
		return nil, err
	}
	if p.args = args; !options.Unconfined {
		p.checkTools = func() error { return checkConfined(tools, src.Language) }
	}
	return p, nil
}

var checked sync.Map // by *toolchain, a func() error

// checkConfined finds out, once, whether a toolchain can build and run anything when it is confined.
func checkConfined(tools *toolchain, l source.Language) error {
	check, _ := checked.LoadOrStore(tools, sync.OnceValue(func() error {
		ctx, file := context.Background(), source.File{Name: "empty" + l.Extensions()[0], Data: []byte(recipes[l].empty)}
		p, err := buildWith(ctx, tools, source.Program{Language: l, Files: []source.File{file}}, Options{Memory: DefaultMemory})
		if refusal, refused := errors.AsType[*CompileError](err); refused {
			return notConfinable(tools, refusal.Output)
		} else if err != nil {
			return err
		}
		defer p.Close()
		run, err := p.Run(ctx, nil, time.Minute)
		if err == nil && run.Ending != judge.Answered {
			return notConfinable(tools, run.Status+" "+string(run.Stderr))
		}
		return err
	}))
	return check.(func() error)()
}

func notConfinable(tools *toolchain, said string) error {
	return fmt.Errorf("%w: %s needs files outside its own folders (%.300s)", confine.ErrUnavailable, tools.tool, strings.Join(strings.Fields(said), " "))
}

// A build turns a program's files into a command.
type build struct {
	recipe
	tools           *toolchain
	program         *Program
	sources, folder string   // where the copies are, and what is made of them
	units           []string // paths
}

func buildWith(ctx context.Context, tools *toolchain, src source.Program, options Options) (*Program, error) {
	p, err := newProgram(options)
	if err != nil {
		return nil, err
	}
	own := filepath.Join(p.scratch, "program")
	b := build{recipe: recipes[src.Language], tools: tools, program: p, sources: filepath.Join(own, "source"), folder: filepath.Join(own, "build")}
	err = b.place(src)
	if err == nil {
		err = b.compile(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	p.command, p.overhead, p.forks = b.expand(b.run), b.overhead, src.Language == source.Python
	p.setting = newSetting(tools, options, b.expand(b.env), own)
	return p, nil
}

// place copies the files, and notes how messages should name them.
func (b *build) place(src source.Program) error {
	units := src.Units()
	var names []string // in pairs: as tools spell one, and as the user does
	for _, file := range src.Files {
		placed := file
		if b.rename != nil {
			placed = b.rename(file)
		}
		if err := writeFiles(b.sources, placed); err != nil {
			return err
		}
		path := filepath.Join(b.sources, filepath.FromSlash(placed.Name))
		if slices.Contains(units, file.Name) {
			b.units = append(b.units, path)
		}
		known := src.Folder + file.Name
		names = append(names, path, known, filepath.Join("..", "source", placed.Name), known)
	}
	b.program.names = strings.NewReplacer(names...)
	return errors.Join(os.Mkdir(b.folder, 0o700), writeFiles(filepath.Dir(b.folder), b.helpers...))
}

func (b *build) compile(ctx context.Context) error {
	s := newSetting(b.tools, b.program.options, b.expand(b.buildEnv), filepath.Dir(b.folder))
	s.rules.Write, s.rules.MaxFileSize = b.tools.cache, maxBuiltSize
	w, err := newWorkspace(b.program.scratch, place{folder: b.folder}, s, Options{})
	if err != nil {
		return err
	}
	defer w.close()
	var result Result
	for _, command := range b.builds {
		if result, err = w.run(ctx, w.startProcess, b.expand(command), Call{}, buildLimits); err != nil {
			return err
		}
		if result.Ending == judge.Answered {
			_ = os.Chmod(b.binary(), 0o700) // a confined linker cannot, and not every language has one
			return nil
		}
		if result.Ending != judge.Crashed && len(result.Stderr) == 0 {
			return &CompileError{"The compiler was stopped, for taking too much time or memory."}
		}
	}
	return &CompileError{b.program.names.Replace(string(result.Output) + string(result.Stderr))}
}

// Windows needs the extension, and no other system minds it.
func (b *build) binary() string { return filepath.Join(b.folder, "program.exe") }

func (b *build) expand(command []string) []string {
	const nodeDefaultStack = 984 << 10
	memory := max(b.program.options.Memory>>20, 16)
	placeholders := strings.NewReplacer(
		"{tool}", b.tools.tool,
		"{java}", filepath.Join(filepath.Dir(b.tools.tool), "java"+filepath.Ext(b.tools.tool)),
		"{build}", b.folder,
		"{binary}", b.binary(),
		"{memory MiB}", strconv.FormatInt(memory, 10),
		"{most memory MiB}", strconv.FormatInt(memory*4/5, 10),
		"{stack KiB}", strconv.FormatInt(max(enlargeStack()*7/8, nodeDefaultStack)>>10, 10),
	)
	var expanded []string
	for _, word := range command {
		switch word {
		case "{units}":
			expanded = append(expanded, b.units...)
		case "{main class}":
			expanded = append(expanded, javaMainClass(b.folder, filepath.Base(b.units[0])))
		default:
			expanded = append(expanded, placeholders.Replace(word))
		}
	}
	return expanded
}
