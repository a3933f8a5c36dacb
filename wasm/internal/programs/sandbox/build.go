package sandbox

import (
	"context"
	"errors"
	"strconv"
	"strings"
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
}

func (*Refusal) Error() string { return "the program cannot be built" }

// Verdict returns the verdict on a program that was refused.
func (r *Refusal) Verdict() judge.Verdict {
	if r.Limit.IsZero() {
		return judge.Compile
	}
	return judge.Partial
}

// A language is what differs between programs once they are built.
type language interface {
	// explain tells what a failed run means.
	explain(result Result) explanation
	// locate adds the line of a crash, which may take a while.
	locate(ctx context.Context, result Result) explanation
}

// An explanation says why a run failed.
type explanation struct {
	ending judge.Ending // Crashed, OutOfMemory or Unsupported
	cause  puzzle.Message
	line   int
}

func crashed(cause puzzle.Message) explanation {
	return explanation{ending: judge.Crashed, cause: cause}
}

func unsupported(limit puzzle.Message) explanation {
	return explanation{ending: judge.Unsupported, cause: limit}
}

func exited(status int) explanation { return crashed(puzzle.Msg("the exit status is {0}", status)) }

// Builder builds programs. It keeps its compiler, which gets faster with use.
type Builder struct {
	host  Host
	clang *clang
}

// NewBuilder returns a builder that has started nothing yet.
func NewBuilder(host Host) *Builder { return &Builder{host: host, clang: &clang{host: host}} }

// Build makes a program for a problem ready to run. The parts of its language must
// have been fetched. If the source is refused, the error is a *Refusal.
func (b *Builder) Build(ctx context.Context, source program.Source, terms judge.Terms) (*Program, error) {
	p := &Program{host: b.host, inputFile: terms.InputFile, outputFile: terms.OutputFile, crashes: map[uint32]Result{}}
	var err error
	switch source.Language {
	case program.CPP, program.C:
		err = b.clang.build(ctx, p, source)
	case program.Python:
		err = buildPython(ctx, p, source.Text)
	case program.JavaScript:
		err = buildJavaScript(ctx, p, source.Text)
	default:
		err = errors.New("no such language")
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// start starts a worker, and fails unless that has at least looked at its command.
func start(ctx context.Context, host Host, runtime Runtime, first Command) (Worker, Result, error) {
	timed, cancel := context.WithTimeout(ctx, buildTime)
	defer cancel()
	worker, result, err := host.Start(timed, runtime, first)
	if err == nil && result.Stop == Broken {
		worker.Stop()
		return nil, result, errors.New(result.Error)
	}
	return worker, result, err
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// numbersAfter returns the numbers above 0 that follow a prefix, wherever the text has it.
func numbersAfter(text, prefix string) []int {
	var numbers []int
	for _, rest := range strings.Split(text, prefix)[1:] {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		if n, err := strconv.Atoi(digits); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// firstNumberAfter returns 0 if there is none.
func firstNumberAfter(text, prefix string) int { return append(numbersAfter(text, prefix), 0)[0] }

// between returns the text from the first start to the next end, or "".
func between(text, start, end string) string {
	_, rest, _ := strings.Cut(text, start)
	inside, _, _ := strings.Cut(rest, end)
	return inside
}

// brief cuts a program's own words down to what fits in a sentence.
func brief(text string) string {
	const longest = 200
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return strings.ToValidUTF8(strings.TrimRight(text, ". \n"), "")
}

func remarkAt(line int, text string) []program.Remark {
	if line == 0 {
		return nil
	}
	return []program.Remark{{Line: line, Text: text}}
}
