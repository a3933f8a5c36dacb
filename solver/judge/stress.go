package judge

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// DefaultBudget stands for a StressOptions.Budget of 0.
const DefaultBudget = 50 * time.Second

// StressOptions says what to try, and for how long. The zero value is ready to use.
type StressOptions struct {
	Scope
	// Timeout is the CPU time for one run. If it is 0, the limit grows with the
	// input, so that a right but slow program passes.
	Timeout time.Duration
	// Budget is the time to aim for: two thirds for searching, and the rest for
	// shrinking. However slow the program, it gets every required input.
	Budget time.Duration
	// First is inputs to try before any other, such as earlier failures.
	First []Input
	// Parallel is how many small inputs may be tried at once, if the Runner allows more
	// than one. The report is the same whatever it is.
	Parallel int
	// NoShrinking reports the first failure as it was found.
	NoShrinking bool
	// Progress, if set, is called before each run.
	Progress func(Progress)
}

// Progress tells of the input that is about to be tried.
type Progress struct {
	Size        grid.Point
	Done, Total int
	Shrinking   bool // Size is that of the smallest failure so far, and there is no Total
}

// Report is the result of Stress.
type Report struct {
	// Of the Planned inputs, the Illegal ones were dropped before the program saw them.
	Passed, Planned, Illegal int
	LargestSide              int   // of the inputs that passed
	Usage                    Usage // of the runs that passed
	Warnings                 []puzzle.Message
	NotRun                   []NotRun
	Failure                  *Failure // nil if there was none
}

// Verdict returns the verdict on the inputs that were tried.
func (r Report) Verdict() Verdict {
	switch {
	case r.Failure != nil:
		return r.Failure.Verdict
	case len(r.NotRun) > 0:
		return Partial
	}
	return Passed
}

// Stress tries a program on inputs from small to large, and shrinks the first
// one that it fails on. When ctx ends it returns what it has, with ctx's error.
func Stress(ctx context.Context, problem Problem, runner Runner, options StressOptions) (Report, error) {
	options.Budget = cmp.Or(options.Budget, DefaultBudget)
	if options.Progress == nil {
		options.Progress = func(Progress) {}
	}
	s := search{tester: tester{problem, runner, options.Timeout}, options: options}
	began := time.Now()
	err := s.find(ctx, began.Add(options.Budget*2/3))
	if err == nil && s.report.Failure != nil {
		err = s.explain(ctx, max(options.Budget-time.Since(began), options.Budget/3))
	}
	s.report.Warnings = s.report.Usage.warnings(problem.Terms())
	return s.report, err
}

type search struct {
	tester
	options StressOptions
	report  Report
	seen    witnesses
}

// find stops at the first failure.
func (s *search) find(ctx context.Context, deadline time.Time) error {
	stages := s.problem.Stages(s.options.Scope)
	for _, in := range slices.Backward(s.options.First) {
		stages[0].Required = slices.Insert(stages[0].Required, 0, CaseOf(in))
	}
	for _, stage := range stages {
		s.report.Planned += len(stage.Required) + len(stage.Optional)
	}
	for i, stage := range stages {
		// Each stage gets its share of the time, so that a program that is slow
		// to start still meets the large inputs.
		stageEnd := time.Now().Add(time.Until(deadline) / time.Duration(len(stages)-i))
		for attempt := range s.attempts(ctx, stage, stageEnd) {
			if err := s.count(attempt); err != nil || s.report.Failure != nil {
				return err
			}
		}
	}
	return nil
}

// An attempt is a case that is being tried.
type attempt struct {
	Case
	done  chan struct{}
	trial Trial
	err   error
}

// attempts yields a stage's cases in their order, each when it has been tried. Meanwhile
// the next small ones run.
func (s *search) attempts(ctx context.Context, stage Stage, end time.Time) iter.Seq[*attempt] {
	return func(yield func(*attempt) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		var queue []*attempt
		shortenTo := func(length int) bool {
			for ; len(queue) > length; queue = queue[1:] {
				if <-queue[0].done; !yield(queue[0]) {
					return false
				}
			}
			return true
		}
		for i, test := range append(stage.Required, stage.Optional...) {
			others := 0
			if test.Side <= SmallSide && s.report.Passed > 0 { // most programs that fail do so at once
				others = max(s.options.Parallel-1, 0)
			}
			if !shortenTo(others) {
				return
			}
			if i >= len(stage.Required) && time.Now().After(end) {
				break
			}
			queue = append(queue, s.begin(ctx, test, &running))
		}
		shortenTo(0)
	}
}

func (s *search) begin(ctx context.Context, test Case, running *sync.WaitGroup) *attempt {
	a := &attempt{Case: test, done: make(chan struct{})}
	in, err := test.Make()
	if a.err = err; err != nil {
		close(a.done)
		return a
	}
	s.options.Progress(Progress{Size: in.Size(), Done: s.report.Passed, Total: s.report.Planned})
	running.Go(func() {
		defer close(a.done)
		a.trial, a.err = s.tryTwiceIfSlow(ctx, in)
	})
	return a
}

func (s *search) count(a *attempt) error {
	test, trial, err := a.Case, a.trial, a.err
	if errors.Is(err, ErrIllegal) {
		s.report.Illegal++
		return nil
	}
	if err != nil {
		return err
	}
	s.seen.add(test, trial)
	s.report.NotRun = countNotRun(s.report.NotRun, trial.Run)
	switch {
	case trial.Failed():
		s.report.Failure = &Failure{Trial: trial, Command: test.Command}
	case trial.Verdict == Passed:
		s.report.Passed++
		s.report.LargestSide = max(s.report.LargestSide, trial.Size.X, trial.Size.Y)
		s.report.Usage.add(trial.Run)
	}
	return nil
}

// explain shrinks the failure, and looks for its cause.
func (s *search) explain(ctx context.Context, budget time.Duration) error {
	runs, now, f := 0, time.Now(), s.report.Failure
	if s.options.NoShrinking {
		f.Cause = s.likelyCause(ctx, f, s.seen)
		return nil
	}
	err := shrinker{
		tester: s.tester, slowest: s.report.Usage.Time, deadline: now.Add(budget), largeDeadline: now.Add(s.options.Budget / 3),
		beforeRun: func(smallest grid.Point) {
			s.options.Progress(Progress{Size: smallest, Done: runs, Shrinking: true})
			runs++
		},
	}.shrink(ctx, f)
	f.Cause = s.likelyCause(ctx, f, s.seen)
	return err
}
