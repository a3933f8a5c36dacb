package judge

import (
	"bytes"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Trial is a run that has been judged. All but On survives JSON.
type Trial struct {
	On     Input `json:"-"`
	Size   grid.Point
	Input  []byte // as the program got it
	Answer []byte // a right one, or nil if none is known
	Run    Run
	// Verdict is Partial if the run was Unsupported. The judgement explains a failure.
	Verdict Verdict
	Judgement
	// Caveats are those of the input, if the run has failed.
	Caveats []puzzle.Message
}

// Failed reports whether the run counts against the program.
func (t *Trial) Failed() bool { return t.Verdict != Passed && t.Verdict != Partial }

// Sentence is the summary as it stands alone, with no verdict beside it.
func (t *Trial) Sentence() puzzle.Message {
	if t.Flaw == WrongAnswer {
		return puzzle.Msg("Wrong answer. {0}", t.Summary)
	}
	return t.Summary
}

// Failure is a trial that has failed, and what has been found out about it.
type Failure struct {
	Trial
	// Cause names a known mistake that fits all that the program printed, if one does.
	Cause puzzle.Message
	// Minimal says that no cut of the input still fails. It is false if time ran out.
	Minimal bool
	// Command makes the input as it was before shrinking, if one can.
	Command string
}

// longestLinkedOutput keeps a chatty program's output from crowding out the board.
const longestLinkedOutput = 2 << 10

// Link returns the fragment of an address that opens the input, with the program's answer checked.
func (f *Failure) Link() string {
	if f.Run.Ending != Answered || len(f.Run.Output) > longestLinkedOutput {
		return f.On.Link("", f.Cause.String())
	}
	return f.On.Link(string(bytes.ToValidUTF8(f.Run.Output, []byte("?"))), f.Cause.String())
}

// describeEnding judges a run that gave no answer.
func describeEnding(run Run, limit time.Duration) (Verdict, puzzle.Message) {
	switch run.Ending {
	case TimedOut:
		return Time, puzzle.Msg("Time-out: the program was still running after {0} of CPU time.", limit)
	case Stalled:
		return Time, puzzle.Msg("Time-out: the program hardly computed, yet did not end. It may be waiting for something.")
	case OutOfMemory:
		return Memory, puzzle.Msg("Out of memory: the program wanted more than it is allowed.")
	case Flooded:
		return Flood, puzzle.Msg("Flood: the program wrote more than {0} MiB.", MaxOutput>>20)
	case NoOutputFile:
		return Wrong, puzzle.Msg("No answer: the program did not write {0}.", run.Status)
	default:
		return Crash, puzzle.Msg("Crash: the program ended with {0}.", run.Status)
	}
}
