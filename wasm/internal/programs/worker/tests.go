package worker

import (
	"bytes"
	"context"

	"gridwalk/solver/judge"
	"gridwalk/wasm/internal/programs/program"
)

const (
	longestShown   = 6 << 10
	longestAttempt = 64 << 10
)

func stress(ctx context.Context, s subject) (Outcome, error) {
	report, err := judge.Stress(ctx, s.kind, s.program, judge.StressOptions{Seed: seed, First: s.boards, Progress: func(p judge.Progress) {
		stage := Running
		if p.Shrinking {
			stage = Shrinking
		}
		s.report(Progress{Stage: stage, Done: p.Done, Total: p.Total, Size: p.Size})
	}})
	outcome := Outcome{
		Verdict: report.Verdict(), Passed: report.Passed, LargestSide: report.LargestSide,
		Usage: report.Usage, NotRun: report.NotRun, Warnings: report.Warnings,
	}
	outcome.describe(ctx, s, report.Failure)
	return outcome, err
}

func try(ctx context.Context, s subject) (Outcome, error) {
	board := s.boards[0]
	s.report(Progress{Stage: Running, Size: board.Bounds().Size()})
	run, failure, err := judge.Try(ctx, s.kind, s.program, board)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Verdict: judge.Passed, Usage: judge.Usage{Time: run.Time, Memory: run.Memory}}
	switch {
	case failure != nil:
		outcome.describe(ctx, s, failure)
	case run.Ending == judge.Unsupported:
		outcome.Verdict, outcome.Limit = judge.Partial, run.Limit
	default:
		outcome.Passed = 1
		outcome.Sample = sampleOf(&judge.Failure{Grid: board, Input: s.kind.Write(board), Run: run})
	}
	return outcome, nil
}

func (server *Server) mark(ctx context.Context, s subject) (Outcome, error) {
	name := s.kind.Info().Name
	if server.packs[name] == nil {
		server.packs[name] = judge.NewPack(s.kind, seed, 0)
	}
	pack, done := server.packs[name], 0
	s.report(Progress{Stage: Running, Total: pack.Len()})
	mark, err := pack.Mark(ctx, s.program, judge.MarkOptions{Progress: func() {
		done++
		s.report(Progress{Stage: Running, Done: done, Total: pack.Len()})
	}})
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Verdict: mark.Verdict, Passed: mark.Passed, Usage: mark.Usage, Warnings: mark.Notes}
	outcome.describe(ctx, s, mark.Failure)
	outcome.Row = mark.Row(s.kind, s.address, nil)
	return outcome, nil
}

// describe adds a failure, if there is one.
func (o *Outcome) describe(ctx context.Context, s subject, f *judge.Failure) {
	if f == nil {
		return
	}
	line := s.program.Describe(ctx, f)
	if line > 0 {
		o.Remarks = []program.Remark{{Line: line, Text: f.Summary.String()}}
	}
	o.Verdict, o.Summary, o.Details, o.Cause, o.Minimal = f.Verdict, f.Summary, f.Details, f.Cause, f.Minimal
	o.Sample = sampleOf(f)
}

func sampleOf(f *judge.Failure) *Sample {
	sample := &Sample{
		Board: f.Grid.Pack(nil), Size: f.Grid.Bounds().Size(),
		Input: shown(f.Input), Output: shown(f.Run.Output), Answer: shown(f.Answer), Stderr: shown(f.Run.Stderr),
	}
	if f.IsWrongAnswer() && len(f.Run.Output) <= longestAttempt {
		sample.Attempt = string(bytes.ToValidUTF8(f.Run.Output, []byte("?")))
	}
	return sample
}

func shown(text []byte) string {
	if len(text) > longestShown {
		text = append(text[:longestShown:longestShown], "…"...)
	}
	return string(bytes.ToValidUTF8(text, []byte("\ufffd")))
}
