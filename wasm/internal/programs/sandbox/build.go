package sandbox

import (
	"context"
	"errors"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

const (
	// MaxMemory is how many bytes a program may ask for.
	MaxMemory = 512 << 20
	// A compiler or an interpreter gets this long to start, and again to compile.
	buildTime = 3 * time.Minute
)

// Refusal is why a program cannot be run at all.
type Refusal struct {
	// Limit says what the browser lacks. If it is zero, the fault is the program's.
	Limit   puzzle.Message
	Output  string // of the compiler
	Remarks []program.Remark
	// LacksInclude says that it compiles with all the standard headers, and not with those that it names.
	LacksInclude bool

	undefined string // the symbol that the linker did not find
}

func (*Refusal) Error() string { return "the program cannot be built" }

// Verdict returns the verdict on a program that was refused.
func (r *Refusal) Verdict() judge.Verdict {
	if r.Limit.IsZero() {
		return judge.Compile
	}
	return judge.Partial
}

// Spec says what to build.
type Spec struct {
	Source program.Source
	// Others are the program's other files, by their paths from the source's folder: headers,
	// modules, data. Units names those of them that are compiled and linked with the source.
	Others map[string][]byte
	Units  []string
	// Terms name the files that Run offers and reads besides the standard streams.
	Terms judge.Terms
}

// Builder builds programs, of which any number may stay built. It keeps its compiler,
// which gets faster with use.
type Builder struct {
	workers *workers
	clang   *clang
}

// NewBuilder returns a builder that has started nothing yet.
func NewBuilder(host Host) *Builder {
	w := &workers{host: host, spares: map[string]chan started{}}
	return &Builder{workers: w, clang: &clang{instance: instance{workers: w, runtime: clangRuntime}, turn: make(chan struct{}, 1)}}
}

// Warm starts what the next Build in a language will need, and does not wait for it.
// The language's parts must have been fetched.
func (b *Builder) Warm(l program.Language) {
	switch l {
	case program.CPP, program.C:
		b.clang.warm()
	case program.Python:
		b.workers.keepSpare(pythonRuntime)
	case program.JavaScript:
		b.workers.keepSpare(javaScriptRuntime)
	}
}

// Build makes a program ready to run. The parts of its language must have been
// fetched. If the source is refused, the error is a *Refusal.
func (b *Builder) Build(ctx context.Context, spec Spec) (*Program, error) {
	p := &Program{spec: spec, crashes: map[uint32]Result{}}
	var err error
	switch spec.Source.Language {
	case program.CPP, program.C:
		p.language, err = buildCPP(ctx, b.clang, spec, (*reading).buildFirst)
	case program.Python:
		p.language, err = buildPython(ctx, b.workers, spec.Source, map[string][]byte{})
	case program.JavaScript:
		p.language, err = buildJavaScript(ctx, b.workers, spec.Source.Text)
	default:
		err = errors.New("no such language")
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}
