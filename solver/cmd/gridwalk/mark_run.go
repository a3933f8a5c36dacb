package main

import (
	"context"
	"errors"
	"path"
	"sync"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// cores holds a token for each process that is running.
type cores chan struct{}

func (c cores) take() (giveBack func()) {
	c <- struct{}{}
	return func() { <-c }
}

// A queuedRunner waits for a free core before each run.
type queuedRunner struct {
	runner judge.Runner
	cores  cores
}

func (q queuedRunner) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	defer q.cores.take()()
	return q.runner.Run(ctx, input, limit)
}

// A marker marks several programs at once, and several tests of each, so that
// the last slow program still has every core.
type marker struct {
	pack     *judge.Pack
	timeout  time.Duration
	options  process.Options
	cores    cores
	progress *markProgress
}

// markAll gives each pupil a result.
func (m marker) markAll(ctx context.Context, pupils []*class.Pupil) {
	next := make(chan *class.Pupil)
	var workers sync.WaitGroup
	for range cap(m.cores) {
		workers.Go(func() {
			for p := range next {
				p.Result = m.mark(ctx, p)
				m.progress.pupilDone(p)
			}
		})
	}
	for _, p := range pupils {
		next <- p
	}
	close(next)
	workers.Wait()
	m.progress.bar.clear()
}

// mark turns whatever goes wrong into a verdict, so that the class goes on.
func (m marker) mark(ctx context.Context, p *class.Pupil) *class.Result {
	if !p.Lack.IsZero() {
		return class.NotTested(p.Lack, m.pack.Len())
	}
	mark, err := m.buildAndMark(ctx, p)
	var refusal *process.CompileError
	switch {
	case err == nil || mark.Failure != nil: // only its shrinking was cut short
		return resultOf(ctx, p.Source, mark)
	case ctx.Err() != nil:
		err = errors.New("the marking was interrupted")
	case errors.As(err, &refusal):
		return class.Refused(p.Source, refusal.Output, m.pack.Len())
	}
	return class.NotTested(puzzle.Message{Text: withoutPath(err).Error()}, m.pack.Len())
}

// resultOf also marks the line of a crash, if the program's last words name it.
func resultOf(ctx context.Context, program source.Program, mark judge.Mark) *class.Result {
	r := class.ResultOf(ctx, mark)
	if f := mark.Failure; f != nil && f.Verdict == judge.Crash {
		r.MarkLine(program, string(f.Run.Stderr), f.Summary.String())
	}
	return r
}

func (m marker) buildAndMark(ctx context.Context, p *class.Pupil) (judge.Mark, error) {
	program, err := m.build(ctx, p)
	if err != nil {
		return judge.Mark{}, err
	}
	defer program.Close()
	options := judge.MarkOptions{Timeout: m.timeout, Parallel: cap(m.cores), Progress: func() { m.progress.testDone(p) }}
	return m.pack.Mark(ctx, queuedRunner{program, m.cores}, options)
}

func (m marker) build(ctx context.Context, p *class.Pupil) (*process.Program, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	defer m.cores.take()()
	if p.Executable == nil {
		return process.Build(ctx, p.Source, m.options)
	}
	data, err := p.Executable()
	if err != nil {
		return nil, err
	}
	return process.FromExecutable(source.File{Name: path.Base(p.Path), Data: data}, m.options)
}
