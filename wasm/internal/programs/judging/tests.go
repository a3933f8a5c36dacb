package judging

import (
	"bytes"
	"context"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
)

const longestAttempt = 64 << 10

func stress(ctx context.Context, s subject) (worker.Outcome, error) {
	report, err := judge.Stress(ctx, s.problem, s.program, judge.StressOptions{Scope: judge.Scope{Seed: seed}, First: s.inputs, Progress: func(p judge.Progress) {
		stage := worker.Running
		if p.Shrinking {
			stage = worker.Shrinking
		}
		s.report(worker.Progress{Stage: stage, Done: p.Done, Total: p.Total, Size: p.Size})
	}})
	outcome := worker.Outcome{
		Verdict: report.Verdict(), Passed: report.Passed, LargestSide: report.LargestSide,
		Usage: report.Usage, NotRun: report.NotRun, Warnings: report.Warnings,
	}
	addFailure(ctx, &outcome, s, report.Failure)
	return outcome, err
}

func try(ctx context.Context, s subject) (worker.Outcome, error) {
	s.report(worker.Progress{Stage: worker.Running, Size: s.inputs[0].Size()})
	trial, failure, err := judge.Try(ctx, s.problem, s.program, s.inputs[0])
	if err != nil {
		return worker.Outcome{}, err
	}
	run := trial.Run
	outcome := worker.Outcome{Verdict: judge.Passed, Usage: judge.Usage{Time: run.Time, Memory: run.Memory}}
	switch {
	case failure != nil:
		addFailure(ctx, &outcome, s, failure)
	case run.Ending == judge.Unsupported:
		outcome.Verdict, outcome.Limit = judge.Partial, run.Limit
	default:
		outcome.Passed = 1
		outcome.Sample = sampleOf(judge.Failure{Trial: trial})
	}
	return outcome, nil
}

// addFailure does nothing if there is none.
func addFailure(ctx context.Context, o *worker.Outcome, s subject, f *judge.Failure) {
	if f == nil {
		return
	}
	line := s.program.Describe(ctx, f)
	if line > 0 {
		o.Remarks = []program.Remark{{Line: line, Text: f.Summary.String()}}
	}
	o.Verdict, o.Sample = f.Verdict, sampleOf(*f)
}

func sampleOf(f judge.Failure) *worker.Sample {
	sample := &worker.Sample{Failure: f, Board: f.On.Pack()}
	if len(f.Run.Output) <= longestAttempt && len(f.Answer) <= longestAttempt {
		sample.Outputs = [2]string{string(f.Run.Output), string(f.Answer)}
	}
	if f.Flaw == judge.WrongAnswer && len(f.Run.Output) <= longestAttempt {
		sample.Attempt = string(bytes.ToValidUTF8(f.Run.Output, []byte("?")))
	}
	for _, text := range []*[]byte{&sample.Input, &sample.Answer, &sample.Run.Output, &sample.Run.Stderr} {
		*text = []byte(class.Shown(*text))
	}
	return sample
}
