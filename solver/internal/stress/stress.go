// Package stress finds a small input on which a program answers a puzzle wrongly.
package stress

import (
	"context"
	"errors"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Runner gives one input to the program under test, as Program.Run does.
type Runner func(ctx context.Context, input []byte) (Run, error)

// Options says what to try, and for how long.
type Options struct {
	Seed    uint64
	MaxSide int
	Loose   bool // inputs need not keep the statement's promises
	// Budget is the time for everything. Searching takes at most two thirds of
	// it, apart from one input of each size, so that some is left for shrinking.
	Budget time.Duration
	// Progress is called before each run.
	Progress func(Progress)
}

// Progress tells of the input that is about to be tried.
type Progress struct {
	Size        grid.Point
	Done, Total int
	Shrinking   bool // Size is that of the smallest failure so far, and there is no Total
}

// Report is the result of a search.
type Report struct {
	Passed, Planned int
	Slowest         time.Duration // of the runs that passed
	Failure         *Failure      // nil if there was none
	// Found is the failing input as it was before shrinking, and Recipe made it,
	// unless it is one of the puzzle's edge cases.
	Found  *grid.Grid
	Recipe *puzzle.Recipe
	// Minimal says that no cut of the Failure still fails. It is false if time ran out.
	Minimal bool
}

// Failure is an input and what went wrong on it.
type Failure struct {
	Grid *grid.Grid
	Run
	// If the program Answered, one of these says what is wrong with its output.
	Unreadable *puzzle.Error
	Verdict    puzzle.Verdict
}

type search struct {
	Options
	Report
	kind puzzle.Kind
	run  Runner
}

// Search tries a program on inputs from small to large, and shrinks the first
// one that it fails on. When ctx ends it returns what it has, with ctx's error.
func Search(ctx context.Context, kind puzzle.Kind, run Runner, options Options) (Report, error) {
	s := search{Options: options, kind: kind, run: run}
	began := time.Now()
	err := s.find(ctx, began.Add(options.Budget*2/3))
	if err == nil && s.Failure != nil {
		err = s.shrink(ctx, began.Add(options.Budget))
	}
	return s.Report, err
}

func (s *search) find(ctx context.Context, deadline time.Time) error {
	edgeCases, stages := s.kind.EdgeCases(), plan(s.kind.Info(), s.Options)
	s.Planned = len(edgeCases)
	for _, stage := range stages {
		s.Planned += len(stage)
	}
	for _, g := range edgeCases {
		if err := s.test(ctx, g, nil); err != nil || s.Failure != nil {
			return err
		}
	}
	for i, stage := range stages {
		// Each stage gets its share of the time, so that a program that is slow
		// to start still meets the large inputs.
		stageEnd := time.Now().Add(time.Until(deadline) / time.Duration(len(stages)-i))
		for _, recipe := range stage {
			g, err := s.kind.Generate(recipe)
			if err != nil {
				return err
			}
			if err := s.test(ctx, g, &recipe); err != nil || s.Failure != nil {
				return err
			}
			if time.Now().After(stageEnd) {
				break
			}
		}
	}
	return nil
}

func (s *search) test(ctx context.Context, g *grid.Grid, recipe *puzzle.Recipe) error {
	s.Progress(Progress{Size: g.Bounds().Size(), Done: s.Passed, Total: s.Planned})
	result, err := s.attempt(ctx, g)
	switch {
	case err != nil:
		return err
	case result.Verdict.Correct:
		s.Passed, s.Slowest = s.Passed+1, max(s.Slowest, result.Took)
	default:
		s.Failure, s.Found, s.Recipe = &result, g, recipe
	}
	return nil
}

// attempt runs the program on g. It has passed if the result's Verdict is Correct.
func (s *search) attempt(ctx context.Context, g *grid.Grid) (Failure, error) {
	run, err := s.run(ctx, s.kind.Write(g))
	result := Failure{Grid: g, Run: run}
	if err != nil || run.Ending != Answered {
		return result, err
	}
	if result.Verdict, err = s.kind.Check(ctx, g, run.Output); errors.As(err, &result.Unreadable) {
		err = nil
	}
	return result, err
}

func (s *search) shrink(ctx context.Context, deadline time.Time) error {
	timed, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	var broken error
	runs := 0
	shrink(timed, s.kind.Info(), s.Found, func(g *grid.Grid) bool {
		if !s.allowed(timed, g) {
			return false
		}
		s.Progress(Progress{Size: s.Failure.Grid.Bounds().Size(), Done: runs, Shrinking: true})
		runs++
		result, err := s.attempt(timed, g)
		if err != nil && timed.Err() == nil {
			broken = err
			cancel()
		}
		// A cut that fails in another way has led to another mistake.
		same := err == nil && !result.Verdict.Correct && result.Ending == s.Failure.Ending &&
			(result.Unreadable == nil) == (s.Failure.Unreadable == nil)
		if same {
			s.Failure = &result
		}
		return same
	})
	s.Minimal = timed.Err() == nil
	return errors.Join(broken, ctx.Err())
}

// allowed reports whether g is a fair input: a solution's notes tell of every
// promise that it breaks.
func (s *search) allowed(ctx context.Context, g *grid.Grid) bool {
	solution, err := s.kind.Solve(ctx, g, puzzle.Options{One: true})
	return err == nil && (s.Loose || len(solution.Notes()) == 0)
}
