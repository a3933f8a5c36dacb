package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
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

func (m marker) markAll(ctx context.Context, names []string) []judge.Mark {
	marks := make([]judge.Mark, len(names))
	next := make(chan int)
	var workers sync.WaitGroup
	for range cap(m.cores) {
		workers.Go(func() {
			for i := range next {
				marks[i] = m.mark(ctx, names[i])
				marks[i].Program, marks[i].Total = names[i], m.pack.Len()
				m.progress.programDone(marks[i])
			}
		})
	}
	for i := range names {
		next <- i
	}
	close(next)
	workers.Wait()
	m.progress.bar.clear()
	return marks
}

// mark turns whatever goes wrong into a verdict, so that the class goes on.
func (m marker) mark(ctx context.Context, name string) judge.Mark {
	mark, err := m.openAndMark(ctx, name)
	var refusal *process.CompileError
	switch {
	case err == nil || mark.Failure != nil: // only its shrinking was cut short
		return mark
	case ctx.Err() != nil:
		err = errInterrupted
	case errors.As(err, &refusal):
		return judge.Mark{Verdict: judge.Compile, Notes: []puzzle.Message{{Text: "It does not compile: " + firstError(refusal.Output, name)}}}
	}
	return judge.Mark{Verdict: judge.Error, Notes: []puzzle.Message{{Text: "It was not tested: " + withoutPath(err).Error()}}}
}

func (m marker) openAndMark(ctx context.Context, name string) (judge.Mark, error) {
	program, err := m.open(ctx, name)
	if err != nil {
		return judge.Mark{}, err
	}
	defer program.Close()
	options := judge.MarkOptions{Timeout: m.timeout, Parallel: cap(m.cores), Progress: func() { m.progress.testDone(name) }}
	return m.pack.Mark(ctx, queuedRunner{program, m.cores}, options)
}

func (m marker) open(ctx context.Context, name string) (*process.Program, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if !source.Is(name) {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		return process.FromExecutable(source.File{Name: filepath.Base(name), Data: data}, m.options)
	}
	defer m.cores.take()()
	return process.FromSource(ctx, name, nil, m.options)
}

// firstError picks the line of a compiler's output that says most. Python and
// Node name the place on a line of its own, which is put before it.
func firstError(output, name string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	i := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "error:") || strings.Contains(line, "Error:") || strings.Contains(line, "undefined")
	})
	if i < 0 {
		i = len(lines) - 1
	}
	said := strings.TrimSpace(lines[i])
	if !strings.Contains(said, name) && strings.Contains(lines[0], name) && i > 0 {
		said = strings.TrimSpace(lines[0]) + ": " + said
	}
	return text.Printable(said, 300)
}

// markProgress draws a bar on a terminal, and elsewhere prints a line for each program.
type markProgress struct {
	out             io.Writer
	bar             *progressBar
	programs, tests int

	mu       sync.Mutex
	finished int
	running  map[string]int // the tests done, by program
}

func newMarkProgress(out io.Writer, programs, tests int) *markProgress {
	fmt.Fprintln(out, puzzle.Msg("Marking {0} {0|program|programs} on {1} tests.", programs, tests))
	return &markProgress{out: out, bar: newProgressBar(out), programs: programs, tests: tests, running: map[string]int{}}
}

func (p *markProgress) testDone(program string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running[program]++
	done := p.finished * p.tests
	for _, tests := range p.running {
		done += tests
	}
	if isTerminal(p.out) {
		p.bar.show(done, p.programs*p.tests)
	}
}

func (p *markProgress) programDone(mark judge.Mark) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished++
	delete(p.running, mark.Program)
	if !isTerminal(p.out) {
		fmt.Fprintf(p.out, "  %d of %d: %s: %s\n", p.finished, p.programs, printableName(mark.Program), mark.Verdict)
	}
}
