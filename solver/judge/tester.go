package judge

import (
	"bytes"
	"context"
	"time"
)

// startUpTime is the CPU time that any program may take on the smallest input.
const startUpTime = 3 * time.Second

// A tester judges single runs of one program.
type tester struct {
	problem Problem
	runner  Runner
	timeout time.Duration // 0 lets the limit grow with the input
}

// Try runs a program on one input, and returns its failure too if it has failed.
// An input that has no answer is refused before the program sees it.
func Try(ctx context.Context, problem Problem, runner Runner, in Input) (Trial, *Failure, error) {
	t := tester{problem: problem, runner: runner}
	trial, err := t.tryTwiceIfSlow(ctx, in)
	if err != nil || !trial.Failed() {
		return trial, nil, err
	}
	failure := &Failure{Trial: trial}
	failure.Cause = likelyCause(ctx, problem, Evidence{Failure: failure})
	return trial, failure, nil
}

// Limit returns the CPU time that a program gets for an input, unless the user sets one.
func Limit(in Input) time.Duration { return (startUpTime + in.Allowance()).Round(time.Second) }

func (t tester) limit(in Input) time.Duration {
	if t.timeout > 0 {
		return t.timeout
	}
	return Limit(in)
}

func (t tester) tryCase(ctx context.Context, test Case) (Trial, error) {
	in, err := test.Make()
	if err != nil {
		return Trial{}, err
	}
	return t.tryTwiceIfSlow(ctx, in)
}

// tryTwiceIfSlow gives a time-out a second chance, since a cold start or a busy
// machine can cause one.
func (t tester) tryTwiceIfSlow(ctx context.Context, in Input) (Trial, error) {
	trial, err := t.try(ctx, in)
	if err == nil && trial.Verdict == Time {
		return t.try(ctx, in)
	}
	return trial, err
}

func (t tester) try(ctx context.Context, in Input) (Trial, error) {
	answer, err := in.Answer(ctx)
	if err != nil {
		return Trial{}, err
	}
	trial, limit := Trial{On: in, Size: in.Size(), Input: in.Text(), Answer: answer}, t.limit(in)
	run, err := t.runner.Run(ctx, trial.Input, limit)
	if err != nil {
		return Trial{}, err
	}
	first, err := trial.judged(ctx, run, limit)
	runner, reconsiders := t.runner.(Reconsiderer)
	if err != nil || !first.Failed() || !reconsiders {
		return first, err
	}
	run = runner.Reconsider(ctx, first, limit, func(other Run) bool {
		second, err := trial.judged(ctx, other, limit)
		return err == nil && second.Verdict == Passed
	})
	if ctx.Err() != nil || run.Ending == first.Run.Ending && bytes.Equal(run.Output, first.Run.Output) {
		return first, ctx.Err()
	}
	return trial.judged(ctx, run, limit)
}

// judged returns the trial with a run, and the verdict on that.
func (t *Trial) judged(ctx context.Context, run Run, limit time.Duration) (Trial, error) {
	trial := *t
	var err error
	switch trial.Run, trial.Verdict = run, Passed; run.Ending {
	case Unsupported:
		trial.Verdict = Partial
	case Answered:
		if trial.Judgement, err = t.On.Judge(ctx, run.Output); trial.Flaw != NoFlaw {
			trial.Verdict = Wrong
		}
	default:
		trial.Verdict, trial.Summary = describeEnding(run, limit)
	}
	if trial.Failed() {
		trial.Caveats = t.On.Caveats()
	}
	return trial, err
}
