package judge

import (
	"context"
	"slices"
	"strings"

	"gridwalk/solver/puzzle"
)

// mostWitnesses is how many answers are kept as evidence.
const mostWitnesses = 200

// witnesses are a program's answers to small inputs, right and wrong.
type witnesses []Trial

func (w *witnesses) add(test Case, trial Trial) {
	readable := trial.Verdict == Passed || trial.Flaw == WrongAnswer || trial.Flaw == Disagreement
	if readable && !test.Special && test.Side <= SmallSide && len(*w) < mostWitnesses {
		*w = append(*w, trial)
	}
}

func (t tester) likelyCause(ctx context.Context, f *Failure, seen witnesses) puzzle.Message {
	return likelyCause(ctx, t.problem, Evidence{Failure: f, Seen: seen, Run: func(in Input) (Run, error) {
		return t.runner.Run(ctx, in.Text(), t.limit(in))
	}})
}

// likelyCause knows the mistakes that any problem invites, and asks the problem for its own.
func likelyCause(ctx context.Context, problem Problem, e Evidence) puzzle.Message {
	f := e.Failure
	if f.Verdict == Crash && SaysStackIsFull(f.Run.Status+string(f.Run.Stderr)) {
		return AsLikely(puzzle.Msg("the recursion goes too deep; end it sooner, raise the limit, or use a queue"))
	}
	if cause := problem.Cause(ctx, e); !cause.IsZero() {
		return AsLikely(cause)
	}
	onlyWhenLarge := len(e.Seen) > 0 && max(f.Size.X, f.Size.Y) > SmallSide && !slices.ContainsFunc(e.Seen, func(t Trial) bool { return t.Failed() })
	if onlyWhenLarge && (f.Verdict == Crash || f.Flaw == WrongAnswer || f.Flaw == Disagreement) {
		return AsLikely(puzzle.Msg("small inputs come out right, so something may be too small: an array, a queue, a number's type or the value for infinity"))
	}
	return puzzle.Message{}
}

// AsLikely makes a sentence of a cause, unless that is zero.
func AsLikely(cause puzzle.Message) puzzle.Message {
	if cause.IsZero() {
		return cause
	}
	return puzzle.Msg("Likely cause: {0}.", cause)
}

// SaysStackIsFull knows the words of Python, Java, Go, the JavaScript engines, and our own runner.
func SaysStackIsFull(said string) bool {
	return slices.ContainsFunc([]string{"RecursionError", "StackOverflowError", "Maximum call stack size", "too much recursion", "stack overflow"}, func(sign string) bool {
		return strings.Contains(said, sign)
	})
}
