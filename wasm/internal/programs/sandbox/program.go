package sandbox

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

const (
	// No right program recurses for thousands of calls on an input of this many bytes.
	tinyInput = 150
	cutLimit  = time.Second / 2
	// How much of standard error is kept, from each end.
	stderrEnds = 2 << 10
)

// Program is a program that has been built. It implements judge.Runner, for one run at a time.
type Program struct {
	// Warnings tell how the program may behave otherwise here than on a judge.
	Warnings []puzzle.Message

	host                  Host
	language              language
	runtime               Runtime
	load                  Command // the first command of each worker
	worker                Worker  // nil after one had to be stopped
	inputFile, outputFile string
	// rehearseUpTo is the size of the largest input on which a rehearsal comes first.
	rehearseUpTo int
	// slowHere says why a time-out on a large input is not the program's fault, if it is not.
	slowHere puzzle.Message
	// idleMemory is what the runtime takes for any program.
	idleMemory int64
	timeOuts   int
	crashes    map[uint32]Result // by the checksum of their input
}

// Close stops the program's worker.
func (p *Program) Close() {
	if p.worker != nil {
		p.worker.Stop()
		p.worker = nil
	}
}

// start returns what the runtime says of the program.
func (p *Program) start(ctx context.Context) (result Result, err error) {
	p.load.MaxOutput, p.load.MaxMemory = judge.MaxOutput, MaxMemory
	p.worker, result, err = start(ctx, p.host, p.runtime, p.load)
	return result, err
}

// Run implements judge.Runner.
func (p *Program) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	if p.worker == nil {
		if _, err := p.start(ctx); err != nil {
			return judge.Run{}, err
		}
	}
	// The judge has seen a time-out twice, so this is a cut of it. Each would take the whole limit.
	if p.timeOuts >= 2 && len(input) <= tinyInput {
		limit = min(limit, cutLimit)
	}
	result, err := p.execute(ctx, input, limit)
	if err == nil && result.Stop == Broken {
		err = errors.New(brief(result.Error))
	}
	if err == nil {
		if p.timeOuts == 1 {
			p.timeOuts = 0 // it was a hiccup
		}
		return p.interpret(result, input), nil
	}
	p.Close()
	switch {
	case ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded):
		return judge.Run{}, err
	case !p.slowHere.IsZero() && len(input) > tinyInput:
		return judge.Run{Ending: judge.Unsupported, Limit: p.slowHere}, nil
	}
	p.timeOuts++
	return judge.Run{Ending: judge.TimedOut, Time: limit}, nil
}

func (p *Program) execute(ctx context.Context, input []byte, limit time.Duration) (Result, error) {
	command := Command{Args: []string{"main"}, Stdin: input, Collect: p.outputFile, MaxOutput: judge.MaxOutput, MaxMemory: MaxMemory}
	if p.inputFile != "" {
		command.Files = map[string][]byte{p.inputFile: input}
	}
	if len(input) <= p.rehearseUpTo {
		rehearsal := command
		rehearsal.Args = []string{"rehearse"}
		result, err := runWithin(ctx, p.worker, rehearsal, limit+rehearsalTime)
		if err != nil || result.Stop == OutOfMemory {
			return result, err
		}
	}
	return runWithin(ctx, p.worker, command, limit)
}

func (p *Program) interpret(result Result, input []byte) judge.Run {
	run := judge.Run{Output: result.Stdout, Stderr: ends(result.Stderr), Time: result.Time, Memory: max(result.Memory-p.idleMemory, 0)}
	if len(result.File) > 0 {
		run.Output = result.File
	}
	switch {
	case result.succeeded():
	case result.Stop == Flood:
		run.Ending, run.Output = judge.Flooded, slices.Clone(run.Output[:min(len(run.Output), stderrEnds)])
	case result.Stop == OutOfMemory:
		run.Ending = judge.OutOfMemory
	case overflowed(result) && len(input) > tinyInput:
		run.Ending, run.Limit = judge.Unsupported, puzzle.Msg("a browser allows only a few thousand nested calls")
	default:
		why := p.language.explain(result)
		run.Ending = why.ending
		if why.ending == judge.Unsupported {
			run.Limit = why.cause
		} else {
			result.Stdout, result.File, result.Stderr = nil, nil, run.Stderr
			p.crashes[crc32.ChecksumIEEE(input)] = result
		}
	}
	return run
}

// overflowed knows what the three engines, and Python, say when the engine's stack is full.
func overflowed(result Result) bool {
	return containsAny(result.Error, "Maximum call stack size", "too much recursion") ||
		containsAny(lastLine(result.Stderr), "RecursionError: Stack overflow")
}

func ends(stderr []byte) []byte {
	if len(stderr) <= 2*stderrEnds {
		return stderr
	}
	return slices.Concat(stderr[:stderrEnds], []byte("\n…\n"), stderr[len(stderr)-stderrEnds:])
}

// Describe puts the cause of a crash into a failure's summary, and returns the
// line of the source at which it happened, or 0.
func (p *Program) Describe(ctx context.Context, f *judge.Failure) (line int) {
	switch f.Verdict {
	case judge.Time:
		f.Summary = puzzle.Msg("Time-out: the program was still running after {0} s.", f.Run.Time.Seconds())
	case judge.Memory:
		f.Summary = puzzle.Msg("Out of memory: the program wanted more than {0} MB.", MaxMemory>>20)
	case judge.Crash:
		result := p.crashes[crc32.ChecksumIEEE(f.Input)]
		why := p.language.locate(ctx, result)
		if overflowed(result) {
			why.cause = puzzle.Msg("the recursion does not end")
		}
		f.Summary, line = puzzle.Msg("Crash: {0}.", why.cause), why.line
		if line > 0 {
			f.Summary = puzzle.Msg("Crash in line {0}: {1}.", line, why.cause)
		}
	}
	return line
}
