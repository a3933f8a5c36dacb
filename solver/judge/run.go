// Package judge tests a program on a Problem. Stress looks for a small input on
// which it fails, and a Pack marks it on a fixed set of tests. How the program
// is run is up to a Runner, so this package works wherever Go does.
package judge

import (
	"context"
	"slices"
	"time"

	"gridwalk/solver/puzzle"
)

// MaxOutput is how many bytes a program may write to any one stream.
const MaxOutput = 16 << 20

// Runner runs the program under test.
type Runner interface {
	// Run gives the program one input, and stops it once it has computed for
	// longer than limit. Whatever the program does is a Run; an error means that
	// it could not be started, or that ctx ended first.
	Run(ctx context.Context, input []byte, limit time.Duration) (Run, error)
}

// A Reconsiderer is a Runner that does not run programs just as a judge would, so
// that a failure may be of its own making.
type Reconsiderer interface {
	Runner
	// Reconsider is asked before a trial counts against the program. It returns the
	// run to go by: the trial's own, another that passes, or one that is Unsupported.
	Reconsider(ctx context.Context, failed Trial, limit time.Duration, passes func(Run) bool) Run
}

// Run is what a program did with one input.
type Run struct {
	Ending Ending
	// Status is the exit status or signal of a crash, or the name of the missing file.
	Status string
	Output []byte
	Stderr []byte        // its Ends are enough
	Time   time.Duration // of the CPU
	Memory int64         // the peak in bytes, or 0 if it is not known
	// Limit says what the Runner lacks, if the ending is Unsupported. It can follow "because".
	Limit puzzle.Message
}

// Ending says how a run ended. Later releases may add more.
type Ending int

// The endings of a run.
const (
	Answered Ending = iota // it ended normally, whatever it wrote
	Crashed
	TimedOut
	Stalled // it used little CPU time, but did not end
	OutOfMemory
	Flooded // it wrote more than MaxOutput
	NoOutputFile
	// Unsupported is a run that met a limit of the Runner's, such as a browser's
	// shallow stack. It counts neither for the program nor against it.
	Unsupported
)

// Verdict is the judgement of a program, in a word that scripts may rely on.
type Verdict string

// The verdicts. Later releases may add more.
const (
	Passed  Verdict = "passed"
	Partial Verdict = "partial" // it failed on nothing, but some runs were Unsupported
	Wrong   Verdict = "wrong"
	Crash   Verdict = "crash"
	Time    Verdict = "time"
	Memory  Verdict = "memory"
	Flood   Verdict = "flood"
	Compile Verdict = "compile"
	Error   Verdict = "error" // it could not be tested, which need not be its fault
)

// Ends leaves out the middle of a long standard error. Java names its error first, and Python last.
func Ends(stderr []byte) []byte {
	const kept = 2 << 10
	if len(stderr) <= 2*kept {
		return stderr
	}
	return slices.Concat(stderr[:kept], []byte("\n…\n"), stderr[len(stderr)-kept:])
}

// Name is the verdict as a heading.
func (v Verdict) Name() puzzle.Message {
	name, known := map[Verdict]puzzle.Message{
		Passed: puzzle.Msg("Passed"), Partial: puzzle.Msg("Not all could run here"), Wrong: puzzle.Msg("Wrong answer"),
		Crash: puzzle.Msg("Crash"), Time: puzzle.Msg("Too slow"), Memory: puzzle.Msg("Out of memory"),
		Flood: puzzle.Msg("Too much output"), Compile: puzzle.Msg("Does not compile"), Error: puzzle.Msg("Not tested"),
	}[v]
	if !known {
		return puzzle.Msg("Stopped")
	}
	return name
}

// Tone is "right", "wrong" or, for a verdict that decides nothing, "open".
func (v Verdict) Tone() string {
	switch v {
	case Passed:
		return "right"
	case Partial, Error, "":
		return "open"
	}
	return "wrong"
}
