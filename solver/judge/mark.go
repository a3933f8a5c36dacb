package judge

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

const (
	// Once runs that had to be stopped have cost this much, a program gets no more
	// tests, so that an endless loop does not hold up a class.
	mostTimeLost = 5 * time.Second
	// The time for shrinking a program's smallest failing test.
	markShrinkTime = 2 * time.Second
)

// Pack is a problem's tests, ready for marking any number of programs. It is
// safe for concurrent use.
type Pack struct {
	problem Problem
	tests   []packTest // from small to large
}

type packTest struct {
	Case
	number int // in the pack's file names
}

// NewPack returns a seed's pack, less the tests with more than maxSide rows or
// columns, unless that is 0.
func NewPack(ctx context.Context, problem Problem, seed uint64, maxSide int) (*Pack, error) {
	tests, err := problem.Tests(ctx, seed)
	if err != nil {
		return nil, err
	}
	p := &Pack{problem: problem}
	for i, test := range tests {
		if maxSide == 0 || test.Side <= maxSide {
			p.tests = append(p.tests, packTest{test, i + 1})
		}
	}
	slices.SortStableFunc(p.tests, func(a, b packTest) int { return cmp.Compare(a.Side, b.Side) })
	return p, nil
}

// Len returns the number of tests.
func (p *Pack) Len() int { return len(p.tests) }

// MarkOptions says how to mark. The zero value is ready to use.
type MarkOptions struct {
	Timeout time.Duration // as in StressOptions
	// Parallel is how many large tests may run at once, if the Runner allows more than one.
	Parallel int
	// Progress, if set, is called after each test, perhaps from several goroutines.
	Progress func()
}

// Mark is how one program did on a pack.
type Mark struct {
	Verdict Verdict
	// Of Total tests, Skipped were not run, after the program had to be stopped too often.
	// The tests that met a limit of the Runner's are not among them.
	Passed, Skipped, Total int
	Usage                  Usage
	NotRun                 []NotRun
	// Failure is the smallest failing test, shrunk, and Test is its number in the pack.
	Failure *Failure
	Test    int
	Notes   []puzzle.Message
}

// Mark runs a program on every test. An error is the Runner's.
func (p *Pack) Mark(ctx context.Context, runner Runner, options MarkOptions) (Mark, error) {
	t := tester{p.problem, runner, options.Timeout}
	results, err := p.runAll(ctx, t, options)
	if err != nil {
		return Mark{}, err
	}
	mark := Mark{Verdict: Passed, Total: len(p.tests)}
	var seen witnesses
	onlySpecial := true // of the failures so far
	for i, result := range results {
		if result == nil {
			mark.Skipped++
			continue
		}
		seen.add(p.tests[i].Case, *result)
		mark.Usage.add(result.Run)
		mark.NotRun = countNotRun(mark.NotRun, result.Run)
		switch {
		case result.Verdict == Passed:
			mark.Passed++
		case result.Verdict == Partial:
			mark.Total--
		case onlySpecial:
			mark.Failure, mark.Test, onlySpecial = &Failure{Trial: *result}, p.tests[i].number, p.tests[i].Special
		}
	}
	for _, notRun := range mark.NotRun {
		mark.Verdict, mark.Notes = Partial, append(mark.Notes, notRun.Message())
	}
	if mark.Failure == nil {
		mark.Notes = append(mark.Notes, mark.Usage.warnings(p.problem.Terms())...)
		return mark, nil
	}
	mark.Verdict = mark.Failure.Verdict
	if mark.Skipped > 0 {
		mark.Notes = append(mark.Notes, puzzle.Msg("After that, {0} {0|test was|tests were} not run.", mark.Skipped))
	}
	if mark.Verdict != Time { // each cut would take the whole limit
		deadline := time.Now().Add(markShrinkTime)
		err = shrinker{tester: t, deadline: deadline, largeDeadline: deadline, beforeRun: func(grid.Point) {}}.shrink(ctx, mark.Failure)
	}
	mark.Failure.Cause = t.likelyCause(ctx, mark.Failure, seen)
	return mark, err
}

// runAll returns a result for each test, or nil for one that was skipped.
func (p *Pack) runAll(ctx context.Context, t tester, options MarkOptions) ([]*Trial, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	results := make([]*Trial, len(p.tests))
	var mu sync.Mutex // guards timeLost
	var timeLost time.Duration
	run := func(i int) {
		mu.Lock()
		givenUp := timeLost >= mostTimeLost
		mu.Unlock()
		if givenUp || ctx.Err() != nil {
			return
		}
		result, err := t.tryCase(ctx, p.tests[i].Case)
		if err != nil {
			fail(err)
			return
		}
		results[i] = &result
		mu.Lock()
		timeLost += t.timeLost(result)
		mu.Unlock()
	}
	slots := make(chan struct{}, max(options.Parallel, 1))
	var running sync.WaitGroup
	for i, test := range p.tests {
		slots <- struct{}{}
		running.Go(func() {
			run(i)
			if options.Progress != nil {
				options.Progress()
			}
			<-slots
		})
		if test.Side <= SmallSide {
			running.Wait() // an endless loop shows here, and should take only one core
		}
	}
	running.Wait()
	return results, context.Cause(ctx)
}

// timeLost is what a trial has cost if the program had to be stopped, or else 0.
func (t tester) timeLost(result Trial) time.Duration {
	switch result.Run.Ending {
	case TimedOut, Stalled:
		return 2 * max(t.limit(result.On), time.Second)
	case OutOfMemory, Flooded:
		return time.Second
	default:
		return 0
	}
}
