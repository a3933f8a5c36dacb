package judging

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/class/handin"
	"gridwalk/solver/judge/class/report"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
)

func gather(handed worker.Handed, _ func(worker.Gathered)) (worker.Gathered, error) {
	for i := range handed.Files {
		handed.Files[i].Data = handed.Contents[i]
	}
	found, err := handin.FromFiles(handed.Files)
	return worker.Gathered{Pupils: found.Pupils, LeftOut: found.LeftOut}, err
}

func zipReports(request worker.ReportsRequest, _ func(worker.Zip)) (worker.Zip, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	options := report.Options{Title: request.Title, Address: request.Address, Language: request.Language, Catalog: request.Catalog}
	for name, page := range options.Files(request.Pupils) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(page)
		}
		if err != nil {
			return worker.Zip{}, err
		}
	}
	err := archive.Close()
	return worker.Zip{Data: file.Bytes()}, err
}

// markPupil turns what is wrong with one program into its result. It fails only where the
// next pupil would fail too, as for want of a connection.
func (s *Server) markPupil(ctx context.Context, request worker.Request, reply func(worker.Reply)) (worker.Reply, error) {
	pack, err := s.pack(ctx, request, throttled(reply))
	if err != nil {
		return worker.Reply{}, err
	}
	p, lack := request.Pupil, request.Pupil.Lack
	if lack.IsZero() {
		request.Source, request.Helpers, lack = program.FromFiles(p.Source)
	}
	if !lack.IsZero() {
		return worker.Reply{Outcome: &worker.Outcome{Marked: class.NotTested(lack, pack.Len())}}, nil
	}
	if err := s.fetch(ctx, request.Source.Language, throttled(reply)); err != nil {
		return worker.Reply{}, err
	}
	marked, err := s.handler(ctx, func(ctx context.Context, tested subject) (worker.Outcome, error) { return mark(ctx, pack, tested) })(request, reply)
	o := marked.Outcome
	switch known, is := errors.AsType[*puzzle.Error](err); {
	case is:
		return worker.Reply{Outcome: &worker.Outcome{Marked: class.NotTested(known.Cause, pack.Len())}}, nil
	case err != nil || ctx.Err() != nil:
		return worker.Reply{}, errors.Join(err, ctx.Err())
	case !o.Limit.IsZero():
		o.Marked = &class.Result{Verdict: judge.Partial, Notes: []puzzle.Message{puzzle.Msg("It could not run here, because {0}.", o.Limit)}}
	case o.Verdict == judge.Compile:
		o.Marked = class.Refused(p.Source, withOwnName(o.CompilerOutput, p.Source), pack.Len())
	}
	markLines(o, p.Source)
	return marked, nil
}

func (s *Server) pack(ctx context.Context, request worker.Request, report func(worker.Progress)) (*judge.Pack, error) {
	problem, err := s.problemOf(ctx, request, report)
	if err == nil && s.packs[request.Kind] == nil {
		s.packs[request.Kind], err = judge.NewPack(ctx, problem, seed, 0)
	}
	if obstacle := obstacleOf(err); obstacle != nil {
		return nil, &puzzle.Error{Cause: obstacle.Own.Obstacle[0]}
	}
	return s.packs[request.Kind], err
}

func mark(ctx context.Context, pack *judge.Pack, s subject) (worker.Outcome, error) {
	done := 0
	s.report(worker.Progress{Stage: worker.Running, Total: pack.Len()})
	mark, err := pack.Mark(ctx, s.program, judge.MarkOptions{Progress: func() {
		done++
		s.report(worker.Progress{Stage: worker.Running, Done: done, Total: pack.Len()})
	}})
	if err != nil {
		return worker.Outcome{}, err
	}
	outcome := worker.Outcome{Verdict: mark.Verdict}
	addFailure(ctx, &outcome, s, mark.Failure)
	outcome.Marked = class.ResultOf(ctx, mark)
	return outcome, nil
}

// withOwnName undoes the sandbox's calling every source "main".
func withOwnName(said string, p source.Program) string {
	for _, name := range []string{"main." + string(p.Language), "main.cpp"} {
		if !slices.ContainsFunc(p.Files, func(file source.File) bool { return file.Name == name }) && strings.Contains(said, name) {
			return strings.ReplaceAll(said, name, p.Files[0].Name)
		}
	}
	return said
}

// markLines prefers a line that the program's tools name, since that may be in any of its files.
func markLines(o *worker.Outcome, p source.Program) {
	if f := o.Failure(); f != nil && f.Verdict == judge.Crash {
		o.Marked.MarkLine(p, withOwnName(string(f.Run.Stderr), p), f.Summary.String())
	}
	if len(o.Marked.Remarks) == 0 {
		for _, remark := range o.Remarks {
			o.Marked.Remarks = append(o.Marked.Remarks, class.Remark{File: p.Files[0].Name, Line: remark.Line, Text: remark.Text})
		}
	}
}
