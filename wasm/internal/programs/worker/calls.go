// Package worker lists what the page asks of the judge's worker. Package judging answers.
package worker

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/rpc"
)

// The calls. They need a worker that has a sandbox.
const (
	// Stress looks for the smallest failure, starting with the request's boards.
	Stress rpc.Method[Request, Reply] = "stress"
	// Try runs the program on the request's one board.
	Try rpc.Method[Request, Reply] = "try"
	// Warm gets ready for a program in the request's language. It downloads what that takes.
	Warm rpc.Method[Request, Reply] = "warm"
	// Mark runs the program of the request's pupil on the test pack.
	Mark rpc.Method[Request, Reply] = "mark"
	// Gather finds the pupils in what has been handed in.
	Gather rpc.Method[Handed, Gathered] = "gather"
	// Reports writes a page for each pupil.
	Reports rpc.Method[ReportsRequest, Zip] = "reports"
)

// Request is a program for the named puzzle.
type Request struct {
	Kind    string
	Source  program.Source
	Helpers program.Helpers
	Boards  [][]byte // packed
	Pupil   *class.Pupil
	// Own is set if the puzzle is the user's own problem.
	Own *Own `json:",omitempty"`
}

// Reply has the progress if it is partial, and the outcome if it is the last.
type Reply struct {
	Progress Progress
	Outcome  *Outcome
}

// Stage is a step on the way to a verdict.
type Stage int

// The stages, in order.
const (
	Starting    Stage = iota
	Downloading       // counted in bytes
	Building
	Running
	Shrinking
	CheckingIncludes
)

// Progress says how far a call is.
type Progress struct {
	Stage       Stage
	Done, Total int
	Size        grid.Point // of the input at hand, if that is known
}

// Outcome is all that has been found out about a program.
type Outcome struct {
	// Verdict is empty if the call was stopped before it found a failure.
	Verdict judge.Verdict
	Passed  int
	// LargestSide and Usage are of the inputs that passed.
	LargestSide int
	Usage       judge.Usage
	NotRun      []judge.NotRun
	Warnings    []puzzle.Message

	// Limit is what kept the program from being built here, if that was not its fault.
	Limit          puzzle.Message
	CompilerOutput string
	LacksInclude   bool
	Remarks        []program.Remark

	// Sample is the failing run or, after Try, the only one.
	Sample *Sample
	// Own is set for the user's own problem.
	Own *OwnOutcome `json:",omitempty"`
	// Marked is set by Mark.
	Marked *class.Result
}

// Sample is one run, with its texts cut to what a page can show.
type Sample struct {
	judge.Failure
	Board []byte // the input, packed
	// Attempt is the whole output, if it is a wrong answer that can be drawn.
	Attempt string
	// Outputs are the program's and the right one, uncut, unless either is too long to be drawn.
	Outputs [2]string
}

// Failure returns the failing run, or nil.
func (o *Outcome) Failure() *Sample {
	if o.Sample == nil || !o.Sample.Failed() {
		return nil
	}
	return o.Sample
}

// Handed is what has been handed in.
type Handed struct {
	Files    []class.File
	Contents rpc.Parcel `json:"-"` // of each
}

// Arrays implements rpc.HasArrays.
func (h *Handed) Arrays() rpc.Arrays { return rpc.Arrays{Rest: &h.Contents} }

// Gathered is the pupils of a class, and the files that are nobody's work.
type Gathered struct {
	Pupils  []*class.Pupil
	LeftOut []string
}

// ReportsRequest has the pupils, and the rest as in report.Options.
type ReportsRequest struct {
	Pupils            []*class.Pupil
	Title             puzzle.Message
	Address, Language string
	Catalog           map[string]string
}

// Zip is a file.
type Zip struct {
	Data []byte `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (z *Zip) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&z.Data}} }
