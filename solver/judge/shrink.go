package judge

import (
	"bytes"
	"context"
	"errors"
	"time"

	"gridwalk/solver/grid"
)

// SmallSide is the side up to which an input costs any program next to nothing.
const SmallSide = 50

// shortestLimit is what a small input gets while a time-out is shrunk.
const shortestLimit = time.Second / 2

// A shrinker looks for the smallest input that fails as a given one does.
type shrinker struct {
	tester
	// A failure that stays large needs its size, and more time would gain little.
	// So that one has only until largeDeadline.
	deadline, largeDeadline time.Time
	beforeRun               func(smallest grid.Point)
	slowest                 time.Duration // of the runs that passed
}

// shrink leaves the smallest failure so far in f, even if it returns an error.
func (s shrinker) shrink(ctx context.Context, f *Failure) error {
	if f.Run.Ending != TimedOut || max(f.Size.X, f.Size.Y) > SmallSide {
		return s.cut(ctx, f)
	}
	// Each cut of an endless loop would take the whole limit, so only the last one gets that.
	hurried, smallest := s, *f
	hurried.timeout = min(s.limit(f.On), max(shortestLimit, 3*s.slowest))
	if err := hurried.cut(ctx, &smallest); err != nil || bytes.Equal(smallest.Input, f.Input) {
		f.Minimal = err == nil && smallest.Minimal
		return err
	}
	trial, err := s.try(ctx, smallest.On)
	if err == nil && trial.Run.Ending == TimedOut {
		f.Trial, f.Minimal = trial, smallest.Minimal
	}
	return err
}

func (s shrinker) cut(ctx context.Context, f *Failure) error {
	timed, stop := context.WithDeadline(ctx, s.deadline)
	defer stop()
	var runErr error
	f.On.Shrink(timed, func(in Input) bool {
		if f.Size.X*f.Size.Y > SmallSide*SmallSide && time.Now().After(s.largeDeadline) {
			stop()
		}
		if timed.Err() != nil {
			return false
		}
		s.beforeRun(f.Size)
		trial, err := s.try(timed, in)
		if err != nil && timed.Err() == nil && !errors.Is(err, ErrIllegal) {
			runErr = err
			stop()
		}
		// A cut that fails in another way has led to another mistake.
		if err != nil || !trial.Failed() || trial.Run.Ending != f.Run.Ending || trial.Flaw != f.Flaw {
			return false
		}
		f.Trial = trial
		return true
	})
	f.Minimal = timed.Err() == nil
	return errors.Join(runErr, ctx.Err())
}
