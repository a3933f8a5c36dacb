package planner

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"gridwalk/solver/chart/internal/pattern"
)

// PartPlan is how to sew one part, and what that takes.
type PartPlan struct {
	Usage
	Sewing
}

// Options is the ways to sew a part. Which is taken depends on the other parts: see Choose.
type Options struct {
	Plan PartPlan
	// Straight has no slanted step. It has threads only where Plan's back is not tidy enough.
	Straight PartPlan
}

// Planner plans the parts of one chart. It is safe for concurrent use.
type Planner struct {
	pattern pattern.Pattern
	parts   []pattern.Part
	runs    [][]run // by colour
	units   map[pattern.Part][]pattern.Unit
	cover   func() *cover
	replay  *replayer
	// idle holds colourPlanners, whose memory serves for one colour after another.
	idle sync.Pool
}

// New returns a planner, or a *puzzle.Error if the chart is unsound.
func New(p pattern.Pattern) (*Planner, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	pl := &Planner{pattern: p, runs: runsByColour(p.Cells, len(p.Palette)), units: map[pattern.Part][]pattern.Unit{}, replay: newReplayer(p)}
	pl.cover = sync.OnceValue(func() *cover { return newCover(p) })
	pl.idle.New = func() any { return new(colourPlanner) }
	for _, u := range p.Units() {
		pl.units[u.Part()] = append(pl.units[u.Part()], u)
	}
	pl.parts = slices.Collect(maps.Keys(pl.units))
	for colour, runs := range pl.runs {
		if len(runs) > 0 {
			pl.parts = append(pl.parts, pattern.Part{Stage: pattern.Crosses, Colour: colour})
		}
	}
	slices.SortFunc(pl.parts, func(a, b pattern.Part) int { return cmp.Compare(a.Rank(), b.Rank()) })
	return pl, nil
}

// Parts returns the chart's parts, in the order in which they are sewn.
func (pl *Planner) Parts() []pattern.Part { return pl.parts }

// Options plans the whole of one of the Parts.
func (pl *Planner) Options(ctx context.Context, part pattern.Part) (Options, error) {
	if part.Stage == pattern.Crosses {
		return pl.planCrosses(ctx, crossTask{colour: part.Colour, runs: pl.runs[part.Colour], replay: pl.replay})
	}
	plan, err := pl.planUnits(ctx, part, pl.units[part], nil, nil)
	return Options{Plan: plan}, err
}

// All plans every part, on all cores. If progress is not nil, it is told how many parts are done.
func (pl *Planner) All(ctx context.Context, progress func(done, total int)) ([]PartPlan, error) {
	options, failures := make([]Options, len(pl.parts)), make([]error, len(pl.parts))
	var taken atomic.Int64
	var workers sync.WaitGroup
	var counting sync.Mutex
	done := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(pl.parts); i = int(taken.Add(1)) - 1 {
				options[i], failures[i] = pl.Options(ctx, pl.parts[i])
				counting.Lock()
				if done++; progress != nil {
					progress(done, len(pl.parts))
				}
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	if err := cmp.Or(cmp.Or(failures...), ctx.Err()); err != nil {
		return nil, err
	}
	return Choose(options), nil
}

// tidyPercent is the least share of vertical steps on the back of a Tidy plan.
const tidyPercent = 95

// surplus is positive for a back that is more vertical than a Tidy plan's need be.
func (f Figures) surplus() int { return 100*f.VerticalSteps - tidyPercent*f.BackSteps }

// Choose takes a plan of each part's options. It makes the whole back vertical enough by
// taking straight ones: first those that gain most for each thread that they cost.
func Choose(options []Options) []PartPlan {
	type swap struct{ part, gain, threads int }
	var swaps []swap
	plans, surplus := make([]PartPlan, len(options)), 0
	for i, o := range options {
		plans[i] = o.Plan
		if o.Plan.Stage == pattern.Crosses {
			surplus += o.Plan.surplus()
		}
		if o.Straight.Threads > 0 {
			swaps = append(swaps, swap{i, o.Straight.surplus() - o.Plan.surplus(), max(o.Straight.Threads-o.Plan.Threads, 0)})
		}
	}
	slices.SortStableFunc(swaps, func(a, b swap) int { return cmp.Compare(b.gain*a.threads, a.gain*b.threads) })
	for _, s := range swaps {
		if surplus < 0 {
			plans[s.part], surplus = options[s.part].Straight, surplus+s.gain
		}
	}
	return plans
}

func mistake(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("chart: the planner made a mistake: %w", err)
}
