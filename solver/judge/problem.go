package judge

import (
	"context"
	"errors"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/puzzle"
)

// Problem is what a program is asked to solve.
type Problem interface {
	Terms() Terms
	// Stages lists the inputs of a search, from small to large.
	Stages(scope Scope) []Stage
	// Tests lists the inputs for marking, in the order in which they are numbered.
	// Their Make is safe for concurrent use.
	Tests(ctx context.Context, seed uint64) ([]Case, error)
	// Unpack is the reverse of Input.Pack.
	Unpack(packed []byte) (Input, error)
	// Cause names the mistake behind a failure, or returns the zero Message.
	Cause(ctx context.Context, evidence Evidence) puzzle.Message
}

// Terms are what is asked of a program, apart from right answers.
type Terms struct {
	Name  string // for file names
	Title puzzle.Message
	// InputFile and OutputFile are the names that the original judge uses, if any.
	InputFile, OutputFile string
	// JudgeTime and JudgeMemory, in bytes, are the original judge's limits, or 0.
	JudgeTime   time.Duration
	JudgeMemory int64
}

// Scope says which inputs a search may use.
type Scope struct {
	Seed    uint64
	MaxSide int  // the most rows or columns; 0 for all that the statement allows
	Loose   bool // inputs need not keep the statement's promises
}

// Stage is the inputs of one size. The optional ones are tried as long as there is time.
type Stage struct{ Required, Optional []Case }

// Case is an input that is made on demand, since some are large.
type Case struct {
	Side int // the most rows or columns that it may have
	// Special marks an input that the statement singles out. A failure on it says
	// little about the rest of a program, so any other failure is reported first.
	Special bool
	// Command makes the same input on the command line, if one can.
	Command string
	Make    func() (Input, error)
}

// CaseOf returns the case of an input that is already made.
func CaseOf(in Input) Case {
	return Case{Side: max(in.Size().X, in.Size().Y), Make: func() (Input, error) { return in, nil }}
}

// ErrIllegal says that an input has turned out to be none that the problem allows.
var ErrIllegal = errors.New("the input is not allowed")

// Input is one input of a Problem.
type Input interface {
	// Text is what a program reads.
	Text() []byte
	Pack() []byte
	// Size is the columns and rows of its board.
	Size() grid.Point
	// Allowance is the CPU time that a right but slow program may need, once it has started.
	Allowance() time.Duration
	// Answer returns a right output, or nil if none is known. It may fail with ErrIllegal.
	Answer(ctx context.Context) ([]byte, error)
	// Judge finds the flaw of an output. Answer has been called before it.
	Judge(ctx context.Context, output []byte) (Judgement, error)
	// Shrink offers fails ever smaller inputs that keep the problem's promises,
	// until it has turned down every cut of the last one that it accepted, or ctx ends.
	Shrink(ctx context.Context, fails func(Input) bool)
	// Caveats says what is assumed in taking the input for legal, and its answer for right.
	Caveats() []puzzle.Message
	// Diagrams draws it, with what is wrong with an output unless that is nil.
	Diagrams(ctx context.Context, output []byte) []diagram.Diagram
	// Link returns the fragment of an address that opens the input, with an output
	// to be checked on it and the cause of its mistake. Either may be empty.
	Link(output, cause string) string
}

// Judgement says what is wrong with a run.
type Judgement struct {
	Flaw    Flaw
	Summary puzzle.Message
	Details []puzzle.Message
}

// Flaw tells wrong outputs apart, so that shrinking stays with one mistake.
type Flaw int

// The flaws.
const (
	NoFlaw Flaw = iota // the output is right, or there was none
	Unreadable
	WrongAnswer
	WrongSpelling
	// Disagreement is an output unlike that of a trusted program, which may itself be wrong.
	Disagreement
)

// Evidence is what is known of a program that has failed.
type Evidence struct {
	Failure *Failure
	// Seen is its answers to small inputs, right and wrong.
	Seen []Trial
	// Run runs it on one more input. It is nil if the failure is all that there is to go by.
	Run func(Input) (Run, error)
}
