package sandbox

import (
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

const (
	// No right program runs out of stack or time on an input of this many bytes.
	tinyInput = 150
	// How much of a flood is kept.
	floodSample = 2 << 10
)

// Program is a program that has been built. It implements judge.Reconsiderer, for one run at a time.
type Program struct {
	language language
	spec     Spec
	crashes  map[uint32]Result // by the checksum of their input
}

// Close stops the program's workers.
func (p *Program) Close() { p.language.close() }

// Call is a run of a program that is no solution, such as a checker.
type Call struct {
	Args  []string
	Files map[string][]byte // put into the current folder, by their paths
	Input []byte
	Limit time.Duration
	// Collect names a file to hand back.
	Collect string
}

// Reply is what came of a Call.
type Reply struct {
	judge.Run
	// ExitCode is -1 if the program did not end by itself. With any but 0, the run has Crashed.
	ExitCode int
	File     []byte
}

// Call runs the program with arguments and files.
func (p *Program) Call(ctx context.Context, call Call) (Reply, error) {
	result, err := p.language.run(ctx, p.command(call), call.Limit)
	reply := Reply{ExitCode: -1, File: result.File}
	if err == nil && result.Stop == "" {
		reply.ExitCode = result.Status
	}
	result.File = nil
	reply.Run, err = p.interpret(ctx, call, result, err)
	return reply, err
}

func (p *Program) command(call Call) Command {
	files := map[string][]byte{}
	maps.Copy(files, p.spec.Others)
	maps.Copy(files, call.Files)
	return Command{
		Args: append([]string{"main"}, call.Args...), Stdin: call.Input, Files: files, Collect: call.Collect,
		MaxOutput: judge.MaxOutput, MaxMemory: MaxMemory,
	}
}

// solving is the call that gives a solution its input, in the judge's file too.
func (p *Program) solving(input []byte, limit time.Duration) Call {
	call := Call{Input: input, Limit: limit, Collect: p.spec.Terms.OutputFile}
	if name := p.spec.Terms.InputFile; name != "" {
		call.Files = map[string][]byte{name: input}
	}
	return call
}

// Run implements judge.Runner.
func (p *Program) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	call := p.solving(input, limit)
	result, err := p.language.run(ctx, p.command(call), limit)
	return p.interpret(ctx, call, result, err)
}

func (p *Program) interpret(ctx context.Context, call Call, result Result, err error) (judge.Run, error) {
	if timedOut(ctx, err) {
		return judge.Run{Ending: judge.TimedOut, Time: call.Limit}, nil
	} else if err != nil {
		return judge.Run{}, err
	}
	run := judge.Run{Output: result.Stdout, Stderr: judge.Ends(result.Stderr), Time: result.Time, Memory: max(result.Memory, 0)}
	if len(result.File) > 0 {
		run.Output = result.File
	}
	switch {
	case result.succeeded(), result.Stop == Cut:
	case result.Stop == Flood:
		run.Ending, run.Output = judge.Flooded, slices.Clone(run.Output[:min(len(run.Output), floodSample)])
	case result.Stop == OutOfMemory:
		run.Ending = judge.OutOfMemory
	case result.overflowed() && len(call.Input) > tinyInput:
		run.Ending, run.Limit = judge.Unsupported, puzzle.Msg("this browser does not allow that many nested calls")
	default:
		why := p.language.explain(result)
		run.Ending = why.ending
		if why.ending == judge.Unsupported {
			run.Limit = why.cause
		} else {
			result.Stdout, result.File, result.Log, result.Stderr = nil, nil, nil, run.Stderr
			p.crashes[crc32.ChecksumIEEE(call.Input)] = result
		}
	}
	return run, nil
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
		f.Summary, line = p.describeCrash(ctx, f.Input)
	}
	return line
}

func endlessRecursion() puzzle.Message { return puzzle.Msg("the recursion does not end") }

func (p *Program) describeCrash(ctx context.Context, input []byte) (summary puzzle.Message, line int) {
	result := p.crashes[crc32.ChecksumIEEE(input)]
	why := p.language.locate(ctx, result)
	if result.overflowed() {
		why.cause = endlessRecursion()
	}
	if why.line > 0 {
		return puzzle.Msg("Crash in line {0}: {1}.", why.line, why.cause), why.line
	}
	return puzzle.Msg("Crash: {0}.", why.cause), 0
}
