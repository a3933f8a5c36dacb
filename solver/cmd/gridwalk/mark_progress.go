package main

import (
	"fmt"
	"io"
	"sync"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
)

// markProgress draws a bar on a terminal, and elsewhere prints a line for each pupil.
type markProgress struct {
	out           io.Writer
	bar           *progressBar
	pupils, tests int

	mu       sync.Mutex
	finished int
	running  map[*class.Pupil]int // the tests done
}

func newMarkProgress(out io.Writer, pupils, tests int) *markProgress {
	fmt.Fprintln(out, puzzle.Msg("Marking {0} {0|pupil|pupils} on {1} tests.", pupils, tests))
	return &markProgress{out: out, bar: newProgressBar(out), pupils: pupils, tests: tests, running: map[*class.Pupil]int{}}
}

func (p *markProgress) testDone(pupil *class.Pupil) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running[pupil]++
	done := p.finished * p.tests
	for _, tests := range p.running {
		done += tests
	}
	if isTerminal(p.out) {
		p.bar.show(done, p.pupils*p.tests)
	}
}

func (p *markProgress) pupilDone(pupil *class.Pupil) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished++
	delete(p.running, pupil)
	if !isTerminal(p.out) {
		fmt.Fprintf(p.out, "  %d of %d: %s: %s\n", p.finished, p.pupils, pupil.Name, pupil.Verdict())
	}
}
